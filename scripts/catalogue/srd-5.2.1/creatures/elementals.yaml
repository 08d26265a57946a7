# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Air Elemental:
  size: Large
  type: elemental
  alignment: neutral
  noun: elemental
  ac: 15
  initiative: 5
  hit_dice: 12d10 + 24
  speed: 10 ft., fly 90 ft. (hover)
  stats: [14, 20, 14, 6, 10, 6]
  resistances: bludgeoning, lightning, piercing, slashing
  immunities: poison, thunder
  condition_immunities: exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft.
  passive: 10
  languages: Primordial (Auran)
  cr: 5
  traits:
    Air Form: "{It} can stop in another creature's space, and a 1-inch gap doesn't slow it."
  actions:
    Multiattack: {phrase: attacks, count: two, action: Thunderous Slam}
    Thunderous Slam: {to_hit: 8, reach: 10, damage: 2d8 + 5 thunder}
    Whirlwind (Recharge 4–6):
      save:
        ability: str
        dc: 13
        targets: one creature in {it}'s space that is Medium or smaller
        damage: 4d10 + 2 thunder
        failure: and the target has the Prone condition after being thrown up to 20 feet directly away.
        success: half

Azer Sentinel:
  size: Medium
  type: elemental
  alignment: lawful neutral
  noun: azer
  ac: 17
  initiative: 1
  hit_dice: 6d8 + 12
  speed: 30 ft.
  stats: [17, 12, 15, 12, 13, 10]
  saves: {con: 4}
  immunities: fire, poison
  condition_immunities: poisoned
  passive: 11
  languages: Primordial (Ignan)
  cr: 2
  traits:
    Fire Aura:
      At the end of each of {it}'s turns, each creature that it chooses in a 5-foot Emanation takes [1d10 fire], unless {it}
      has the Incapacitated condition.
    Illumination: {phrase: Illumination, feet: 10}
  actions:
    Burning Hammer: {to_hit: 5, reach: 5, damage: 1d10 + 3 bludgeoning plus 1d6 fire}

Earth Elemental:
  size: Large
  type: elemental
  alignment: neutral
  noun: elemental
  ac: 17
  initiative: -1
  hit_dice: 14d10 + 70
  speed: 30 ft., burrow 30 ft.
  stats: [20, 8, 20, 5, 10, 5]
  vulnerabilities: thunder
  immunities: poison
  condition_immunities: exhaustion, paralyzed, petrified, poisoned, unconscious
  senses: darkvision 60 ft., tremorsense 60 ft.
  passive: 10
  languages: Primordial (Terran)
  cr: 5
  traits:
    Earth Glide: {phrase: Earth Glide}
    Siege Monster: {phrase: Siege Monster}
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Slam, action2: Rock Launch}
    Slam: {to_hit: 8, reach: 10, damage: 2d8 + 5 bludgeoning}
    Rock Launch:
      to_hit: 8
      range: 60
      damage: 1d6 + 5 bludgeoning
      rider: {phrase: knocks prone, size: Large}

Fire Elemental:
  size: Large
  type: elemental
  alignment: neutral
  noun: elemental
  ac: 13
  initiative: 3
  hit_dice: 11d10 + 33
  speed: 50 ft.
  stats: [10, 17, 16, 6, 10, 7]
  resistances: bludgeoning, piercing, slashing
  immunities: fire, poison
  condition_immunities: exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft.
  passive: 10
  languages: Primordial (Ignan)
  cr: 5
  traits:
    Fire Aura:
      At the end of each of {it}'s turns, any creature in a 10-foot Emanation around it takes [1d10 fire]. Those creatures
      start burning, and so does anything flammable there.
    Fire Form:
      "{It} can stop in another creature's space, and a 1-inch gap doesn't slow it. A creature takes [1d10 fire] when {it}
      first enters its space on a turn."
    Illumination: {phrase: Illumination, feet: 30}
    Water Susceptibility: Each gallon of water thrown on {it}, and each 5 feet that it moves through water, deals [1d6 cold] to it.
  actions:
    Multiattack: {phrase: attacks, count: two, action: Burn}
    Burn:
      to_hit: 6
      reach: 5
      damage: 2d6 + 3 fire
      rider: A creature or a flammable object that is hit starts burning.

Gargoyle:
  size: Medium
  type: elemental
  alignment: chaotic evil
  ac: 15
  initiative: 2
  hit_dice: 9d8 + 27
  speed: 30 ft., fly 60 ft.
  stats: [15, 11, 16, 6, 11, 7]
  skills: {Stealth: 4}
  immunities: poison
  condition_immunities: exhaustion, petrified, poisoned
  senses: darkvision 60 ft.
  passive: 10
  languages: Primordial (Terran)
  cr: 2
  traits:
    Flyby: {phrase: Flyby}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Claw}
    Claw: {to_hit: 4, reach: 5, damage: 2d4 + 2 slashing}

Magmin:
  size: Small
  type: elemental
  alignment: chaotic neutral
  ac: 14
  initiative: 2
  hit_dice: 3d6 + 3
  speed: 30 ft.
  stats: [7, 15, 12, 8, 11, 10]
  immunities: fire
  senses: darkvision 60 ft.
  passive: 10
  languages: Primordial (Ignan)
  cr: 1/2
  traits:
    Death Burst:
      text: {phrase: explodes}
      save:
        ability: dex
        dc: 11
        targets: {phrase: emanation, feet: 10}
        damage: 2d6 fire
        success: half
  actions:
    Touch:
      to_hit: 4
      reach: 5
      damage: 2d4 + 2 fire
      rider: A creature that is hit starts burning. So does a flammable object, unless someone wears or carries it.
  bonus_actions:
    Ignited Illumination: "{It} lights its flames or puts them out. They give Bright Light for 10 feet and Dim Light for 10 feet beyond that."

Dust Mephit:
  size: Small
  type: elemental
  alignment: neutral evil
  noun: mephit
  ac: 12
  initiative: 2
  hit_dice: 5d6
  speed: 30 ft., fly 30 ft.
  stats: [5, 14, 10, 9, 11, 10]
  skills: {Perception: 2, Stealth: 4}
  vulnerabilities: fire
  immunities: poison
  condition_immunities: exhaustion, poisoned
  senses: darkvision 60 ft.
  passive: 12
  languages: Primordial (Auran, Terran)
  cr: 1/2
  traits:
    Death Burst:
      text: {phrase: explodes}
      save:
        ability: dex
        dc: 10
        targets: {phrase: emanation, feet: 5}
        damage: 2d4 bludgeoning
        success: half
  actions:
    Claw: {to_hit: 4, reach: 5, damage: 1d4 + 2 slashing}
    Blinding Breath (Recharge 6):
      save:
        ability: dex
        dc: 10
        area: 15-foot cone
        failure: The target has the Blinded condition until {it}'s next turn ends.
    Sleep (1/Day): {phrase: casts unaided, spell: Sleep, ability: Charisma, dc: 10}

Ice Mephit:
  size: Small
  type: elemental
  alignment: neutral evil
  noun: mephit
  ac: 11
  initiative: 1
  hit_dice: 6d6
  speed: 30 ft., fly 30 ft.
  stats: [7, 13, 10, 9, 11, 12]
  skills: {Perception: 2, Stealth: 3}
  vulnerabilities: fire
  immunities: cold, poison
  condition_immunities: exhaustion, poisoned
  senses: darkvision 60 ft.
  passive: 12
  languages: Primordial (Aquan, Auran)
  cr: 1/2
  traits:
    Death Burst:
      text: {phrase: explodes}
      save:
        ability: con
        dc: 10
        targets: {phrase: emanation, feet: 5}
        damage: 2d4 cold
        success: half
  actions:
    Claw: {to_hit: 3, reach: 5, damage: 1d4 + 1 slashing plus 1d4 cold}
    Fog Cloud (1/Day): "{It} casts *Fog Cloud*, and needs no components. Its spellcasting ability is Charisma."
    Frost Breath (Recharge 6):
      save: {ability: con, dc: 10, area: 15-foot cone, damage: 3d4 cold, success: half}

Magma Mephit:
  size: Small
  type: elemental
  alignment: neutral evil
  noun: mephit
  ac: 11
  initiative: 1
  hit_dice: 4d6 + 4
  speed: 30 ft., fly 30 ft.
  stats: [8, 12, 12, 7, 10, 10]
  skills: {Stealth: 3}
  vulnerabilities: cold
  immunities: fire, poison
  condition_immunities: exhaustion, poisoned
  senses: darkvision 60 ft.
  passive: 10
  languages: Primordial (Ignan, Terran)
  cr: 1/2
  traits:
    Death Burst:
      text: {phrase: explodes}
      save:
        ability: dex
        dc: 11
        targets: {phrase: emanation, feet: 5}
        damage: 2d6 fire
        success: half
  actions:
    Claw: {to_hit: 3, reach: 5, damage: 1d4 + 1 slashing plus 1d6 fire}
    Fire Breath (Recharge 6):
      save: {ability: dex, dc: 11, area: 15-foot cone, damage: 2d6 fire, success: half}

Steam Mephit:
  size: Small
  type: elemental
  alignment: neutral evil
  noun: mephit
  ac: 10
  initiative: 0
  hit_dice: 5d6
  speed: 30 ft., fly 30 ft.
  stats: [5, 11, 10, 11, 10, 12]
  skills: {Stealth: 2}
  immunities: fire, poison
  condition_immunities: exhaustion, poisoned
  senses: darkvision 60 ft.
  passive: 10
  languages: Primordial (Aquan, Ignan)
  cr: 1/4
  traits:
    Blurred Form: Unless {it} has the Incapacitated condition, attack rolls against it have Disadvantage.
    Death Burst:
      text: {phrase: explodes}
      save:
        ability: dex
        dc: 10
        targets: {phrase: emanation, feet: 5}
        damage: 2d4 fire
        success: half
  actions:
    Claw: {to_hit: 2, reach: 5, damage: 1d4 slashing plus 1d4 fire}
    Steam Breath (Recharge 6):
      save:
        ability: con
        dc: 10
        area: 15-foot cone
        damage: 2d4 fire
        failure: and the target's Speed is 10 feet lower until {it}'s next turn ends.
        success: half
        after: {phrase: scalds underwater}

Merfolk Skirmisher:
  size: Medium
  type: elemental
  alignment: neutral
  noun: merfolk
  ac: 11
  initiative: 1
  hit_dice: 2d8 + 2
  speed: 10 ft., swim 40 ft.
  stats: [10, 13, 12, 11, 14, 12]
  passive: 12
  languages: Common, Primordial (Aquan)
  cr: 1/8
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Ocean Spear:
      to_hit: 2
      reach: 5
      range: 20/60
      damage: 1d6 piercing plus 1d4 cold
      rider:
        "A creature that is hit has its Speed lowered by 10 feet until its next turn ends. Hit or Miss: A thrown spear flies back
        to {it}'s hand at once."

Salamander:
  size: Large
  type: elemental
  alignment: neutral evil
  ac: 15
  initiative: 2
  hit_dice: 12d10 + 24
  speed: 30 ft., climb 30 ft.
  stats: [18, 14, 15, 11, 10, 12]
  vulnerabilities: cold
  immunities: fire
  senses: darkvision 60 ft.
  passive: 10
  languages: Primordial (Ignan)
  cr: 5
  traits:
    Fire Aura: At the end of each of {it}'s turns, each creature that it chooses in a 5-foot Emanation takes [2d6 fire].
  actions:
    Multiattack: {phrase: attacks or an action, count: two, action: Flame Spear, action2: Constrict}
    Flame Spear:
      to_hit: 7
      reach: 5
      range: 20/60
      damage: 2d8 + 4 piercing plus 2d6 fire
      rider: "Hit or Miss: A thrown spear flies back to {it}'s hand at once."
    Constrict:
      save:
        ability: str
        dc: 15
        targets: {phrase: one small enough in sight, size: Large, feet: 10}
        damage: 2d6 + 4 bludgeoning plus 2d6 fire
        failure: {phrase: grappled and restrained, dc: 14}

Water Elemental:
  size: Large
  type: elemental
  alignment: neutral
  noun: elemental
  ac: 14
  initiative: 2
  hit_dice: 12d10 + 48
  speed: 30 ft., swim 90 ft.
  stats: [18, 14, 18, 5, 10, 8]
  resistances: acid, fire
  immunities: poison
  condition_immunities: exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft.
  passive: 10
  languages: Primordial (Aquan)
  cr: 5
  traits:
    Freeze: After {it} takes Cold damage, its Speed is 20 feet lower until its next turn ends.
    Water Form: "{It} can stop in an enemy's space, and a 1-inch gap doesn't slow it."
  actions:
    Multiattack: {phrase: attacks, count: two, action: Slam}
    Slam:
      to_hit: 7
      reach: 5
      damage: 2d8 + 4 bludgeoning
      rider: {phrase: knocks prone, size: Medium}
    Whelm (Recharge 4–6):
      save:
        ability: str
        dc: 15
        targets: each creature in {it}'s space
        damage: 4d8 + 4 bludgeoning
        failure:
          A Large or smaller target also has the Grappled condition (escape DC 14). While it is held, it has the Restrained
          condition, suffocates if it can't breathe water, and takes [2d8 bludgeoning] at the start of each of {it}'s turns. Whelm
          holds one Large creature, or two that are Medium or smaller. Anyone within 5 feet can drag a creature free with an
          action and a successful DC 14 Strength (Athletics) check.
        success: half

Xorn:
  size: Medium
  type: elemental
  alignment: neutral
  ac: 19
  initiative: 0
  hit_dice: 8d8 + 48
  speed: 20 ft., burrow 20 ft.
  stats: [17, 10, 22, 11, 10, 11]
  skills: {Perception: 6, Stealth: 6}
  immunities: poison
  condition_immunities: paralyzed, petrified, poisoned
  senses: darkvision 60 ft., tremorsense 60 ft.
  passive: 16
  languages: Primordial (Terran)
  cr: 5
  traits:
    Earth Glide: {phrase: Earth Glide}
    Treasure Sense: "{It} senses exactly where any gems and precious metals lie within 60 feet."
  actions:
    Multiattack: "{It} makes four attacks: one with Bite and three with Claw."
    Bite: {to_hit: 6, reach: 5, damage: 4d6 + 3 piercing}
    Claw: {to_hit: 6, reach: 5, damage: 1d10 + 3 slashing}
  bonus_actions:
    Charge: "{It} moves directly at an enemy that it senses, as far as its Speed or Burrow Speed."
