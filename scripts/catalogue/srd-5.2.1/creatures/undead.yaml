# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Ghast:
  size: Medium
  type: undead
  alignment: chaotic evil
  ac: 13
  initiative: 3
  hit_dice: 8d8
  speed: 30 ft.
  stats: [16, 17, 10, 11, 10, 8]
  saves: {wis: 2}
  resistances: necrotic
  immunities: poison
  condition_immunities: charmed, exhaustion, poisoned
  senses: darkvision 60 ft.
  passive: 10
  languages: Common
  cr: 2
  traits:
    Stench:
      save:
        ability: con
        dc: 10
        targets: {phrase: starts its turn near, feet: 5}
        failure:
          "The target has the Poisoned condition until its next turn starts. Success: This ghast's Stench can't affect the target
          for 24 hours."
  actions:
    Bite: {to_hit: 5, reach: 5, damage: 1d8 + 3 piercing plus 2d8 necrotic}
    Claw:
      to_hit: 5
      reach: 5
      damage: 2d6 + 3 slashing
      rider: A creature that isn't Undead must also save.
      save:
        ability: con
        dc: 10
        failure: {phrase: paralyzes}

Ghost:
  size: Medium
  type: undead
  alignment: neutral
  ac: 11
  initiative: 1
  hit_dice: 10d8
  speed: 5 ft., fly 40 ft. (hover)
  stats: [7, 13, 10, 10, 12, 17]
  resistances: acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder
  immunities: necrotic, poison
  condition_immunities: charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained
  senses: darkvision 60 ft.
  passive: 11
  languages: Common plus one other language
  cr: 4
  traits:
    Ethereal Sight: From the Material Plane, {it}'s sight reaches 60 feet into the Ethereal Plane.
    Incorporeal Movement: {phrase: Incorporeal Movement, damage: 1d10 force}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Withering Touch}
    Withering Touch: {to_hit: 5, reach: 5, damage: 3d10 + 3 necrotic}
    Etherealness:
      "{It} casts *Etherealness*, and needs no components. Its spellcasting ability is Charisma. On the Border Ethereal it
      can be seen from the Material Plane, and the other way round, but no effect crosses between the two."
    Horrific Visage:
      save:
        ability: wis
        dc: 13
        targets: each creature in a 60-foot Cone, other than Undead, that sees {it}
        damage: 2d6 + 3 psychic
        failure:
          "and the target has the Frightened condition until {it}'s next turn starts. Success: This ghost's Horrific Visage can't
          affect the target for 24 hours."
    Possession (Recharge 6):
      save:
        ability: cha
        dc: 13
        targets: one Humanoid within 5 feet and in {it}'s sight
        failure: >-
          {It} vanishes into the target and controls its body. The target stays aware, and has the Incapacitated condition. Only
          effects that are aimed at Undead in particular can target {it}, which keeps its own statistics but for the body's Speed
          and its Strength, Dexterity, and Constitution modifiers.


          {It} can leave as a Bonus Action, and must when the body has 0 Hit Points. It then appears in an empty space within 5
          feet, and can't possess that target for 24 hours. Success: This ghost's Possession can't affect the target for 24 hours.

Ghoul:
  size: Medium
  type: undead
  alignment: chaotic evil
  ac: 12
  initiative: 2
  hit_dice: 5d8
  speed: 30 ft.
  stats: [13, 15, 10, 7, 10, 6]
  immunities: poison
  condition_immunities: charmed, exhaustion, poisoned
  senses: darkvision 60 ft.
  passive: 10
  languages: Common
  cr: 1
  actions:
    Multiattack: {phrase: attacks, count: two, action: Bite}
    Bite: {to_hit: 4, reach: 5, damage: 1d6 + 2 piercing plus 1d6 necrotic}
    Claw:
      to_hit: 4
      reach: 5
      damage: 1d4 + 2 slashing
      rider: A creature that is neither Undead nor an elf must also save.
      save:
        ability: con
        dc: 10
        failure: {phrase: paralyzes}

Lich:
  size: Medium
  type: undead
  subtype: wizard
  alignment: neutral evil
  ac: 20
  initiative: 17
  hit_dice: 42d8 + 126
  speed: 30 ft.
  stats: [11, 16, 16, 21, 14, 16]
  saves: {dex: 10, con: 10, int: 12, wis: 9}
  skills: {Arcana: 19, History: 12, Insight: 9, Perception: 9}
  resistances: cold, lightning
  immunities: necrotic, poison
  condition_immunities: charmed, exhaustion, frightened, paralyzed, poisoned
  gear: Component Pouch
  senses: truesight 120 ft.
  passive: 19
  languages: all
  cr: 21
  lair_xp: 41000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
    Spirit Jar: While {it} has a spirit jar, it returns 1d10 days after it is destroyed, at full Hit Points, in an empty space in its lair.
  actions:
    Multiattack: {phrase: attacks of two kinds, count: three, action: Eldritch Burst, action2: Paralyzing Touch}
    Eldritch Burst: {to_hit: 12, reach: 5, range: 120, damage: 4d12 + 5 force}
    Paralyzing Touch:
      to_hit: 12
      reach: 5
      damage: 3d6 + 5 cold
      rider: and the target has the Paralyzed condition until {it}'s next turn starts.
    Spellcasting:
      text: {phrase: spellcasting, ability: Intelligence, dc: 20}
      spells:
        At Will:
          Detect Magic, Detect Thoughts, Dispel Magic, Fireball (level 5 version), Invisibility, Lightning Bolt (level 5 version),
          Mage Hand, Prestidigitation
        2/Day Each: Animate Dead, Dimension Door, Plane Shift
        1/Day Each: Chain Lightning, Finger of Death, Power Word Kill, Scrying
  reactions:
    Protective Magic: {phrase: Protective Magic, spell: Counterspell, spell2: Shield}
  legendary_actions:
    Deathly Teleport:
      "{It} teleports to an empty space in its sight, at most 60 feet away. Each creature within 10 feet of where it
      stood takes [2d10 necrotic]."
    Disrupt Life:
      save:
        ability: con
        dc: 20
        targets: each creature in a 20-foot Emanation around {it}, other than Undead
        damage: 9d6 necrotic
        success: half
      once_a_round: true
    Frightening Gaze:
      text: {phrase: casts, spell: Fear}
      once_a_round: true

Mummy:
  size: Medium or Small
  type: undead
  alignment: lawful evil
  ac: 11
  initiative: -1
  hit_dice: 9d8 + 18
  speed: 20 ft.
  stats: [16, 8, 15, 6, 12, 12]
  saves: {wis: 3}
  vulnerabilities: fire
  immunities: necrotic, poison
  condition_immunities: charmed, exhaustion, frightened, paralyzed, poisoned
  senses: darkvision 60 ft.
  passive: 11
  languages: Common plus two other languages
  cr: 3
  actions:
    Multiattack: {phrase: attacks and action, count: two, action: Rotting Fist, action2: Dreadful Glare}
    Rotting Fist:
      to_hit: 5
      reach: 5
      damage: 1d10 + 3 bludgeoning plus 3d6 necrotic
      rider: {phrase: mummy rot, roll: 3d6, rest: a Long Rest doesn't restore its Hit Point maximum}
    Dreadful Glare:
      save:
        ability: wis
        dc: 11
        targets: {phrase: one in sight, feet: 60}
        failure:
          "The target has the Frightened condition until {it}'s next turn ends. Success: This mummy's Dreadful Glare can't affect
          the target for 24 hours."

Mummy Lord:
  size: Medium or Small
  type: undead
  subtype: cleric
  alignment: lawful evil
  noun: mummy
  ac: 17
  initiative: 10
  hit_dice: 25d8 + 75
  speed: 30 ft.
  stats: [18, 10, 17, 11, 19, 16]
  saves: {int: 5, wis: 9}
  skills: {History: 5, Perception: 9, Religion: 5}
  vulnerabilities: fire
  immunities: necrotic, poison
  condition_immunities: charmed, exhaustion, frightened, paralyzed, poisoned
  senses: truesight 60 ft.
  passive: 19
  languages: Common plus three other languages
  cr: 15
  lair_xp: 15000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
    Magic Resistance: {phrase: Magic Resistance}
    Undead Restoration:
      While its heart is whole, {it} returns 24 hours after it is destroyed, at full Hit Points, in an empty space
      in its lair. Only Fire damage harms the heart, a Tiny object with AC 17 and 10 Hit Points.
  actions:
    Multiattack: "{It} makes one attack with Rotting Fist or Channel Negative Energy, and also uses Dreadful Glare."
    Rotting Fist:
      to_hit: 9
      reach: 5
      damage: 2d10 + 4 bludgeoning plus 3d6 necrotic
      rider: {phrase: mummy rot, roll: 3d6, rest: a Long Rest does nothing for it}
    Channel Negative Energy: {to_hit: 9, range: 60, damage: 6d6 + 4 necrotic}
    Dreadful Glare:
      save:
        ability: wis
        dc: 17
        targets: {phrase: one in sight, feet: 60}
        damage: 6d6 + 4 psychic
        failure: and the target has the Paralyzed condition until {it}'s next turn ends.
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Wisdom, dc: 17, to_hit: 9}
      spells:
        At Will: Dispel Magic, Thaumaturgy
        1/Day Each: Animate Dead, Harm, Insect Plague (level 7 version)
  reactions:
    Whirlwind of Sand:
      "Trigger: An attack roll hits {it}. Response: {It} gains a +2 bonus to its AC for that attack, which may now
      miss. It then teleports to an empty space in its sight, at most 60 feet away. There it chooses any creatures in its sight
      within 5 feet, which have the Blinded condition until its next turn ends."
  legendary_actions:
    Dread Command:
      text: {phrase: casts, spell: Command (level 2 version)}
      once_a_round: true
    Glare: {text: "{It} uses its Dreadful Glare.", once_a_round: true}
    Necrotic Strike: "{It} makes one attack with Rotting Fist or Channel Negative Energy."

Shadow:
  size: Medium
  type: undead
  alignment: chaotic evil
  ac: 12
  initiative: 2
  hit_dice: 5d8 + 5
  speed: 40 ft.
  stats: [6, 14, 13, 6, 10, 8]
  skills: {Stealth: 6}
  vulnerabilities: radiant
  resistances: acid, cold, fire, lightning, thunder
  immunities: necrotic, poison
  condition_immunities: exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft.
  passive: 10
  cr: 1/2
  traits:
    Amorphous: {phrase: Amorphous}
    Sunlight Weakness: Sunlight gives {it} Disadvantage on its D20 Tests.
  actions:
    Draining Swipe:
      to_hit: 4
      reach: 5
      damage: 1d6 + 2 necrotic
      rider:
        and the target loses 1d4 points of Strength, dying at 0. A Humanoid that this attack kills rises as a **Shadow** after 1d4
        hours.
  bonus_actions:
    Shadow Stealth: "{It} can Hide when it is in Darkness or Dim Light."

Skeleton:
  size: Medium
  type: undead
  alignment: lawful evil
  ac: 14
  initiative: 3
  hit_dice: 2d8 + 4
  speed: 30 ft.
  stats: [10, 16, 15, 6, 8, 5]
  vulnerabilities: bludgeoning
  immunities: poison
  condition_immunities: exhaustion, poisoned
  gear: Shortbow, Shortsword
  senses: darkvision 60 ft.
  passive: 9
  languages: understands Common plus one other language but can't speak
  cr: 1/4
  actions:
    Shortsword: {to_hit: 5, reach: 5, damage: 1d6 + 3 piercing}
    Shortbow: {to_hit: 5, range: 80/320, damage: 1d6 + 3 piercing}

Warhorse Skeleton:
  size: Large
  type: undead
  alignment: lawful evil
  noun: skeleton
  ac: 13
  initiative: 1
  hit_dice: 3d10 + 6
  speed: 60 ft.
  stats: [18, 12, 15, 2, 8, 5]
  vulnerabilities: bludgeoning
  immunities: poison
  condition_immunities: exhaustion, poisoned
  senses: darkvision 60 ft.
  passive: 9
  cr: 1/2
  actions:
    Hooves:
      to_hit: 6
      reach: 5
      damage: 1d6 + 4 bludgeoning
      rider: {phrase: charge knocks prone, size: Large}

Minotaur Skeleton:
  size: Large
  type: undead
  alignment: lawful evil
  noun: skeleton
  ac: 12
  initiative: 0
  hit_dice: 6d10 + 12
  speed: 40 ft.
  stats: [18, 11, 15, 6, 8, 5]
  vulnerabilities: bludgeoning
  immunities: poison
  condition_immunities: exhaustion, poisoned
  senses: darkvision 60 ft.
  passive: 9
  languages: understands Abyssal but can't speak
  cr: 2
  actions:
    Gore:
      to_hit: 6
      reach: 5
      damage: 2d6 + 4 piercing
      rider: {phrase: charge, size: Large, damage: 2d8 piercing, run: 20}
    Slam: {to_hit: 6, reach: 5, damage: 2d10 + 4 bludgeoning}

Specter:
  size: Medium
  type: undead
  alignment: chaotic evil
  ac: 12
  initiative: 2
  hit_dice: 5d8
  speed: 30 ft., fly 50 ft. (hover)
  stats: [1, 14, 11, 10, 10, 11]
  resistances: acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder
  immunities: necrotic, poison
  condition_immunities: charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft.
  passive: 10
  languages: understands Common plus one other language but can't speak
  cr: 1
  traits:
    Incorporeal Movement: {phrase: Incorporeal Movement, damage: 1d10 force}
    Sunlight Sensitivity: {phrase: Sunlight Sensitivity}
  actions:
    Life Drain:
      to_hit: 4
      reach: 5
      damage: 2d6 necrotic
      rider: {phrase: drains life}

Vampire Spawn:
  size: Medium or Small
  type: undead
  alignment: neutral evil
  noun: vampire
  ac: 16
  initiative: 3
  hit_dice: 12d8 + 36
  speed: 30 ft.
  stats: [16, 16, 16, 11, 10, 12]
  saves: {dex: 6, wis: 3}
  skills: {Perception: 3, Stealth: 6}
  resistances: necrotic
  senses: darkvision 60 ft.
  passive: 13
  languages: Common plus one other language
  cr: 5
  traits:
    Spider Climb: {phrase: Spider Climb}
    Vampire Weakness: {phrase: Vampire Weakness}
    Forbiddance: {phrase: Forbiddance}
    Running Water: {phrase: Running Water, damage: 20 acid}
    Stake to the Heart: While {it} has the Incapacitated condition, a Piercing weapon thrust through its heart destroys it.
    Sunlight: {phrase: Sunlight, damage: 20 radiant}
  actions:
    Multiattack: {phrase: attacks and action, count: two, action: Claw, action2: Bite}
    Claw:
      to_hit: 6
      reach: 5
      damage: 2d4 + 3 slashing
      rider: {phrase: grapples with, size: Medium, dc: 13, limbs: one of two claws}
    Bite:
      save:
        ability: con
        dc: 14
        targets: {phrase: one helpless, feet: 5}
        damage: 1d4 + 3 piercing plus 3d6 necrotic
        failure: The target's Hit Point maximum decreases by the Necrotic damage that it took, and {it} regains as many Hit Points.
  bonus_actions:
    Deathless Agility: {phrase: Deathless Agility}

Vampire:
  size: Medium or Small
  type: undead
  alignment: lawful evil
  ac: 16
  initiative: 14
  hit_dice: 23d8 + 92
  speed: 40 ft., climb 40 ft.
  stats: [18, 18, 18, 17, 15, 18]
  saves: {dex: 9, con: 9, wis: 7, cha: 9}
  skills: {Perception: 7, Stealth: 9}
  resistances: necrotic
  senses: darkvision 120 ft.
  passive: 17
  languages: Common plus two other languages
  cr: 13
  lair_xp: 11500
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
    Misty Escape:
      At 0 Hit Points away from its resting place, {it} turns to mist with Shape-Shift, which takes no action, or is
      destroyed if it can't. It stays mist while it has 0 Hit Points, and is destroyed unless it gets to its resting place in 2
      hours. There it takes its vampire form, and has the Paralyzed condition for as long as it has no Hit Points. After 1 hour
      there it regains 1.
    Spider Climb: {phrase: Spider Climb}
    Vampire Weakness: {phrase: Vampire Weakness}
    Forbiddance: {phrase: Forbiddance}
    Running Water: {phrase: Running Water, damage: 20 acid}
    Stake to the Heart:
      While {it} has the Incapacitated condition in its resting place, a Piercing weapon can be thrust through its
      heart. It then has the Paralyzed condition until someone pulls the weapon out.
    Sunlight: {phrase: Sunlight, damage: 20 radiant}
  actions:
    Multiattack (Vampire Form Only):
      phrase: attacks and action
      count: two
      action: Grave Strike
      action2: Bite
    Grave Strike (Vampire Form Only):
      to_hit: 9
      reach: 5
      damage: 1d8 + 4 bludgeoning plus 2d6 necrotic
      rider: {phrase: grapples with, size: Large, dc: 14, limbs: one of two hands}
    Bite (Bat or Vampire Form Only):
      save:
        ability: con
        dc: 17
        targets: {phrase: one helpless, feet: 5}
        damage: 1d4 + 4 piercing plus 3d8 necrotic
        failure:
          The target's Hit Point maximum decreases by the Necrotic damage that it took, and {it} regains as many Hit Points. If
          this brings a Humanoid to 0 Hit Points and it is buried, the next sunset raises it as a **Vampire Spawn** that serves
          {it}.
  bonus_actions:
    Charm (Recharge 5–6):
      "{It} casts *Charm Person*, and needs no components. Its spellcasting ability is Charisma (spell save DC
      17). The spell lasts 24 hours, and the target never learns that it was Charmed. It submits to {it}'s Bite, whose damage
      leaves the spell unbroken."
    Shape-Shift: >-
      Away from sunlight and running water, {it} takes its vampire form or that of a Tiny bat (Speed 5 ft., Fly 30 ft.) or a
      Medium mist (Speed 5 ft., Fly 20 ft., hovering), along with all that it wears. As a bat it is mute, and only its size and
      Speed change.


      As mist it has no weight, speech, or actions, and can't handle objects. It can stop in an enemy's space, and goes wherever
      air can, but not through liquid. It then has Resistance to every kind of damage but that of sunlight.
  legendary_actions:
    Beguile:
      text: {phrase: casts unaided, spell: Command, ability: Charisma, dc: 17}
      once_a_round: true
    Deathless Strike: {phrase: Pounce, action: Grave Strike}

Wight:
  size: Medium
  type: undead
  alignment: neutral evil
  ac: 14
  initiative: 4
  hit_dice: 11d8 + 33
  speed: 30 ft.
  stats: [15, 14, 16, 10, 13, 15]
  skills: {Perception: 3, Stealth: 4}
  resistances: necrotic
  immunities: poison
  condition_immunities: exhaustion, poisoned
  gear: Studded Leather Armor
  senses: darkvision 60 ft.
  passive: 13
  languages: Common plus one other language
  cr: 3
  traits:
    Sunlight Sensitivity: {phrase: Sunlight Sensitivity}
  actions:
    Multiattack:
      phrase: attacks of two kinds or an action
      count: two
      action: Necrotic Sword
      action2: Necrotic Bow
      action3: Life Drain
    Necrotic Sword: {to_hit: 4, reach: 5, damage: 1d8 + 2 slashing plus 1d8 necrotic}
    Necrotic Bow: {to_hit: 4, range: 150/600, damage: 1d8 + 2 piercing plus 1d8 necrotic}
    Life Drain:
      save:
        ability: con
        dc: 13
        targets: {phrase: one near, feet: 5}
        damage: 1d8 + 2 necrotic
        failure:
          and the target's Hit Point maximum decreases by the damage that it took. A Humanoid that this kills rises as a **Zombie**
          after 24 hours, if it is still dead and its body still whole. {It} commands these zombies, twelve at most.

Wraith:
  size: Medium or Small
  type: undead
  alignment: neutral evil
  ac: 13
  initiative: 3
  hit_dice: 9d8 + 27
  speed: 5 ft., fly 60 ft. (hover)
  stats: [6, 16, 16, 12, 14, 15]
  resistances: acid, bludgeoning, cold, fire, piercing, slashing
  immunities: necrotic, poison
  condition_immunities: charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft.
  passive: 12
  languages: Common plus two other languages
  cr: 5
  traits:
    Incorporeal Movement: {phrase: Incorporeal Movement, damage: 1d10 force}
    Sunlight Sensitivity: {phrase: Sunlight Sensitivity}
  actions:
    Life Drain:
      to_hit: 6
      reach: 5
      damage: 4d8 + 3 necrotic
      rider: {phrase: drains life}
    Create Specter:
      "{It} raises a **Specter** from the corpse of a Humanoid within 10 feet that died at most 1 minute ago. It appears
      where the corpse lies, or in the closest empty space. {It} commands these specters, seven at most."

Zombie:
  size: Medium
  type: undead
  alignment: neutral evil
  ac: 8
  initiative: -2
  hit_dice: 2d8 + 6
  speed: 20 ft.
  stats: [13, 6, 16, 3, 6, 5]
  saves: {wis: 0}
  immunities: poison
  condition_immunities: exhaustion, poisoned
  senses: darkvision 60 ft.
  passive: 8
  languages: understands Common plus one other language but can't speak
  cr: 1/4
  traits:
    Undead Fortitude: {phrase: Undead Fortitude}
  actions:
    Slam: {to_hit: 3, reach: 5, damage: 1d8 + 1 bludgeoning}

Ogre Zombie:
  size: Large
  type: undead
  alignment: neutral evil
  noun: zombie
  ac: 8
  initiative: -2
  hit_dice: 9d10 + 36
  speed: 30 ft.
  stats: [19, 6, 18, 3, 6, 5]
  saves: {wis: 0}
  immunities: poison
  condition_immunities: exhaustion, poisoned
  senses: darkvision 60 ft.
  passive: 8
  languages: understands Common and Giant but can't speak
  cr: 2
  traits:
    Undead Fortitude: {phrase: Undead Fortitude}
  actions:
    Slam: {to_hit: 6, reach: 5, damage: 2d8 + 4 bludgeoning}
