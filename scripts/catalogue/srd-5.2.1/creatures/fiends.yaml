# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Balor:
  size: Huge
  type: fiend
  subtype: demon
  alignment: chaotic evil
  ac: 19
  initiative: 14
  hit_dice: 23d12 + 138
  speed: 40 ft., fly 80 ft.
  stats: [26, 15, 22, 20, 16, 22]
  saves: {con: 12, wis: 9}
  skills: {Perception: 9}
  resistances: cold, lightning
  immunities: fire, poison
  condition_immunities: charmed, frightened, poisoned
  senses: truesight 120 ft.
  passive: 19
  languages: Abyssal; telepathy 120 ft.
  cr: 19
  traits:
    Death Throes:
      text: {phrase: explodes}
      save:
        ability: dex
        dc: 20
        targets: {phrase: emanation, feet: 30}
        damage: 9d6 fire plus 9d6 force
        success: half
        after: "Failure or Success: Unless it died in the Abyss, {it} returns there at once in a new body, at full Hit Points."
    Fire Aura: At the end of each of {it}'s turns, any creature in a 5-foot Emanation around it takes [3d8 fire].
    Legendary Resistance (3/Day): {phrase: Legendary Resistance}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: one attack and another, count: one, action: Flame Whip, action2: Lightning Blade}
    Flame Whip:
      to_hit: 14
      reach: 30
      damage: 3d6 + 8 force plus 5d6 fire
      rider: A Huge or smaller target is dragged up to 25 feet directly toward {it} and has the Prone condition.
    Lightning Blade:
      to_hit: 14
      reach: 10
      damage: 3d8 + 8 force plus 4d10 lightning
      rider: and the target loses its Reactions until {it}'s next turn starts.
  bonus_actions:
    Teleport:
      "{It} chooses itself or a willing demon within 10 feet, and teleports that creature as far as 60 feet, to an empty space
      in {it}'s sight."

Barbed Devil:
  size: Medium
  type: fiend
  subtype: devil
  alignment: lawful evil
  noun: devil
  ac: 15
  initiative: 3
  hit_dice: 13d8 + 52
  speed: 30 ft., climb 30 ft.
  stats: [16, 17, 18, 12, 14, 14]
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {Deception: 5, Insight: 5, Perception: 8}
  resistances: cold
  immunities: fire, poison
  condition_immunities: poisoned
  senses: darkvision 120 ft. (even in magical darkness)
  passive: 18
  languages: Infernal; telepathy 120 ft.
  cr: 5
  traits:
    Barbed Hide: At the start of each of {it}'s turns, any creature that it is grappling, or that is grappling it, takes [1d10 piercing].
    Diabolical Restoration: {phrase: Diabolical Restoration}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: "{It} makes two attacks: one with Claws and one with Tail. Or else it makes two Hurl Flame attacks."
    Claws:
      to_hit: 6
      reach: 5
      damage: 2d6 + 3 piercing
      rider: {phrase: grapples with, size: Large, dc: 13, limbs: both claws}
    Tail: {to_hit: 6, reach: 10, damage: 2d10 + 3 slashing}
    Hurl Flame:
      to_hit: 5
      range: 150
      damage: 5d6 fire
      rider: {phrase: ignites objects}

Bearded Devil:
  size: Medium
  type: fiend
  subtype: devil
  alignment: lawful evil
  noun: devil
  ac: 13
  initiative: 2
  hit_dice: 9d8 + 18
  speed: 30 ft.
  stats: [16, 15, 15, 9, 11, 14]
  saves: {str: 5, con: 4, cha: 4}
  resistances: cold
  immunities: fire, poison
  condition_immunities: frightened, poisoned
  senses: darkvision 120 ft. (even in magical darkness)
  passive: 10
  languages: Infernal; telepathy 120 ft.
  cr: 3
  traits:
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: one attack and another, count: one, action: Beard, action2: Infernal Glaive}
    Beard:
      to_hit: 5
      reach: 5
      damage: 1d8 + 3 piercing
      rider: {phrase: poisons and stops healing}
    Infernal Glaive:
      to_hit: 5
      reach: 10
      damage: 1d10 + 3 slashing
      rider: A creature that has no infernal wound yet must also save.
      save:
        ability: con
        dc: 12
        failure:
          The target gains an infernal wound, and loses [1d10] Hit Points at the start of each of its turns for 1 minute. A spell
          that restores Hit Points closes the wound sooner, as does an action and a successful DC 12 Wisdom (Medicine) check by
          the target or anyone within 5 feet.

Bone Devil:
  size: Large
  type: fiend
  subtype: devil
  alignment: lawful evil
  noun: devil
  ac: 16
  initiative: 7
  hit_dice: 17d10 + 68
  speed: 40 ft., fly 40 ft.
  stats: [18, 16, 18, 13, 14, 16]
  saves: {str: 8, int: 5, wis: 6, cha: 7}
  skills: {Deception: 7, Insight: 6}
  resistances: cold
  immunities: fire, poison
  condition_immunities: poisoned
  senses: darkvision 120 ft. (even in magical darkness)
  passive: 12
  languages: Infernal; telepathy 120 ft.
  cr: 9
  traits:
    Diabolical Restoration: {phrase: Diabolical Restoration}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks and another, count: two, action: Claw, action2: Infernal Sting}
    Claw: {to_hit: 8, reach: 10, damage: 2d8 + 4 slashing}
    Infernal Sting:
      to_hit: 8
      reach: 10
      damage: 2d10 + 4 piercing plus 4d8 poison
      rider: {phrase: poisons and stops healing}

Chain Devil:
  size: Medium
  type: fiend
  subtype: devil
  alignment: lawful evil
  noun: devil
  ac: 15
  initiative: 5
  hit_dice: 10d8 + 40
  speed: 30 ft.
  stats: [18, 15, 18, 11, 12, 14]
  saves: {con: 7, wis: 4}
  resistances: bludgeoning, cold, piercing, slashing
  immunities: fire, poison
  condition_immunities: poisoned
  senses: darkvision 120 ft. (even in magical darkness)
  passive: 11
  languages: Infernal; telepathy 120 ft.
  cr: 8
  traits:
    Diabolical Restoration: {phrase: Diabolical Restoration}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks and action, count: two, action: Chain, action2: Conjure Infernal Chain}
    Chain:
      to_hit: 7
      reach: 10
      damage: 2d6 + 4 slashing
      rider: {phrase: grapples and restrains with, size: Large, dc: 14, limbs: one of two chains}
    Conjure Infernal Chain:
      text: A burning chain appears at {it}'s call.
      save:
        ability: dex
        dc: 15
        targets: {phrase: one in sight, feet: 60}
        damage: 2d4 + 4 fire
        failure:
          "and the target has the Restrained condition until the chain vanishes, when {it}'s next turn ends. A Large or smaller
          target is also dragged up to 30 feet directly toward {it}. Success: The chain vanishes at once."
  reactions:
    Unnerving Gaze:
      "Trigger: A creature begins its turn within 30 feet of {it}, and each can see the other. Response: Wisdom Saving
      Throw: DC 15, that creature. Failure: The target has the Frightened condition for the rest of its turn. Success: This
      devil's Unnerving Gaze can't affect the target for 24 hours."

Dretch:
  size: Small
  type: fiend
  subtype: demon
  alignment: chaotic evil
  ac: 11
  initiative: 0
  hit_dice: 4d6 + 4
  speed: 20 ft.
  stats: [12, 11, 12, 5, 8, 3]
  resistances: cold, fire, lightning
  immunities: poison
  condition_immunities: poisoned
  senses: darkvision 60 ft.
  passive: 9
  languages: Abyssal; telepathy 60 ft. (only to those who know Abyssal)
  cr: 1/4
  actions:
    Rend: {to_hit: 3, reach: 5, damage: 1d6 + 1 slashing}
    Fetid Cloud (1/Day):
      save:
        ability: con
        dc: 11
        targets: {phrase: emanation, feet: 10}
        failure:
          The target has the Poisoned condition until its next turn ends. In that time it loses its Reactions, and must choose
          between an action and a Bonus Action.

Erinyes:
  size: Medium
  type: fiend
  subtype: devil
  alignment: lawful evil
  ac: 18
  initiative: 7
  hit_dice: 21d8 + 84
  speed: 30 ft., fly 60 ft.
  stats: [18, 16, 18, 14, 14, 18]
  saves: {dex: 7, con: 8, cha: 8}
  skills: {Perception: 6, Persuasion: 8}
  resistances: cold
  immunities: fire, poison
  condition_immunities: poisoned
  senses: truesight 120 ft.
  passive: 16
  languages: Infernal; telepathy 120 ft.
  cr: 12
  traits:
    Diabolical Restoration: {phrase: Diabolical Restoration}
    Magic Resistance: {phrase: Magic Resistance}
    Magic Rope:
      "{It} needs its magic rope for Entangling Rope. The rope (AC 20, 90 Hit Points, Immunity to Poison and Psychic damage)
      crumbles at 0 Hit Points, after 1 hour spent at least 5 feet from {it}, or when {it} dies. A Short or Long Rest lets {it}
      mend or remake it."
  actions:
    Multiattack: "{It} makes three Withering Sword attacks, and can also use Entangling Rope."
    Withering Sword: {to_hit: 8, reach: 5, damage: 2d8 + 4 slashing plus 2d10 necrotic}
    Entangling Rope (Requires Magic Rope):
      save:
        ability: str
        dc: 16
        targets: {phrase: one in sight, feet: 120}
        damage: 4d6 force
        failure:
          and the target has the Restrained condition. That ends when the rope is destroyed, or when {it} lets go as a Bonus Action
          or next uses Entangling Rope.
  reactions:
    Parry: {phrase: Parry, bonus: 4}

Glabrezu:
  size: Large
  type: fiend
  subtype: demon
  alignment: chaotic evil
  ac: 17
  initiative: 6
  hit_dice: 18d10 + 90
  speed: 40 ft.
  stats: [20, 15, 21, 19, 17, 16]
  saves: {str: 9, con: 9, wis: 7, cha: 7}
  skills: {Deception: 7, Perception: 7}
  resistances: cold, fire, lightning
  immunities: poison
  condition_immunities: poisoned
  senses: truesight 120 ft.
  passive: 17
  languages: Abyssal; telepathy 120 ft.
  cr: 9
  traits:
    Demonic Restoration: {phrase: Demonic Restoration}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: "{It} makes two Pincer attacks, and also uses either Pummel or Spellcasting."
    Pincer:
      to_hit: 9
      reach: 10
      damage: 2d10 + 5 slashing
      rider: {phrase: grapples with, size: Medium, dc: 15, limbs: one of two pincers}
    Pummel:
      save:
        ability: dex
        dc: 17
        targets: one creature that {it} is grappling
        damage: 3d6 + 5 bludgeoning
        success: half
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Intelligence, dc: 16}
      spells:
        At Will: Darkness, Detect Magic, Dispel Magic
        1/Day Each: Confusion, Fly, Power Word Stun

Gnoll Warrior:
  size: Medium
  type: fiend
  alignment: chaotic evil
  noun: gnoll
  ac: 15
  initiative: 1
  hit_dice: 6d8
  speed: 30 ft.
  stats: [14, 12, 11, 6, 10, 7]
  senses: darkvision 60 ft.
  passive: 10
  languages: Gnoll
  cr: 1/2
  actions:
    Rend: {to_hit: 4, reach: 5, damage: 1d6 + 2 piercing}
    Bone Bow: {to_hit: 3, range: 150/600, damage: 1d10 + 1 piercing}
  bonus_actions:
    Rampage (1/Day): Right after it damages a creature that was Bloodied already, {it} moves as far as half its Speed and makes one Rend attack.

Hell Hound:
  size: Medium
  type: fiend
  alignment: lawful evil
  noun: hound
  ac: 15
  initiative: 1
  hit_dice: 9d8 + 18
  speed: 50 ft.
  stats: [17, 12, 14, 6, 13, 6]
  skills: {Perception: 5}
  immunities: fire
  senses: darkvision 60 ft.
  passive: 15
  languages: understands Infernal but can't speak
  cr: 3
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Bite}
    Bite: {to_hit: 5, reach: 5, damage: 1d8 + 3 piercing plus 1d6 fire}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 12, area: 15-foot cone, damage: 5d6 fire, success: half}

Hezrou:
  size: Large
  type: fiend
  subtype: demon
  alignment: chaotic evil
  ac: 18
  initiative: 6
  hit_dice: 15d10 + 75
  speed: 30 ft.
  stats: [19, 17, 20, 5, 12, 13]
  saves: {str: 7, con: 8, wis: 4}
  resistances: cold, fire, lightning
  immunities: poison
  condition_immunities: poisoned
  senses: darkvision 120 ft.
  passive: 11
  languages: Abyssal; telepathy 120 ft.
  cr: 8
  traits:
    Demonic Restoration: {phrase: Demonic Restoration}
    Magic Resistance: {phrase: Magic Resistance}
    Stench:
      save:
        ability: con
        dc: 16
        targets: {phrase: starts its turn near, feet: 10}
        failure: The target has the Poisoned condition until its next turn starts.
  actions:
    Multiattack: {phrase: attacks, count: three, action: Rend}
    Rend: {to_hit: 7, reach: 5, damage: 1d4 + 4 slashing plus 2d8 poison}
  bonus_actions:
    Leap: {phrase: Leap}

Horned Devil:
  size: Large
  type: fiend
  subtype: devil
  alignment: lawful evil
  noun: devil
  ac: 18
  initiative: 7
  hit_dice: 19d10 + 95
  speed: 30 ft., fly 60 ft.
  stats: [22, 17, 21, 12, 16, 18]
  saves: {str: 10, dex: 7, wis: 7, cha: 8}
  resistances: cold
  immunities: fire, poison
  condition_immunities: poisoned
  senses: darkvision 150 ft. (even in magical darkness)
  passive: 13
  languages: Infernal; telepathy 120 ft.
  cr: 11
  traits:
    Diabolical Restoration: {phrase: Diabolical Restoration}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack:
      phrase: attacks of two kinds or an action
      count: three
      action: Searing Fork
      action2: Hurl Flame
      action3: Infernal Tail
    Searing Fork: {to_hit: 10, reach: 10, damage: 2d8 + 6 piercing plus 2d8 fire}
    Hurl Flame:
      to_hit: 8
      range: 150
      damage: 5d8 + 4 fire
      rider: {phrase: ignites objects}
    Infernal Tail:
      save:
        ability: dex
        dc: 17
        targets: {phrase: one in sight, feet: 10}
        damage: 1d8 + 6 necrotic
        failure:
          and a target with no infernal wound gains one. It then loses [3d6] Hit Points at the start of each of its turns for 1
          minute. A spell that restores Hit Points closes the wound sooner, as does an action and a successful DC 17 Wisdom
          (Medicine) check by the target or anyone within 5 feet.

Ice Devil:
  size: Large
  type: fiend
  subtype: devil
  alignment: lawful evil
  noun: devil
  ac: 18
  initiative: 7
  hit_dice: 24d10 + 96
  speed: 40 ft.
  stats: [21, 14, 18, 18, 15, 18]
  saves: {dex: 7, con: 9, wis: 7, cha: 9}
  skills: {Insight: 7, Perception: 7, Persuasion: 9}
  immunities: cold, fire, poison
  condition_immunities: poisoned
  senses: blindsight 120 ft.
  passive: 17
  languages: Infernal; telepathy 120 ft.
  cr: 14
  traits:
    Diabolical Restoration: {phrase: Diabolical Restoration}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks or another, count: three, action: Ice Spear, action2: Tail}
    Ice Spear:
      to_hit: 10
      reach: 5
      range: 30/120
      damage: 2d8 + 5 piercing plus 3d6 cold
      rider:
        "Until its next turn ends, the target's Speed is 10 feet lower, it loses its Bonus Action and Reaction, and it must choose
        between moving and taking one action. Hit or Miss: A thrown spear flies back to {it}'s hand at once."
    Tail: {to_hit: 10, reach: 10, damage: 3d6 + 5 bludgeoning plus 4d8 cold}
    Ice Wall (Recharge 6):
      phrase: casts unaided
      spell: Wall of Ice (level 8 version)
      ability: Intelligence
      dc: 17

Imp:
  size: Tiny
  type: fiend
  subtype: devil
  alignment: lawful evil
  ac: 13
  initiative: 3
  hit_dice: 6d4 + 6
  speed: 20 ft., fly 40 ft.
  stats: [6, 17, 13, 11, 12, 14]
  skills: {Deception: 4, Insight: 3, Stealth: 5}
  resistances: cold
  immunities: fire, poison
  condition_immunities: poisoned
  senses: darkvision 120 ft. (even in magical darkness)
  passive: 11
  languages: Common, Infernal
  cr: 1
  traits:
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Sting: {to_hit: 5, reach: 5, damage: 1d6 + 3 piercing plus 2d6 poison}
    Invisibility: {phrase: turns invisible, spell: Invisibility, ability: Charisma}
    Shape-Shift:
      "{It} takes its true form or that of a rat (Speed 20 ft.), a raven (Speed 20 ft., Fly 60 ft.), or a spider (Speed 20
      ft., Climb 20 ft.). Only its Speed changes, and its equipment stays as it is."

Lemure:
  size: Medium
  type: fiend
  subtype: devil
  alignment: lawful evil
  ac: 9
  initiative: -3
  hit_dice: 2d8
  speed: 20 ft.
  stats: [10, 5, 11, 1, 11, 3]
  resistances: cold
  immunities: fire, poison
  condition_immunities: charmed, frightened, poisoned
  senses: darkvision 120 ft. (even in magical darkness)
  passive: 10
  languages: understands Infernal but can't speak
  cr: 0
  traits:
    Hellish Restoration:
      Killed in the Nine Hells, {it} returns at full Hit Points after 1d10 days. Holy Water on its remains prevents
      this, as does a *Bless* spell on its killer.
  actions:
    Vile Slime: {to_hit: 2, reach: 5, damage: 1d4 poison}

Marilith:
  size: Large
  type: fiend
  subtype: demon
  alignment: chaotic evil
  ac: 16
  initiative: 10
  hit_dice: 21d10 + 105
  speed: 40 ft., climb 40 ft.
  stats: [18, 20, 20, 18, 16, 20]
  saves: {str: 9, con: 10, wis: 8, cha: 10}
  skills: {Perception: 8}
  resistances: cold, fire, lightning
  immunities: poison
  condition_immunities: poisoned
  senses: truesight 120 ft.
  passive: 18
  languages: Abyssal; telepathy 120 ft.
  cr: 16
  traits:
    Demonic Restoration: {phrase: Demonic Restoration}
    Magic Resistance: {phrase: Magic Resistance}
    Reactive: "{It} gets a Reaction on each turn of a combat, not only once a round."
  actions:
    Multiattack: {phrase: attacks and action, count: six, action: Pact Blade, action2: Constrict}
    Pact Blade: {to_hit: 10, reach: 5, damage: 1d10 + 5 slashing plus 2d6 necrotic}
    Constrict:
      save:
        ability: str
        dc: 17
        targets: {phrase: one small enough in sight, size: Medium, feet: 5}
        damage: 2d10 + 4 bludgeoning
        failure: {phrase: grappled and restrained, dc: 14}
  bonus_actions:
    Teleport (Recharge 5–6): {phrase: Teleport, feet: 120}
  reactions:
    Parry: {phrase: Parry, bonus: 5}

Nalfeshnee:
  size: Large
  type: fiend
  subtype: demon
  alignment: chaotic evil
  ac: 18
  initiative: 5
  hit_dice: 16d10 + 96
  speed: 20 ft., fly 30 ft.
  stats: [21, 10, 22, 19, 12, 15]
  saves: {con: 11, int: 9, wis: 6, cha: 7}
  resistances: cold, fire, lightning
  immunities: poison
  condition_immunities: frightened, poisoned
  senses: truesight 120 ft.
  passive: 11
  languages: Abyssal; telepathy 120 ft.
  cr: 13
  traits:
    Demonic Restoration: {phrase: Demonic Restoration}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks, count: three, action: Rend}
    Rend: {to_hit: 10, reach: 10, damage: 2d10 + 5 slashing plus 2d10 force}
    Teleport: {phrase: Teleport, feet: 120}
  bonus_actions:
    Horror Nimbus (Recharge 5–6):
      save:
        ability: wis
        dc: 15
        targets: {phrase: emanation, feet: 15}
        damage: 8d6 psychic
        failure:
          "and the target has the Frightened condition for 1 minute. That ends early if it takes damage, or if it can't see {it}
          when its turn ends. Success: This nalfeshnee's Horror Nimbus can't affect the target for 24 hours."
  reactions:
    Pursuit:
      "Trigger: Another creature in {it}'s sight stops moving within 120 feet of it. Response: {It} uses Teleport to arrive
      within 10 feet of that creature."

Nightmare:
  size: Large
  type: fiend
  alignment: neutral evil
  ac: 13
  initiative: 2
  hit_dice: 8d10 + 24
  speed: 60 ft., fly 90 ft. (hover)
  stats: [18, 15, 16, 10, 13, 15]
  immunities: fire
  passive: 11
  languages: understands Abyssal, Common, and Infernal but can't speak
  cr: 3
  traits:
    Confer Fire Resistance: Whoever rides {it} has Resistance to Fire damage, if {it} wishes.
    Illumination: {phrase: Illumination, feet: 10}
  actions:
    Hooves: {to_hit: 6, reach: 5, damage: 2d8 + 4 bludgeoning plus 3d6 fire}
    Ethereal Stride:
      "{It} crosses between the Material Plane and the Ethereal Plane, taking along as many as three willing creatures
      within 5 feet."

Oni:
  size: Large
  type: fiend
  alignment: lawful evil
  ac: 17
  initiative: 0
  hit_dice: 14d10 + 42
  speed: 30 ft., fly 30 ft. (hover)
  stats: [19, 11, 16, 14, 12, 15]
  saves: {dex: 3, con: 6, wis: 4, cha: 5}
  skills: {Arcana: 5, Deception: 8, Perception: 4}
  resistances: cold
  senses: darkvision 60 ft.
  passive: 14
  languages: Common, Giant
  cr: 7
  traits:
    Regeneration: As long as it has 1 Hit Point or more, {it} regains 10 Hit Points at the start of its turn.
  actions:
    Multiattack: "{It} makes two attacks, each with Claw or Nightmare Ray. It can replace one of them with Spellcasting."
    Claw: {to_hit: 7, reach: 10, damage: 1d12 + 4 slashing plus 2d8 necrotic}
    Nightmare Ray:
      to_hit: 5
      range: 60
      damage: 2d6 + 2 psychic
      rider: and the target has the Frightened condition until {it}'s next turn starts.
    Shape-Shift:
      "{It} takes its true form or that of a Large Giant or a Small or Medium Humanoid. Only its size changes, and its
      equipment stays as it is."
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 13}
      spells:
        1/Day Each: Charm Person (level 2 version), Darkness, Gaseous Form, Sleep
  bonus_actions:
    Invisibility: "{It} casts *Invisibility* on itself with its usual spellcasting ability, and needs no components."

Pit Fiend:
  size: Large
  type: fiend
  subtype: devil
  alignment: lawful evil
  ac: 21
  initiative: 14
  hit_dice: 27d10 + 189
  speed: 30 ft., fly 60 ft.
  stats: [26, 14, 24, 22, 18, 24]
  saves: {dex: 8, wis: 10}
  skills: {Perception: 10, Persuasion: 19}
  resistances: cold
  immunities: fire, poison
  condition_immunities: poisoned
  senses: truesight 120 ft.
  passive: 20
  languages: Infernal; telepathy 120 ft.
  cr: 20
  traits:
    Diabolical Restoration: {phrase: Diabolical Restoration}
    Fear Aura:
      text: Dread surrounds {it}, unless it has the Incapacitated condition.
      save:
        ability: wis
        dc: 21
        targets: any enemy creature that begins its turn in a 20-foot Emanation around {it}
        failure:
          "The target has the Frightened condition until its next turn starts. Success: This pit fiend's aura can't affect the
          target for 24 hours."
    Legendary Resistance (4/Day): {phrase: Legendary Resistance}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: "{It} makes four attacks: one with Bite, two with Devilish Claw, and one with Fiery Mace."
    Bite:
      to_hit: 14
      reach: 10
      damage: 3d6 + 8 piercing
      rider: {phrase: a creature saves}
      save:
        ability: con
        dc: 21
        failure:
          The target has the Poisoned condition. While Poisoned, it regains no Hit Points, and takes [6d6 poison] at the start of
          each of its turns. It saves again whenever its turn ends, and a success ends the effect, which lasts 1 minute at most.
    Devilish Claw: {to_hit: 14, reach: 10, damage: 4d8 + 8 necrotic}
    Fiery Mace: {to_hit: 14, reach: 10, damage: 4d6 + 8 force plus 6d6 fire}
    Hellfire Spellcasting (Recharge 4–6):
      "{It} casts *Fireball* (level 5 version) twice, and needs no Material components. Its
      spellcasting ability is Charisma (spell save DC 21). In place of one *Fireball*, it can cast *Hold Monster* (level 7
      version) or *Wall of Fire*."

Quasit:
  size: Tiny
  type: fiend
  subtype: demon
  alignment: chaotic evil
  ac: 13
  initiative: 3
  hit_dice: 10d4
  speed: 40 ft.
  stats: [5, 17, 10, 7, 10, 10]
  skills: {Stealth: 5}
  resistances: cold, fire, lightning
  immunities: poison
  condition_immunities: poisoned
  senses: darkvision 120 ft.
  passive: 10
  languages: Abyssal, Common
  cr: 1
  traits:
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Rend:
      to_hit: 5
      reach: 5
      damage: 1d4 + 3 slashing
      rider: {phrase: poisons for a round}
    Invisibility: {phrase: turns invisible, spell: Invisibility, ability: Charisma}
    Scare (1/Day):
      save:
        ability: wis
        dc: 10
        targets: {phrase: one near, feet: 20}
        failure:
          The target has the Frightened condition. It saves again whenever its turn ends, and a success ends the effect, which
          lasts 1 minute at most.
    Shape-Shift:
      "{It} takes its true form or that of a bat (Speed 10 ft., Fly 40 ft.), a centipede (Speed 40 ft., Climb 40 ft.), or a
      toad (Speed 40 ft., Swim 40 ft.). Only its Speed changes, and its equipment stays as it is."

Sahuagin Warrior:
  size: Medium
  type: fiend
  alignment: lawful evil
  noun: sahuagin
  ac: 12
  initiative: 0
  hit_dice: 4d8 + 4
  speed: 30 ft., swim 40 ft.
  stats: [13, 11, 12, 12, 13, 9]
  skills: {Perception: 5}
  resistances: acid, cold
  senses: darkvision 120 ft.
  passive: 15
  languages: Sahuagin
  cr: 1/2
  traits:
    Blood Frenzy: "{It} gains Advantage on attack rolls when its target is missing any Hit Points."
    Limited Amphibiousness: "{It} breathes both water and air, but starts to suffocate after 4 hours out of water."
    Shark Telepathy: Sharks within 120 feet obey {it}'s magical, telepathic commands.
  actions:
    Multiattack: {phrase: attacks, count: two, action: Claw}
    Claw: {to_hit: 3, reach: 5, damage: 1d6 + 1 slashing}
  bonus_actions:
    Aquatic Charge: "{It} swims directly at an enemy in its sight, as far as its Swim Speed."

Vrock:
  size: Large
  type: fiend
  subtype: demon
  alignment: chaotic evil
  ac: 15
  initiative: 2
  hit_dice: 16d10 + 64
  speed: 40 ft., fly 60 ft.
  stats: [17, 15, 18, 8, 13, 8]
  saves: {dex: 5, wis: 4, cha: 2}
  resistances: cold, fire, lightning
  immunities: poison
  condition_immunities: poisoned
  senses: darkvision 120 ft.
  passive: 11
  languages: Abyssal; telepathy 120 ft.
  cr: 6
  traits:
    Demonic Restoration: {phrase: Demonic Restoration}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Shred}
    Shred: {to_hit: 6, reach: 5, damage: 2d6 + 3 piercing plus 3d6 poison}
    Spores (Recharge 6):
      save:
        ability: con
        dc: 15
        targets: {phrase: emanation, feet: 20}
        failure:
          The target has the Poisoned condition, and takes [1d10 poison] at the start of each of its turns. It saves again whenever
          its turn ends, and a success ends the effect. So does a flask of Holy Water poured over it.
    Stunning Screech (1/Day):
      save:
        ability: con
        dc: 15
        targets: each creature in a 20-foot Emanation around {it}, other than demons
        damage: 3d6 thunder
        failure: and the target has the Stunned condition until {it}'s next turn ends.
