# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Blink Dog:
  size: Medium
  type: fey
  alignment: lawful good
  noun: dog
  ac: 13
  initiative: 3
  hit_dice: 4d8 + 4
  speed: 40 ft.
  stats: [12, 17, 12, 10, 13, 11]
  skills: {Perception: 5, Stealth: 5}
  senses: darkvision 60 ft.
  passive: 15
  languages: Blink Dog; understands Elvish and Sylvan but can't speak them
  cr: 1/4
  actions:
    Bite: {to_hit: 5, reach: 5, damage: 1d4 + 3 piercing}
  bonus_actions:
    Teleport (Recharge 4–6): {phrase: Teleport, feet: 40}

Bugbear Stalker:
  size: Medium
  type: fey
  subtype: goblinoid
  alignment: chaotic evil
  noun: bugbear
  ac: 15
  initiative: 2
  hit_dice: 10d8 + 20
  speed: 30 ft.
  stats: [17, 14, 14, 11, 12, 11]
  saves: {con: 4, wis: 3}
  skills: {Stealth: 6, Survival: 3}
  gear: Chain Shirt, Javelins (6), Morningstar
  senses: darkvision 60 ft.
  passive: 11
  languages: Common, Goblin
  cr: 3
  traits:
    Abduct: {phrase: Abduct}
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Javelin, action2: Morningstar}
    Javelin: {to_hit: 5, reach: 10, range: 30/120, damage: 3d6 + 3 piercing}
    Morningstar:
      to_hit: 5
      reach: 10
      when: {phrase: against its grappled}
      damage: 2d8 + 3 piercing
  bonus_actions:
    Quick Grapple:
      save:
        ability: dex
        dc: 13
        targets: {phrase: one small enough in sight, size: Medium, feet: 10}
        failure: The target has the Grappled condition (escape DC 13).

Bugbear Warrior:
  size: Medium
  type: fey
  subtype: goblinoid
  alignment: chaotic evil
  noun: bugbear
  ac: 14
  initiative: 2
  hit_dice: 6d8 + 6
  speed: 30 ft.
  stats: [15, 14, 13, 8, 11, 9]
  skills: {Stealth: 6, Survival: 2}
  gear: Hide Armor, Light Hammers (3)
  senses: darkvision 60 ft.
  passive: 10
  languages: Common, Goblin
  cr: 1
  traits:
    Abduct: {phrase: Abduct}
  actions:
    Grab:
      to_hit: 4
      reach: 10
      damage: 2d6 + 2 bludgeoning
      rider: {phrase: grapples, size: Medium, dc: 12}
    Light Hammer:
      to_hit: 4
      reach: 10
      range: 20/60
      when: {phrase: against its grappled}
      damage: 3d4 + 2 bludgeoning

Centaur Trooper:
  size: Large
  type: fey
  alignment: neutral good
  noun: centaur
  ac: 16
  initiative: 2
  hit_dice: 6d10 + 12
  speed: 50 ft.
  stats: [18, 14, 14, 9, 13, 11]
  skills: {Athletics: 6, Perception: 3}
  gear: Breastplate, Longbow, Pike
  passive: 13
  languages: Elvish, Sylvan
  cr: 2
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Pike, action2: Longbow}
    Pike: {to_hit: 6, reach: 10, damage: 1d10 + 4 piercing}
    Longbow: {to_hit: 4, range: 150/600, damage: 1d8 + 2 piercing}
  bonus_actions:
    Trampling Charge (Recharge 5–6):
      text: "{It} moves as far as its Speed, provokes no Opportunity Attacks, and can pass through Medium or smaller creatures."
      save:
        ability: str
        dc: 14
        targets: each creature that {it} passes through (once each)
        damage: 1d6 + 4 bludgeoning
        failure: and the target has the Prone condition.

Dryad:
  size: Medium
  type: fey
  alignment: neutral
  ac: 16
  initiative: 1
  hit_dice: 5d8
  speed: 30 ft.
  stats: [10, 12, 11, 14, 15, 18]
  skills: {Perception: 4, Stealth: 5}
  senses: darkvision 60 ft.
  passive: 14
  languages: Elvish, Sylvan
  cr: 1
  traits:
    Magic Resistance: {phrase: Magic Resistance}
    Speak with Beasts and Plants: Beasts and Plants understand {it}, and it understands them.
  actions:
    Multiattack: "{It} makes one attack with Vine Lash or Thorn Burst, and can also use Spellcasting to cast *Charm Monster*."
    Vine Lash: {to_hit: 6, reach: 10, damage: 1d8 + 4 slashing}
    Thorn Burst: {to_hit: 6, range: 60, damage: 1d6 + 4 piercing}
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 14}
      spells:
        At Will: Animal Friendship, Charm Monster (for 24 hours, or until it is cast again), Druidcraft
        1/Day Each: Entangle, Pass without Trace
  bonus_actions:
    Tree Stride:
      "{It} steps between two trees that are at least Large and at most 60 feet apart, teleporting from within 5 feet of
      one to an empty space within 5 feet of the other."

Goblin Minion:
  size: Small
  type: fey
  subtype: goblinoid
  alignment: chaotic neutral
  noun: goblin
  ac: 12
  initiative: 2
  hit_dice: 2d6
  speed: 30 ft.
  stats: [8, 15, 10, 10, 8, 8]
  skills: {Stealth: 6}
  gear: Daggers (3)
  senses: darkvision 60 ft.
  passive: 9
  languages: Common, Goblin
  cr: 1/8
  actions:
    Dagger: {to_hit: 4, reach: 5, range: 20/60, damage: 1d4 + 2 piercing}
  bonus_actions:
    Nimble Escape: {phrase: Nimble Escape}

Goblin Warrior:
  size: Small
  type: fey
  subtype: goblinoid
  alignment: chaotic neutral
  noun: goblin
  ac: 15
  initiative: 2
  hit_dice: 3d6
  speed: 30 ft.
  stats: [8, 15, 10, 10, 8, 8]
  skills: {Stealth: 6}
  gear: Leather Armor, Scimitar, Shield, Shortbow
  senses: darkvision 60 ft.
  passive: 9
  languages: Common, Goblin
  cr: 1/4
  actions:
    Scimitar:
      to_hit: 4
      reach: 5
      damage: 1d6 + 2 slashing
      rider: {phrase: more with advantage, damage: 1d4 slashing}
    Shortbow:
      to_hit: 4
      range: 80/320
      damage: 1d6 + 2 piercing
      rider: {phrase: more with advantage, damage: 1d4 piercing}
  bonus_actions:
    Nimble Escape: {phrase: Nimble Escape}

Goblin Boss:
  size: Small
  type: fey
  subtype: goblinoid
  alignment: chaotic neutral
  noun: goblin
  ac: 17
  initiative: 2
  hit_dice: 6d6
  speed: 30 ft.
  stats: [10, 15, 10, 10, 8, 10]
  skills: {Stealth: 6}
  gear: Chain Shirt, Scimitar, Shield, Shortbow
  senses: darkvision 60 ft.
  passive: 9
  languages: Common, Goblin
  cr: 1
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Scimitar, action2: Shortbow}
    Scimitar:
      to_hit: 4
      reach: 5
      damage: 1d6 + 2 slashing
      rider: {phrase: more with advantage, damage: 1d4 slashing}
    Shortbow:
      to_hit: 4
      range: 80/320
      damage: 1d6 + 2 piercing
      rider: {phrase: more with advantage, damage: 1d4 piercing}
  bonus_actions:
    Nimble Escape: {phrase: Nimble Escape}
  reactions:
    Redirect Attack:
      "Trigger: {It} is the target of an attack roll by a creature in its sight. Response: {It} changes places with a
      Small or Medium ally within 5 feet, and the attack is made against that ally."

Hobgoblin Warrior:
  size: Medium
  type: fey
  subtype: goblinoid
  alignment: lawful evil
  noun: hobgoblin
  ac: 18
  initiative: 3
  hit_dice: 2d8 + 2
  speed: 30 ft.
  stats: [13, 12, 12, 10, 10, 9]
  gear: Half Plate Armor, Longbow, Longsword, Shield
  senses: darkvision 60 ft.
  passive: 10
  languages: Common, Goblin
  cr: 1/2
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Longsword: {to_hit: 3, reach: 5, damage: 2d10 + 1 slashing}
    Longbow: {to_hit: 3, range: 150/600, damage: 1d8 + 1 piercing plus 3d4 poison}

Hobgoblin Captain:
  size: Medium
  type: fey
  subtype: goblinoid
  alignment: lawful evil
  noun: hobgoblin
  ac: 17
  initiative: 4
  hit_dice: 9d8 + 18
  speed: 30 ft.
  stats: [15, 14, 14, 12, 10, 13]
  gear: Greatsword, Half Plate Armor, Longbow
  senses: darkvision 60 ft.
  passive: 10
  languages: Common, Goblin
  cr: 3
  traits:
    Aura of Authority:
      "{It} and every ally in a 10-foot Emanation around it gain Advantage on attack rolls, and on saving throws too,
      unless {it} has the Incapacitated condition."
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Greatsword, action2: Longbow}
    Greatsword: {to_hit: 4, reach: 5, damage: 2d6 + 2 slashing plus 1d6 poison}
    Longbow: {to_hit: 4, range: 150/600, damage: 1d8 + 2 piercing plus 2d4 poison}

Satyr:
  size: Medium
  type: fey
  alignment: chaotic neutral
  ac: 13
  initiative: 3
  hit_dice: 7d8
  speed: 40 ft.
  stats: [12, 16, 11, 12, 10, 14]
  skills: {Perception: 2, Performance: 6, Stealth: 5}
  passive: 12
  languages: Common, Elvish, Sylvan
  cr: 1/2
  traits:
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Hooves:
      to_hit: 5
      reach: 5
      damage: 1d4 + 3 bludgeoning
      rider: {phrase: shoves, size: Medium, feet: 10}
    Mockery:
      save:
        ability: wis
        dc: 12
        targets: {phrase: one in sight, feet: 90}
        damage: 1d6 + 2 psychic

Sprite:
  size: Tiny
  type: fey
  alignment: neutral good
  ac: 15
  initiative: 4
  hit_dice: 4d4
  speed: 10 ft., fly 40 ft.
  stats: [3, 18, 10, 14, 13, 11]
  skills: {Perception: 3, Stealth: 8}
  passive: 13
  languages: Common, Elvish, Sylvan
  cr: 1/4
  actions:
    Needle Sword: {to_hit: 6, reach: 5, damage: 1d4 + 4 piercing}
    Enchanting Bow:
      to_hit: 6
      range: 40/160
      damage: 1 piercing
      rider: and the target has the Charmed condition until {it}'s next turn starts.
    Heart Sight:
      save:
        ability: cha
        dc: 10
        targets: one creature within 5 feet and in {it}'s sight (a Celestial, a Fiend, or an Undead always fails)
        failure: "{It} learns the target's alignment and what it is feeling."
    Invisibility: {phrase: turns invisible, spell: Invisibility, ability: Charisma}

Worg:
  size: Large
  type: fey
  alignment: neutral evil
  ac: 13
  initiative: 1
  hit_dice: 4d10 + 4
  speed: 50 ft.
  stats: [16, 13, 13, 7, 11, 8]
  skills: {Perception: 4}
  senses: darkvision 60 ft.
  passive: 14
  languages: Goblin, Worg
  cr: 1/2
  actions:
    Bite:
      to_hit: 5
      reach: 5
      damage: 1d8 + 3 piercing
      rider: and the next attack roll against the target has Advantage, if it comes before {it}'s next turn starts.
