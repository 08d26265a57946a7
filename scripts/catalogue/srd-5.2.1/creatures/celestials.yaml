# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Deva:
  size: Medium
  type: celestial
  subtype: angel
  alignment: lawful good
  ac: 17
  initiative: 4
  hit_dice: 27d8 + 108
  speed: 30 ft., fly 90 ft. (hover)
  stats: [18, 18, 18, 17, 20, 20]
  saves: {wis: 9, cha: 9}
  skills: {Insight: 9, Perception: 9}
  resistances: radiant
  condition_immunities: charmed, exhaustion, frightened
  senses: darkvision 120 ft.
  passive: 19
  languages: all; telepathy 120 ft.
  cr: 10
  traits:
    Exalted Restoration: {phrase: Exalted Restoration}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Holy Mace}
    Holy Mace: {to_hit: 8, reach: 5, damage: 1d6 + 4 bludgeoning plus 4d8 radiant}
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 17}
      spells:
        At Will:
          Detect Evil and Good, Shapechange (into a Beast or a Humanoid; it gives no Temporary Hit Points, and lasts without them
          or Concentration)
        1/Day Each: Commune, Raise Dead
  bonus_actions:
    Divine Aid (2/Day):
      phrase: casts one of three
      spell: Cure Wounds
      spell2: Lesser Restoration
      spell3: Remove Curse

Pegasus:
  size: Large
  type: celestial
  alignment: chaotic good
  ac: 12
  initiative: 2
  hit_dice: 7d10 + 21
  speed: 60 ft., fly 90 ft.
  stats: [18, 15, 16, 10, 15, 13]
  saves: {dex: 4, con: 5, wis: 4, cha: 3}
  skills: {Perception: 6}
  passive: 16
  languages: understands Celestial, Common, Elvish, and Sylvan but can't speak
  cr: 2
  actions:
    Hooves: {to_hit: 6, reach: 5, damage: 1d6 + 4 bludgeoning plus 2d4 radiant}

Planetar:
  size: Large
  type: celestial
  subtype: angel
  alignment: lawful good
  ac: 19
  initiative: 10
  hit_dice: 21d10 + 147
  speed: 40 ft., fly 120 ft. (hover)
  stats: [24, 20, 24, 19, 22, 25]
  saves: {str: 12, con: 12, wis: 11, cha: 12}
  skills: {Perception: 11}
  resistances: radiant
  condition_immunities: charmed, exhaustion, frightened
  senses: truesight 120 ft.
  passive: 21
  languages: all; telepathy 120 ft.
  cr: 16
  traits:
    Divine Awareness: {phrase: Divine Awareness}
    Exalted Restoration: {phrase: Exalted Restoration}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: "{It} makes three Radiant Sword attacks. Or it uses Holy Burst twice."
    Radiant Sword: {to_hit: 12, reach: 10, damage: 2d6 + 7 slashing plus 4d8 radiant}
    Holy Burst:
      save:
        ability: dex
        dc: 20
        targets: each enemy in a 20-foot-radius Sphere around a point within 120 feet and in {it}'s sight
        damage: 7d6 radiant
        success: half
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 20}
      spells:
        At Will: Detect Evil and Good
        1/Day Each: Commune, Control Weather, Dispel Evil and Good, Raise Dead
  bonus_actions:
    Divine Aid (2/Day):
      phrase: casts one of four
      spell: Cure Wounds
      spell2: Invisibility
      spell3: Lesser Restoration
      spell4: Remove Curse

Solar:
  size: Large
  type: celestial
  subtype: angel
  alignment: lawful good
  ac: 21
  initiative: 20
  hit_dice: 22d10 + 176
  speed: 50 ft., fly 150 ft. (hover)
  stats: [26, 22, 26, 25, 25, 30]
  skills: {Perception: 14}
  immunities: poison, radiant
  condition_immunities: charmed, exhaustion, frightened, poisoned
  senses: truesight 120 ft.
  passive: 24
  languages: all; telepathy 120 ft.
  cr: 21
  legendary_uses: 3
  traits:
    Divine Awareness: {phrase: Divine Awareness}
    Exalted Restoration: {phrase: Exalted Restoration}
    Legendary Resistance (4/Day): {phrase: Legendary Resistance}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks or an action, count: two, action: Flying Sword, action2: Slaying Bow}
    Flying Sword:
      to_hit: 15
      reach: 10
      range: 120
      damage: 4d6 + 8 slashing plus 8d8 radiant
      rider: "Hit or Miss: A thrown sword flies back at once, to {it}'s hand or to hover within 5 feet of it."
    Slaying Bow:
      save:
        ability: dex
        dc: 21
        targets: {phrase: one in sight, feet: 600}
        failure: A target with at most 100 Hit Points dies. Any other takes [4d8 + 6 piercing plus 8d8 radiant].
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 25}
      spells:
        At Will: Detect Evil and Good
        1/Day Each: Commune, Control Weather, Dispel Evil and Good, Resurrection
  bonus_actions:
    Divine Aid (3/Day):
      phrase: casts one of three
      spell: Cure Wounds (level 2 version)
      spell2: Lesser Restoration
      spell3: Remove Curse
  legendary_actions:
    Blinding Gaze:
      save:
        ability: con
        dc: 25
        targets: {phrase: one in sight, feet: 120}
        failure: The target has the Blinded condition, which lasts 1 minute.
      once_a_round: true
    Radiant Teleport:
      text: {phrase: Teleport, feet: 60}
      save:
        ability: dex
        dc: 25
        targets: each creature in a 10-foot Emanation around {it} where it arrives
        damage: 2d10 radiant
        success: half

Unicorn:
  size: Large
  type: celestial
  alignment: lawful good
  ac: 12
  initiative: 8
  hit_dice: 13d10 + 26
  speed: 50 ft.
  stats: [18, 14, 15, 11, 17, 16]
  immunities: poison
  condition_immunities: charmed, paralyzed, poisoned
  senses: darkvision 60 ft.
  passive: 13
  languages: Celestial, Elvish, Sylvan; telepathy 120 ft.
  cr: 5
  legendary_uses: 3
  traits:
    Legendary Resistance (3/Day): {phrase: Legendary Resistance}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: one attack and another, count: one, action: Hooves, action2: Radiant Horn}
    Hooves: {to_hit: 7, reach: 5, damage: 2d6 + 4 bludgeoning}
    Radiant Horn: {to_hit: 7, reach: 5, damage: 1d10 + 4 radiant}
    Spellcasting:
      text: "{It} casts one of these spells, and needs no components. Its spellcasting ability is Charisma (spell save DC 14)."
      spells:
        At Will: Detect Evil and Good, Druidcraft
        1/Day Each: Calm Emotions, Dispel Evil and Good, Entangle, Pass without Trace, Word of Recall
  bonus_actions:
    Unicorn's Blessing (3/Day):
      With a touch of its horn, {it} casts *Cure Wounds* or *Lesser Restoration* on another creature with
      its usual spellcasting ability.
  legendary_actions:
    Charging Horn: "{It} makes one Radiant Horn attack after moving as far as half its Speed, which provokes no Opportunity Attacks."
    Shimmering Shield:
      text:
        "{It} chooses itself or a creature in its sight within 60 feet. That creature gains [3d6] Temporary Hit Points, and its AC
        is 2 higher until {it}'s next turn ends."
      once_a_round: true

Giant Eagle:
  size: Large
  type: celestial
  alignment: neutral good
  noun: eagle
  ac: 13
  initiative: 3
  hit_dice: 4d10 + 4
  speed: 10 ft., fly 80 ft.
  stats: [16, 17, 13, 8, 14, 10]
  skills: {Perception: 6}
  resistances: necrotic, radiant
  passive: 16
  languages: Celestial; understands Common and Primordial (Auran) but can't speak them
  cr: 1
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 5, reach: 5, damage: 1d4 + 3 slashing plus 1d6 radiant}

Giant Elk:
  size: Huge
  type: celestial
  alignment: neutral good
  noun: elk
  ac: 14
  initiative: 6
  hit_dice: 5d12 + 10
  speed: 60 ft.
  stats: [19, 18, 14, 7, 14, 10]
  saves: {str: 6, dex: 6}
  skills: {Perception: 4}
  resistances: necrotic, radiant
  senses: darkvision 90 ft.
  passive: 14
  languages: Celestial; understands Common, Elvish, and Sylvan but can't speak them
  cr: 2
  actions:
    Ram:
      to_hit: 6
      reach: 10
      damage: 2d6 + 4 bludgeoning plus 2d4 radiant
      rider: {phrase: charge, size: Huge, damage: 2d4 bludgeoning, run: 20}

Giant Owl:
  size: Large
  type: celestial
  alignment: neutral
  noun: owl
  ac: 12
  initiative: 2
  hit_dice: 3d10 + 3
  speed: 5 ft., fly 60 ft.
  stats: [13, 15, 12, 10, 14, 10]
  saves: {wis: 4}
  skills: {Perception: 6, Stealth: 6}
  resistances: necrotic, radiant
  senses: darkvision 120 ft.
  passive: 16
  languages: Celestial; understands Common, Elvish, and Sylvan but can't speak them
  cr: 1/4
  traits:
    Flyby: {phrase: Flyby}
  actions:
    Talons: {to_hit: 4, reach: 5, damage: 1d10 + 2 slashing}
    Spellcasting:
      text: "{It} casts one of these spells, and needs no components. Its spellcasting ability is Wisdom."
      spells:
        At Will: Detect Evil and Good, Detect Magic
        1/Day: Clairvoyance
