# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Ankheg:
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 14
  initiative: 0
  hit_dice: 6d10 + 12
  speed: 30 ft., burrow 10 ft.
  stats: [17, 11, 14, 1, 13, 6]
  senses: darkvision 60 ft., tremorsense 60 ft.
  passive: 11
  cr: 2
  traits:
    Tunneler: Solid rock halves {it}'s Burrow Speed, and the tunnel that it digs there is 10 feet across.
  actions:
    Bite:
      to_hit: 5
      reach: 5
      when: {phrase: against its grappled}
      damage: 2d6 + 3 slashing plus 1d6 acid
      rider: {phrase: grapples, size: Large, dc: 13}
    Acid Spray (Recharge 6):
      save: {ability: dex, dc: 12, area: 30 by 5 ft. line, damage: 4d6 acid, success: half}

Awakened Shrub:
  size: Small
  type: plant
  alignment: neutral
  ac: 9
  initiative: -1
  hit_dice: 3d6
  speed: 20 ft.
  stats: [3, 8, 11, 10, 10, 6]
  vulnerabilities: fire
  resistances: piercing
  passive: 10
  languages: Common plus one other language
  cr: 0
  actions:
    Rake: {to_hit: 1, reach: 5, damage: 1 slashing}

Awakened Tree:
  size: Huge
  type: plant
  alignment: neutral
  ac: 13
  initiative: -2
  hit_dice: 7d12 + 14
  speed: 20 ft.
  stats: [19, 6, 15, 10, 10, 7]
  vulnerabilities: fire
  resistances: bludgeoning, piercing
  passive: 10
  languages: Common plus one other language
  cr: 2
  actions:
    Slam: {to_hit: 6, reach: 10, damage: 3d6 + 4 bludgeoning}

Axe Beak:
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 11
  initiative: 1
  hit_dice: 3d10 + 3
  speed: 50 ft.
  stats: [14, 12, 12, 2, 10, 5]
  passive: 10
  cr: 1/4
  actions:
    Beak: {to_hit: 4, reach: 5, damage: 1d8 + 2 slashing}

Basilisk:
  size: Medium
  type: monstrosity
  alignment: unaligned
  ac: 15
  initiative: -1
  hit_dice: 8d8 + 16
  speed: 20 ft.
  stats: [16, 8, 15, 2, 8, 7]
  senses: darkvision 60 ft.
  passive: 9
  cr: 3
  actions:
    Bite: {to_hit: 5, reach: 5, damage: 2d6 + 3 piercing plus 2d6 poison}
  bonus_actions:
    Petrifying Gaze (Recharge 4–6):
      save:
        ability: con
        dc: 12
        targets: {phrase: gaze, feet: 30}
        failure: {phrase: petrifies}

Behir:
  size: Huge
  type: monstrosity
  alignment: neutral evil
  ac: 17
  initiative: 3
  hit_dice: 16d12 + 64
  speed: 50 ft., climb 50 ft.
  stats: [23, 16, 18, 7, 14, 12]
  skills: {Perception: 6, Stealth: 7}
  immunities: lightning
  senses: darkvision 90 ft.
  passive: 16
  languages: Draconic
  cr: 11
  actions:
    Multiattack: {phrase: attack and action, count: one, action: Bite, action2: Constrict}
    Bite: {to_hit: 10, reach: 10, damage: 2d12 + 6 piercing plus 2d10 lightning}
    Constrict:
      save:
        ability: str
        dc: 18
        targets: {phrase: one small enough in sight, size: Large, feet: 5}
        damage: 5d8 + 6 bludgeoning
        failure: {phrase: grappled and restrained, dc: 16}
    Lightning Breath (Recharge 5–6):
      save: {ability: dex, dc: 16, area: 90 by 5 ft. line, damage: 12d10 lightning, success: half}
  bonus_actions:
    Swallow:
      save:
        ability: dex
        dc: 18
        targets: one Large or smaller creature that {it} is grappling, if it has swallowed no other
        failure: >-
          The grapple ends, and the target is swallowed. Inside, it has the Blinded and Restrained conditions, has Total Cover
          from the outside, and takes [6d6 acid] at the start of each of {it}'s turns.


          If the swallowed creature deals 30 or more damage to {it} in one turn, {it} makes a DC 14 Constitution saving throw when
          that turn ends. A failure spits the creature out, Prone, within 10 feet. Once {it} is dead, the creature stops being
          Restrained and can crawl out, Prone, with 15 feet of movement.

Bulette:
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 17
  initiative: 0
  hit_dice: 9d10 + 45
  speed: 40 ft., burrow 40 ft.
  stats: [19, 11, 21, 2, 10, 5]
  skills: {Perception: 6}
  senses: darkvision 60 ft., tremorsense 120 ft.
  passive: 16
  cr: 5
  actions:
    Multiattack: {phrase: attacks, count: two, action: Bite}
    Bite: {to_hit: 7, reach: 5, damage: 2d12 + 4 piercing}
    Deadly Leap:
      text: For 5 feet of its movement, {it} leaps as far as 15 feet, onto at least one Large or smaller creature.
      save:
        ability: dex
        dc: 15
        targets: each creature where {it} lands
        damage: 3d12 bludgeoning
        failure: "and the target has the Prone condition. Success: Half damage, and the target is shoved 5 feet directly away."
  bonus_actions:
    Leap: {phrase: Leap}

Chimera:
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 14
  initiative: 0
  hit_dice: 12d10 + 48
  speed: 30 ft., fly 60 ft.
  stats: [19, 11, 19, 3, 14, 10]
  skills: {Perception: 8}
  senses: darkvision 60 ft.
  passive: 18
  languages: understands Draconic but can't speak
  cr: 6
  actions:
    Multiattack:
      "{It} makes three attacks: one with Ram, one with Bite, and one with Claw. When it is ready, it can replace the Claw
      attack with Fire Breath."
    Bite:
      to_hit: 7
      reach: 5
      damage: 2d6 + 4 piercing
      rider: or [4d6 + 4 piercing] if the attack was made with Advantage.
    Claw: {to_hit: 7, reach: 5, damage: 1d6 + 4 slashing}
    Ram:
      to_hit: 7
      reach: 5
      damage: 1d12 + 4 bludgeoning
      rider: {phrase: knocks prone, size: Medium}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 15, area: 15-foot cone, damage: 7d8 fire, success: half}

Cockatrice:
  size: Small
  type: monstrosity
  alignment: unaligned
  ac: 11
  initiative: 1
  hit_dice: 5d6 + 5
  speed: 20 ft., fly 40 ft.
  stats: [6, 12, 12, 2, 13, 5]
  condition_immunities: petrified
  senses: darkvision 60 ft.
  passive: 11
  cr: 1/2
  actions:
    Petrifying Bite:
      to_hit: 3
      reach: 5
      damage: 1d4 + 1 piercing
      rider: {phrase: a creature saves}
      save:
        ability: con
        dc: 11
        failure:
          "First Failure: The target has the Restrained condition. If it is still Restrained when its next turn ends, it saves
          again, and a success frees it. Second Failure: For 24 hours, the target has the Petrified condition instead."

Death Dog:
  size: Medium
  type: monstrosity
  alignment: neutral evil
  ac: 12
  initiative: 2
  hit_dice: 6d8 + 12
  speed: 40 ft.
  stats: [15, 14, 14, 3, 13, 6]
  skills: {Perception: 5, Stealth: 4}
  condition_immunities: blinded, charmed, deafened, frightened, stunned, unconscious
  senses: darkvision 120 ft.
  passive: 15
  cr: 1
  actions:
    Multiattack: {phrase: attacks, count: two, action: Bite}
    Bite:
      to_hit: 4
      reach: 5
      damage: 1d4 + 2 piercing
      rider: {phrase: a creature saves}
      save:
        ability: con
        dc: 12
        failure:
          "First Failure: The target has the Poisoned condition, and saves again every 24 hours until a success ends it. Until
          then, a Long Rest doesn't restore its Hit Point maximum. Subsequent Failures: Each lowers that maximum by [1d10]."

Dragon Turtle:
  size: Gargantuan
  type: dragon
  alignment: neutral
  noun: dragon
  ac: 20
  initiative: 6
  hit_dice: 23d20 + 115
  speed: 20 ft., swim 50 ft.
  stats: [25, 10, 20, 10, 12, 12]
  saves: {con: 11, wis: 7}
  resistances: fire
  senses: darkvision 120 ft.
  passive: 11
  languages: Draconic, Primordial (Aquan)
  cr: 17
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks or another, count: three, action: Bite, action2: Tail}
    Bite:
      to_hit: 13
      reach: 15
      damage: 3d10 + 7 piercing plus 2d6 fire
      rider: Water gives no Resistance to the Fire damage.
    Tail:
      to_hit: 13
      reach: 15
      damage: 2d10 + 7 bludgeoning
      rider: {phrase: knocks prone, size: Huge}
    Steam Breath (Recharge 5–6):
      save:
        ability: con
        dc: 19
        area: 60-foot cone
        damage: 16d6 fire
        success: half
        after: {phrase: scalds underwater}

Drider:
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 19
  initiative: 4
  hit_dice: 13d10 + 52
  speed: 30 ft., climb 30 ft.
  stats: [16, 19, 18, 13, 16, 12]
  skills: {Perception: 6, Stealth: 10}
  senses: darkvision 120 ft.
  passive: 16
  languages: Elvish, Undercommon
  cr: 6
  traits:
    Spider Climb: {phrase: Spider Climb}
    Sunlight Sensitivity: {phrase: Sunlight Sensitivity}
    Web Walker: {phrase: Web Walker}
  actions:
    Multiattack: {phrase: attacks of two kinds, count: three, action: Foreleg, action2: Poison Burst}
    Foreleg: {to_hit: 7, reach: 10, damage: 2d8 + 4 piercing}
    Poison Burst: {to_hit: 6, range: 120, damage: 3d6 + 3 poison}
  bonus_actions:
    Magic of the Spider Queen (Recharge 5–6):
      "{It} casts *Darkness*, *Faerie Fire*, or *Web*, and needs no Material components. Its
      spellcasting ability is Wisdom (spell save DC 14)."

Ettercap:
  size: Medium
  type: monstrosity
  alignment: neutral evil
  ac: 13
  initiative: 2
  hit_dice: 8d8 + 8
  speed: 30 ft., climb 30 ft.
  stats: [14, 15, 13, 7, 12, 8]
  skills: {Perception: 3, Stealth: 4, Survival: 3}
  senses: darkvision 60 ft.
  passive: 13
  cr: 2
  traits:
    Spider Climb: {phrase: Spider Climb}
    Web Walker: {phrase: Web Walker}
  actions:
    Multiattack: {phrase: one attack and another, count: one, action: Bite, action2: Claw}
    Bite:
      to_hit: 4
      reach: 5
      damage: 1d6 + 2 piercing plus 1d4 poison
      rider: {phrase: poisons for a round}
    Claw: {to_hit: 4, reach: 5, damage: 2d4 + 2 slashing}
    Web Strand (Recharge 5–6):
      save:
        ability: dex
        dc: 12
        targets: {phrase: one small enough in sight, size: Large, feet: 30}
        failure: {phrase: webs, immunities: "Bludgeoning, Poison, and Psychic"}
  bonus_actions:
    Reel: One creature within 30 feet that {it}'s Web Strand has Restrained is dragged up to 25 feet directly toward it.

Grick:
  size: Medium
  type: aberration
  alignment: unaligned
  ac: 14
  initiative: 2
  hit_dice: 12d8
  speed: 30 ft., climb 30 ft.
  stats: [14, 14, 11, 3, 14, 5]
  skills: {Stealth: 4}
  senses: darkvision 60 ft.
  passive: 12
  cr: 2
  actions:
    Multiattack: {phrase: one attack and another, count: one, action: Beak, action2: Tentacles}
    Beak: {to_hit: 4, reach: 5, damage: 2d6 + 2 piercing}
    Tentacles:
      to_hit: 4
      reach: 5
      damage: 1d10 + 2 slashing
      rider: {phrase: grapples with, size: Medium, dc: 12, limbs: all four tentacles}

Griffon:
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 7d10 + 21
  speed: 30 ft., fly 80 ft.
  stats: [18, 15, 16, 2, 13, 8]
  skills: {Perception: 5}
  senses: darkvision 60 ft.
  passive: 15
  cr: 2
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend:
      to_hit: 6
      reach: 5
      damage: 1d8 + 4 piercing
      rider: {phrase: grapples with, size: Medium, dc: 14, limbs: both front claws}

Grimlock:
  size: Medium
  type: aberration
  alignment: neutral evil
  ac: 11
  initiative: 1
  hit_dice: 2d8 + 2
  speed: 30 ft., climb 30 ft.
  stats: [16, 12, 12, 9, 8, 6]
  skills: {Athletics: 5, Perception: 3, Stealth: 5}
  senses: blindsight 30 ft.
  passive: 13
  cr: 1/4
  actions:
    Bone Cudgel: {to_hit: 5, reach: 5, damage: 1d6 + 3 bludgeoning plus 1d4 psychic}

Half-Dragon:
  size: Medium
  type: dragon
  alignment: neutral
  ac: 18
  initiative: 5
  hit_dice: 14d8 + 42
  speed: 40 ft.
  stats: [19, 14, 16, 10, 15, 14]
  saves: {dex: 5, wis: 5}
  skills: {Athletics: 7, Perception: 5, Stealth: 5}
  resistances: the type of its Draconic Origin
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 15
  languages: Common, Draconic
  cr: 5
  traits:
    Draconic Origin:
      "The GM picks the kind of dragon that {it} descends from, and with it a damage type: Acid, Cold, Fire, Lightning,
      or Poison. The rest of this stat block uses that type."
  actions:
    Multiattack: {phrase: attacks, count: two, action: Claw}
    Claw: {to_hit: 7, reach: 10, damage: 1d4 + 4 slashing, rider: "plus [2d6] damage of its Draconic Origin type."}
    Dragon's Breath (Recharge 5–6):
      save:
        ability: dex
        dc: 14
        area: 30-foot cone
        damage: 8d6
        success: half
        after: The damage has its Draconic Origin type.
  bonus_actions:
    Leap: {phrase: Leap}

Harpy:
  size: Medium
  type: monstrosity
  alignment: chaotic evil
  ac: 11
  initiative: 1
  hit_dice: 7d8 + 7
  speed: 20 ft., fly 40 ft.
  stats: [12, 13, 12, 7, 10, 13]
  passive: 10
  languages: Common
  cr: 1
  actions:
    Claw: {to_hit: 3, reach: 5, damage: 2d4 + 1 slashing}
    Luring Song:
      text: "{It} starts an enchanted song, and sings for as long as it keeps Concentration."
      save:
        ability: wis
        dc: 11
        targets: each Humanoid or Giant in a 300-foot Emanation around {it} as it begins
        failure:
          "The target has the Charmed and Incapacitated conditions while the song lasts, and no other harpy's Luring Song affects
          it. On its turns it heads straight for {it} until it is within 5 feet, heedless of Opportunity Attacks. It saves again
          whenever its turn ends, when anything but {it} damages it, and before it steps into harmful terrain such as a pit or
          lava. Success: This harpy's Luring Song can't affect the target for 24 hours."

Hippogriff:
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 11
  initiative: 1
  hit_dice: 4d10 + 4
  speed: 40 ft., fly 60 ft.
  stats: [17, 13, 13, 2, 12, 8]
  skills: {Perception: 5}
  passive: 15
  cr: 1
  traits:
    Flyby: {phrase: Flyby}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 5, reach: 5, damage: 1d8 + 3 slashing}

Hydra:
  size: Huge
  type: monstrosity
  alignment: unaligned
  ac: 15
  initiative: 4
  hit_dice: 16d12 + 80
  speed: 40 ft., swim 40 ft.
  stats: [20, 12, 20, 2, 10, 7]
  skills: {Perception: 6}
  condition_immunities: blinded, charmed, deafened, frightened, stunned, unconscious
  senses: darkvision 60 ft.
  passive: 16
  cr: 8
  traits:
    Hold Breath: {phrase: Hold Breath, time: 1 hour}
    Multiple Heads:
      "{It} has five heads to begin with, and dies when it has none. Taking 25 or more damage in one turn kills a head.
      When its turn ends, two heads grow for each one lost since its last turn, and it regains 20 Hit Points if any do. None grow
      if it took Fire damage in that time."
    Reactive Heads: Every head but the first gives {it} one more Reaction, for Opportunity Attacks alone.
  actions:
    Multiattack: "{It} makes as many Bite attacks as it has heads left."
    Bite: {to_hit: 8, reach: 10, damage: 1d10 + 5 piercing}

Kobold Warrior:
  size: Small
  type: dragon
  alignment: neutral
  noun: kobold
  ac: 14
  initiative: 2
  hit_dice: 3d6 - 3
  speed: 30 ft.
  stats: [7, 15, 9, 8, 7, 8]
  gear: Daggers (3)
  senses: darkvision 60 ft.
  passive: 8
  languages: Common, Draconic
  cr: 1/8
  traits:
    Pack Tactics: {phrase: Pack Tactics}
    Sunlight Sensitivity: {phrase: Sunlight Sensitivity}
  actions:
    Dagger: {to_hit: 4, reach: 5, range: 20/60, damage: 1d4 + 2 piercing}

Manticore:
  size: Large
  type: monstrosity
  alignment: lawful evil
  ac: 14
  initiative: 3
  hit_dice: 8d10 + 24
  speed: 30 ft., fly 50 ft.
  stats: [17, 16, 17, 7, 12, 8]
  senses: darkvision 60 ft.
  passive: 11
  languages: Common
  cr: 3
  actions:
    Multiattack: {phrase: attacks of two kinds, count: three, action: Rend, action2: Tail Spike}
    Rend: {to_hit: 5, reach: 5, damage: 1d8 + 3 slashing}
    Tail Spike: {to_hit: 5, range: 100/200, damage: 1d8 + 3 piercing}

Medusa:
  size: Medium
  type: monstrosity
  alignment: lawful evil
  ac: 15
  initiative: 6
  hit_dice: 17d8 + 51
  speed: 30 ft.
  stats: [10, 17, 16, 12, 13, 15]
  saves: {wis: 4}
  skills: {Deception: 5, Perception: 4, Stealth: 6}
  senses: darkvision 150 ft.
  passive: 14
  languages: Common plus one other language
  cr: 6
  actions:
    Multiattack: "{It} makes two Claw attacks, and also one Snake Hair attack. Or else it makes three Poison Ray attacks."
    Claw: {to_hit: 6, reach: 5, damage: 2d6 + 3 slashing}
    Snake Hair: {to_hit: 6, reach: 5, damage: 1d4 + 3 piercing plus 4d6 poison}
    Poison Ray: {to_hit: 5, range: 150, damage: 2d8 + 2 poison}
    Petrifying Gaze (Recharge 5–6):
      save:
        ability: con
        dc: 13
        targets: {phrase: gaze, feet: 30}
        failure: {phrase: petrifies}

Merrow:
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 13
  initiative: 2
  hit_dice: 6d10 + 12
  speed: 10 ft., swim 40 ft.
  stats: [18, 15, 15, 8, 10, 9]
  senses: darkvision 60 ft.
  passive: 10
  languages: Abyssal, Primordial (Aquan)
  cr: 2
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: "{It} makes two attacks, each with Bite, Claw, or Harpoon."
    Bite:
      to_hit: 6
      reach: 5
      damage: 1d4 + 4 piercing
      rider: and the target has the Poisoned condition until {it}'s next turn ends.
    Claw: {to_hit: 6, reach: 5, damage: 2d4 + 4 slashing}
    Harpoon:
      to_hit: 6
      reach: 5
      range: 20/60
      damage: 2d6 + 4 piercing
      rider: A Large or smaller target is dragged up to 15 feet directly toward {it}.

Minotaur of Baphomet:
  size: Large
  type: monstrosity
  alignment: chaotic evil
  noun: minotaur
  ac: 14
  initiative: 0
  hit_dice: 10d10 + 30
  speed: 40 ft.
  stats: [18, 11, 16, 6, 16, 9]
  skills: {Perception: 7, Survival: 7}
  senses: darkvision 60 ft.
  passive: 17
  languages: Abyssal
  cr: 3
  actions:
    Abyssal Glaive: {to_hit: 6, reach: 10, damage: 1d12 + 4 slashing plus 3d6 necrotic}
    Gore (Recharge 5–6):
      to_hit: 6
      reach: 5
      damage: 4d6 + 4 piercing
      rider: {phrase: charge, size: Large, damage: 3d6 piercing, run: 10}

Owlbear:
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 13
  initiative: 1
  hit_dice: 7d10 + 21
  speed: 40 ft., climb 40 ft.
  stats: [20, 12, 17, 3, 12, 7]
  skills: {Perception: 5}
  senses: darkvision 60 ft.
  passive: 15
  cr: 3
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 7, reach: 5, damage: 2d8 + 5 slashing}

Phase Spider:
  size: Large
  type: monstrosity
  alignment: unaligned
  noun: spider
  ac: 14
  initiative: 3
  hit_dice: 7d10 + 7
  speed: 30 ft., climb 30 ft.
  stats: [15, 16, 12, 6, 10, 6]
  skills: {Stealth: 7}
  senses: darkvision 60 ft.
  passive: 10
  cr: 3
  traits:
    Ethereal Sight: "{It}'s sight reaches 60 feet from the Material Plane into the Ethereal Plane, and the other way round."
    Spider Climb: {phrase: Spider Climb}
    Web Walker: {phrase: Web Walker}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Bite}
    Bite:
      to_hit: 5
      reach: 5
      damage: 1d10 + 3 piercing plus 2d8 poison
      rider: {phrase: knocks out}
  bonus_actions:
    Ethereal Jaunt: "{It} crosses between the Material Plane and the Ethereal Plane."

Pseudodragon:
  size: Tiny
  type: dragon
  alignment: neutral good
  ac: 14
  initiative: 2
  hit_dice: 3d4 + 3
  speed: 15 ft., fly 60 ft.
  stats: [6, 15, 13, 10, 12, 10]
  skills: {Perception: 5, Stealth: 4}
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 15
  languages: understands Common and Draconic but can't speak
  cr: 1/4
  traits:
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Bite}
    Bite: {to_hit: 4, reach: 5, damage: 1d4 + 2 piercing}
    Sting:
      save:
        ability: con
        dc: 12
        targets: {phrase: one in sight, feet: 5}
        damage: 2d4 poison
        failure:
          "and the target has the Poisoned condition for 1 hour. Failure by 5 or More: For that time it has the Unconscious
          condition too. Damage wakes it, as does an action by anyone within 5 feet."

Roc:
  size: Gargantuan
  type: monstrosity
  alignment: unaligned
  ac: 15
  initiative: 8
  hit_dice: 16d20 + 80
  speed: 20 ft., fly 120 ft.
  stats: [28, 10, 20, 3, 10, 9]
  saves: {dex: 4, wis: 4}
  skills: {Perception: 8}
  passive: 18
  cr: 11
  actions:
    Multiattack: {phrase: attacks or another, count: two, action: Beak, action2: Talons}
    Beak: {to_hit: 13, reach: 10, damage: 3d12 + 9 piercing}
    Talons:
      to_hit: 13
      reach: 5
      damage: 4d6 + 9 slashing
      rider: {phrase: grapples and restrains with, size: Huge, dc: 19, limbs: both talons}
  bonus_actions:
    Swoop (Recharge 5–6):
      While it is grappling a creature, {it} flies as far as half its Fly Speed, provoking no Opportunity Attacks,
      and then lets the creature fall.

Stirge:
  size: Tiny
  type: monstrosity
  alignment: unaligned
  ac: 13
  initiative: 3
  hit_dice: 2d4
  speed: 10 ft., fly 40 ft.
  stats: [4, 16, 11, 2, 8, 6]
  senses: darkvision 60 ft.
  passive: 9
  cr: 1/8
  actions:
    Proboscis:
      to_hit: 5
      reach: 5
      damage: 1d6 + 3 piercing
      rider:
        and {it} latches on. Until it lets go, it makes no Proboscis attacks, and the target takes [2d4 necrotic] at the start of
        each of {it}'s turns. Letting go costs it 5 feet of movement. An action by the target, or by anyone within 5 feet, pulls
        it off.

Treant:
  size: Huge
  type: plant
  alignment: chaotic good
  ac: 16
  initiative: 3
  hit_dice: 12d12 + 60
  speed: 30 ft.
  stats: [23, 8, 21, 12, 16, 12]
  vulnerabilities: fire
  resistances: bludgeoning, piercing
  passive: 13
  languages: Common, Druidic, Elvish, Sylvan
  cr: 9
  traits:
    Siege Monster: {phrase: Siege Monster}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Slam}
    Slam: {to_hit: 10, reach: 5, damage: 3d6 + 6 bludgeoning}
    Hail of Bark: {to_hit: 10, range: 180, damage: 4d10 + 6 piercing}
    Animate Trees (1/Day):
      One or two trees within 60 feet and in {it}'s sight come to life. They obey {it}, and act right after it.
      Each is a Treant without speech or this action, and with 1 for Intelligence and Charisma. A tree roots itself again, where
      it can, after 1 day, when it or {it} dies, or once the two are over 120 feet apart.

Werebear:
  size: Medium or Small
  type: monstrosity
  subtype: lycanthrope
  alignment: neutral good
  ac: 15
  initiative: 3
  hit_dice: 18d8 + 54
  speed: 30 ft., 40 ft. (bear form only), climb 30 ft. (bear form only)
  stats: [19, 10, 17, 11, 12, 12]
  skills: {Perception: 7}
  gear: Handaxes (4)
  senses: darkvision 60 ft.
  passive: 17
  languages: Common (can't speak in bear form)
  cr: 5
  actions:
    Multiattack:
      phrase: attacks of two kinds or another
      count: two
      action: Handaxe
      action2: Rend
      action3: Bite
    Bite (Bear or Hybrid Form Only):
      to_hit: 7
      reach: 5
      damage: 2d12 + 4 piercing
      rider: {phrase: a humanoid saves}
      save:
        ability: con
        dc: 14
        failure: {phrase: lycanthropy, beast: Werebear}
    Handaxe (Humanoid or Hybrid Form Only): {to_hit: 7, reach: 5, range: 20/60, damage: 3d6 + 4 slashing}
    Rend (Bear or Hybrid Form Only): {to_hit: 7, reach: 5, damage: 2d8 + 4 slashing}
  bonus_actions:
    Shape-Shift: {phrase: were-forms, forms: a Large bear or a Large hybrid of the two}

Wereboar:
  size: Medium or Small
  type: monstrosity
  subtype: lycanthrope
  alignment: neutral evil
  ac: 15
  initiative: 2
  hit_dice: 15d8 + 30
  speed: 30 ft., 40 ft. (boar form only)
  stats: [17, 10, 15, 10, 11, 8]
  skills: {Perception: 2}
  gear: Javelins (6)
  passive: 12
  languages: Common (can't speak in boar form)
  cr: 4
  actions:
    Multiattack:
      phrase: attacks of two kinds or another
      count: two
      action: Javelin
      action2: Tusk
      action3: Gore
    Gore (Boar or Hybrid Form Only):
      to_hit: 5
      reach: 5
      damage: 2d8 + 3 piercing
      rider: {phrase: a humanoid saves}
      save:
        ability: con
        dc: 12
        failure: {phrase: lycanthropy, beast: Wereboar}
    Javelin (Humanoid or Hybrid Form Only): {to_hit: 5, reach: 5, range: 30/120, damage: 3d6 + 3 piercing}
    Tusk (Boar or Hybrid Form Only):
      to_hit: 5
      reach: 5
      damage: 2d6 + 3 piercing
      rider: {phrase: charge, size: Medium, damage: 2d6 piercing, run: 20}
  bonus_actions:
    Shape-Shift: {phrase: were-forms, forms: a Small boar or a Medium hybrid of the two}

Wererat:
  size: Medium or Small
  type: monstrosity
  subtype: lycanthrope
  alignment: lawful evil
  ac: 13
  initiative: 3
  hit_dice: 11d8 + 11
  speed: 30 ft., climb 30 ft.
  stats: [10, 16, 12, 11, 10, 8]
  skills: {Perception: 4, Stealth: 5}
  gear: Hand Crossbow
  senses: darkvision 60 ft.
  passive: 14
  languages: Common (can't speak in rat form)
  cr: 2
  actions:
    Multiattack:
      phrase: attacks of two kinds or another
      count: two
      action: Scratch
      action2: Hand Crossbow
      action3: Bite
    Bite (Rat or Hybrid Form Only):
      to_hit: 5
      reach: 5
      damage: 2d4 + 3 piercing
      rider: {phrase: a humanoid saves}
      save:
        ability: con
        dc: 11
        failure: {phrase: lycanthropy, beast: Wererat}
    Scratch: {to_hit: 5, reach: 5, damage: 1d6 + 3 slashing}
    Hand Crossbow (Humanoid or Hybrid Form Only): {to_hit: 5, range: 30/120, damage: 1d6 + 3 piercing}
  bonus_actions:
    Shape-Shift: {phrase: were-forms, forms: a Small rat or a Medium hybrid of the two}

Weretiger:
  size: Medium or Small
  type: monstrosity
  subtype: lycanthrope
  alignment: neutral
  ac: 12
  initiative: 2
  hit_dice: 16d8 + 48
  speed: 30 ft., 40 ft. (tiger form only)
  stats: [17, 15, 16, 10, 13, 11]
  skills: {Perception: 5, Stealth: 4}
  gear: Longbow
  senses: darkvision 60 ft.
  passive: 15
  languages: Common (can't speak in tiger form)
  cr: 4
  actions:
    Multiattack:
      phrase: attacks of two kinds or another
      count: two
      action: Scratch
      action2: Longbow
      action3: Bite
    Bite (Tiger or Hybrid Form Only):
      to_hit: 5
      reach: 5
      damage: 2d8 + 3 piercing
      rider: {phrase: a humanoid saves}
      save:
        ability: con
        dc: 13
        failure: {phrase: lycanthropy, beast: Weretiger}
    Scratch: {to_hit: 5, reach: 5, damage: 2d6 + 3 slashing}
    Longbow (Humanoid or Hybrid Form Only): {to_hit: 4, range: 150/600, damage: 2d8 + 2 piercing}
  bonus_actions:
    Prowl (Tiger or Hybrid Form Only): "{It} moves as far as its Speed, provoking no Opportunity Attacks, and can then Hide."
    Shape-Shift: {phrase: were-forms, forms: a Large tiger or a Large hybrid of the two}

Werewolf:
  size: Medium or Small
  type: monstrosity
  subtype: lycanthrope
  alignment: chaotic evil
  ac: 15
  initiative: 4
  hit_dice: 11d8 + 22
  speed: 30 ft., 40 ft. (wolf form only)
  stats: [16, 14, 14, 10, 11, 10]
  skills: {Perception: 4, Stealth: 4}
  gear: Longbow
  senses: darkvision 60 ft.
  passive: 14
  languages: Common (can't speak in wolf form)
  cr: 3
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Multiattack:
      phrase: attacks of two kinds or another
      count: two
      action: Scratch
      action2: Longbow
      action3: Bite
    Bite (Wolf or Hybrid Form Only):
      to_hit: 5
      reach: 5
      damage: 2d8 + 3 piercing
      rider: {phrase: a humanoid saves}
      save:
        ability: con
        dc: 12
        failure: {phrase: lycanthropy, beast: Werewolf}
    Scratch: {to_hit: 5, reach: 5, damage: 2d6 + 3 slashing}
    Longbow (Humanoid or Hybrid Form Only): {to_hit: 4, range: 150/600, damage: 2d8 + 2 piercing}
  bonus_actions:
    Shape-Shift: {phrase: were-forms, forms: a Medium wolf or a Large hybrid of the two}

Winter Wolf:
  size: Large
  type: monstrosity
  alignment: neutral evil
  noun: wolf
  ac: 13
  initiative: 1
  hit_dice: 10d10 + 20
  speed: 50 ft.
  stats: [18, 13, 14, 7, 12, 8]
  skills: {Perception: 5, Stealth: 5}
  immunities: cold
  passive: 15
  languages: Common, Giant
  cr: 3
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Bite:
      to_hit: 6
      reach: 5
      damage: 2d6 + 4 piercing
      rider: {phrase: knocks prone, size: Large}
    Cold Breath (Recharge 5–6):
      save: {ability: con, dc: 12, area: 15-foot cone, damage: 4d8 cold, success: half}

Wyvern:
  size: Large
  type: dragon
  alignment: unaligned
  ac: 14
  initiative: 0
  hit_dice: 15d10 + 45
  speed: 30 ft., fly 80 ft.
  stats: [19, 10, 16, 5, 12, 6]
  skills: {Perception: 4}
  senses: darkvision 120 ft.
  passive: 14
  cr: 6
  actions:
    Multiattack: {phrase: one attack and another, count: one, action: Bite, action2: Sting}
    Bite: {to_hit: 7, reach: 5, damage: 2d8 + 4 piercing}
    Sting:
      to_hit: 7
      reach: 10
      damage: 2d6 + 4 piercing plus 7d6 poison
      rider: {phrase: poisons for a round}

Flying Snake:
  size: Tiny
  type: monstrosity
  alignment: unaligned
  noun: snake
  ac: 14
  initiative: 2
  hit_dice: 2d4
  speed: 30 ft., fly 60 ft., swim 30 ft.
  stats: [4, 15, 11, 2, 12, 5]
  senses: blindsight 10 ft.
  passive: 11
  cr: 1/8
  traits:
    Flyby: {phrase: Flyby}
  actions:
    Bite: {to_hit: 4, reach: 5, damage: 1 piercing plus 2d4 poison}

Giant Vulture:
  size: Large
  type: monstrosity
  alignment: neutral evil
  noun: vulture
  ac: 10
  initiative: 0
  hit_dice: 3d10 + 9
  speed: 10 ft., fly 60 ft.
  stats: [15, 10, 16, 6, 12, 7]
  skills: {Perception: 3}
  resistances: necrotic
  senses: darkvision 60 ft.
  passive: 13
  languages: understands Common but can't speak
  cr: 1
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Gouge:
      to_hit: 4
      reach: 5
      damage: 2d6 + 2 piercing
      rider: {phrase: poisons through its turn}
