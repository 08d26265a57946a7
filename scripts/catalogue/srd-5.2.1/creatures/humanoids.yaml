# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Assassin:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 16
  initiative: 10
  hit_dice: 15d8 + 30
  speed: 30 ft.
  stats: [11, 18, 14, 16, 11, 10]
  saves: {dex: 7, int: 6}
  skills: {Acrobatics: 7, Perception: 6, Stealth: 10}
  resistances: poison
  gear: Light Crossbow, Shortsword, Studded Leather Armor
  passive: 16
  languages: Common, Thieves' Cant
  cr: 8
  traits:
    Evasion:
      When a Dexterity saving throw would halve damage, {it} takes none on a success and half on a failure, unless it has the
      Incapacitated condition.
  actions:
    Multiattack: {phrase: attacks of two kinds, count: three, action: Shortsword, action2: Light Crossbow}
    Shortsword:
      to_hit: 7
      reach: 5
      damage: 1d6 + 4 piercing plus 5d6 poison
      rider: {phrase: poisons for a round}
    Light Crossbow: {to_hit: 7, range: 80/320, damage: 1d8 + 4 piercing plus 6d6 poison}
  bonus_actions:
    Cunning Action: {phrase: Cunning Action}

Bandit:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 12
  initiative: 1
  hit_dice: 2d8 + 2
  speed: 30 ft.
  stats: [11, 12, 12, 10, 10, 10]
  gear: Leather Armor, Light Crossbow, Scimitar
  passive: 10
  languages: Common, Thieves' Cant
  cr: 1/8
  actions:
    Scimitar: {to_hit: 3, reach: 5, damage: 1d6 + 1 slashing}
    Light Crossbow: {to_hit: 3, range: 80/320, damage: 1d8 + 1 piercing}

Bandit Captain:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  noun: bandit
  ac: 15
  initiative: 3
  hit_dice: 8d8 + 16
  speed: 30 ft.
  stats: [15, 16, 14, 14, 11, 14]
  saves: {str: 4, dex: 5, wis: 2}
  skills: {Athletics: 4, Deception: 4}
  gear: Pistol, Scimitar, Studded Leather Armor
  passive: 10
  languages: Common, Thieves' Cant
  cr: 2
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Scimitar, action2: Pistol}
    Scimitar: {to_hit: 5, reach: 5, damage: 1d6 + 3 slashing}
    Pistol: {to_hit: 5, range: 30/90, damage: 1d10 + 3 piercing}
  reactions:
    Parry: {phrase: Parry, bonus: 2}

Berserker:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 13
  initiative: 1
  hit_dice: 9d8 + 27
  speed: 30 ft.
  stats: [16, 12, 17, 9, 11, 9]
  gear: Greataxe, Hide Armor
  passive: 10
  languages: Common
  cr: 2
  traits:
    Bloodied Frenzy: As long as it is Bloodied, {it} gains Advantage on attack rolls, and on saving throws too.
  actions:
    Greataxe: {to_hit: 5, reach: 5, damage: 1d12 + 3 slashing}

Commoner:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 10
  initiative: 0
  hit_dice: 1d8
  speed: 30 ft.
  stats: [10, 10, 10, 10, 10, 10]
  gear: Club
  passive: 10
  languages: Common
  cr: 0
  traits:
    Training: The GM picks one skill. {It} is proficient in it, and its checks with it have Advantage.
  actions:
    Club: {to_hit: 2, reach: 5, damage: 1d4 bludgeoning}

Cultist:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 12
  initiative: 1
  hit_dice: 2d8
  speed: 30 ft.
  stats: [11, 12, 10, 10, 11, 10]
  saves: {wis: 2}
  skills: {Deception: 2, Religion: 2}
  gear: Leather Armor, Sickle
  passive: 10
  languages: Common
  cr: 1/8
  actions:
    Ritual Sickle: {to_hit: 3, reach: 5, damage: 1d4 + 1 slashing plus 1 necrotic}

Cultist Fanatic:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  noun: cultist
  ac: 13
  initiative: 2
  hit_dice: 8d8 + 8
  speed: 30 ft.
  stats: [11, 14, 12, 10, 14, 13]
  saves: {wis: 4}
  skills: {Deception: 3, Persuasion: 3, Religion: 2}
  gear: Holy Symbol, Leather Armor
  passive: 12
  languages: Common
  cr: 2
  actions:
    Pact Blade: {to_hit: 4, reach: 5, damage: 1d8 + 2 slashing plus 2d6 necrotic}
    Spellcasting:
      text: "{It} casts one of these spells. Its spellcasting ability is Wisdom (spell save DC 12, +4 to hit with spell attacks)."
      spells:
        At Will: Light, Thaumaturgy
        2/Day: Command
        1/Day: Hold Person
  bonus_actions:
    Spiritual Weapon (2/Day): {phrase: casts, spell: Spiritual Weapon}

Druid:
  size: Medium or Small
  type: humanoid
  subtype: druid
  alignment: neutral
  ac: 13
  initiative: 1
  hit_dice: 8d8 + 8
  speed: 30 ft.
  stats: [10, 12, 13, 12, 16, 11]
  skills: {Medicine: 5, Nature: 3, Perception: 5}
  gear: Studded Leather Armor
  passive: 15
  languages: Common, Druidic, Sylvan
  cr: 2
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Vine Staff, action2: Verdant Wisp}
    Vine Staff: {to_hit: 5, reach: 5, damage: 1d8 + 3 bludgeoning plus 1d4 poison}
    Verdant Wisp: {to_hit: 5, range: 90, damage: 3d6 radiant}
    Spellcasting:
      text: {phrase: spellcasting, ability: Wisdom, dc: 13}
      spells:
        At Will: Druidcraft, Speak with Animals
        2/Day Each: Entangle, Thunderwave
        1/Day Each: Animal Messenger, Longstrider, Moonbeam

Gladiator:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 16
  initiative: 5
  hit_dice: 15d8 + 45
  speed: 30 ft.
  stats: [18, 15, 16, 10, 12, 15]
  saves: {str: 7, dex: 5, con: 6, wis: 4}
  skills: {Athletics: 10, Performance: 5}
  gear: Shield, Spears (3), Studded Leather Armor
  passive: 11
  languages: Common
  cr: 5
  actions:
    Multiattack: {phrase: attacks or an action, count: three, action: Spear, action2: Shield Bash}
    Spear: {to_hit: 7, reach: 5, range: 20/60, damage: 2d6 + 4 piercing}
    Shield Bash:
      save:
        ability: str
        dc: 15
        targets: {phrase: one in sight, feet: 5}
        damage: 2d4 + 4 bludgeoning
        failure: {phrase: knocks prone, size: Medium}
  reactions:
    Parry: {phrase: Parry, bonus: 3}

Guard:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 16
  initiative: 1
  hit_dice: 2d8 + 2
  speed: 30 ft.
  stats: [13, 12, 12, 10, 11, 10]
  skills: {Perception: 2}
  gear: Chain Shirt, Shield, Spear
  passive: 12
  languages: Common
  cr: 1/8
  actions:
    Spear: {to_hit: 3, reach: 5, range: 20/60, damage: 1d6 + 1 piercing}

Guard Captain:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  noun: guard
  ac: 18
  initiative: 4
  hit_dice: 10d8 + 30
  speed: 30 ft.
  stats: [18, 14, 16, 12, 14, 13]
  skills: {Athletics: 6, Perception: 4}
  gear: Breastplate, Javelins (6), Longsword, Shield
  passive: 14
  languages: Common
  cr: 4
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Javelin, action2: Longsword}
    Javelin: {to_hit: 6, reach: 5, range: 30/120, damage: 3d6 + 4 piercing}
    Longsword: {to_hit: 6, reach: 5, damage: 2d10 + 4 slashing}

Knight:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 18
  initiative: 0
  hit_dice: 8d8 + 16
  speed: 30 ft.
  stats: [16, 11, 14, 11, 11, 15]
  saves: {con: 4, wis: 2}
  condition_immunities: frightened
  gear: Greatsword, Heavy Crossbow, Plate Armor
  passive: 10
  languages: Common plus one other language
  cr: 3
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Greatsword, action2: Heavy Crossbow}
    Greatsword: {to_hit: 5, reach: 5, damage: 2d6 + 3 slashing plus 1d8 radiant}
    Heavy Crossbow: {to_hit: 2, range: 100/400, damage: 2d10 piercing plus 1d8 radiant}
  reactions:
    Parry: {phrase: Parry, bonus: 2}

Mage:
  size: Medium or Small
  type: humanoid
  subtype: wizard
  alignment: neutral
  ac: 15
  initiative: 2
  hit_dice: 18d8
  speed: 30 ft.
  stats: [9, 14, 11, 17, 12, 11]
  saves: {int: 6, wis: 4}
  skills: {Arcana: 6, History: 6, Perception: 4}
  gear: Wand
  passive: 14
  languages: Common plus three other languages
  cr: 6
  actions:
    Multiattack: {phrase: attacks, count: three, action: Arcane Burst}
    Arcane Burst: {to_hit: 6, reach: 5, range: 120, damage: 3d8 + 3 force}
    Spellcasting:
      text: {phrase: spellcasting, ability: Intelligence, dc: 14}
      spells:
        At Will: Detect Magic, Light, Mage Armor (counted in its AC), Mage Hand, Prestidigitation
        2/Day Each: Fireball (level 4 version), Invisibility
        1/Day Each: Cone of Cold, Fly
  bonus_actions:
    Misty Step (3/Day): {phrase: casts, spell: Misty Step}
  reactions:
    Protective Magic (3/Day): {phrase: Protective Magic, spell: Counterspell, spell2: Shield}

Archmage:
  size: Medium or Small
  type: humanoid
  subtype: wizard
  alignment: neutral
  ac: 17
  initiative: 7
  hit_dice: 31d8 + 31
  speed: 30 ft.
  stats: [10, 14, 12, 20, 15, 16]
  saves: {int: 9, wis: 6}
  skills: {Arcana: 13, History: 9, Perception: 6}
  immunities: psychic
  condition_immunities: charmed (with *mind blank*)
  gear: Wand
  passive: 16
  languages: Common plus five other languages
  cr: 12
  xp: 8000
  traits:
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks, count: four, action: Arcane Burst}
    Arcane Burst: {to_hit: 9, reach: 5, range: 150, damage: 4d10 + 5 force}
    Spellcasting:
      text: {phrase: spellcasting, ability: Intelligence, dc: 17}
      spells:
        At Will:
          Detect Magic, Detect Thoughts, Disguise Self, Invisibility, Light, Mage Armor (counted in its AC), Mage Hand,
          Prestidigitation
        2/Day Each: Fly, Lightning Bolt (level 7 version)
        1/Day Each: Cone of Cold (level 9 version), Mind Blank (already cast), Scrying, Teleport
  bonus_actions:
    Misty Step (3/Day): {phrase: casts, spell: Misty Step}
  reactions:
    Protective Magic (3/Day): {phrase: Protective Magic, spell: Counterspell, spell2: Shield}

Noble:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 15
  initiative: 1
  hit_dice: 2d8
  speed: 30 ft.
  stats: [11, 12, 11, 12, 14, 16]
  skills: {Deception: 5, Insight: 4, Persuasion: 5}
  gear: Breastplate, Rapier
  passive: 12
  languages: Common plus two other languages
  cr: 1/8
  actions:
    Rapier: {to_hit: 3, reach: 5, damage: 1d8 + 1 piercing}
  reactions:
    Parry: {phrase: Parry, bonus: 2}

Pirate:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 14
  initiative: 5
  hit_dice: 6d8 + 6
  speed: 30 ft.
  stats: [10, 16, 12, 8, 12, 14]
  saves: {dex: 5, cha: 4}
  gear: Daggers (6), Leather Armor
  passive: 11
  languages: Common plus one other language
  cr: 1
  actions:
    Multiattack: {phrase: attacks or an action, count: two, action: Dagger, action2: Enthralling Panache}
    Dagger: {to_hit: 5, reach: 5, range: 20/60, damage: 1d4 + 3 piercing}
    Enthralling Panache:
      save:
        ability: wis
        dc: 12
        targets: {phrase: one in sight, feet: 30}
        failure: {phrase: charms}

Pirate Captain:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  noun: pirate
  ac: 17
  initiative: 7
  hit_dice: 13d8 + 26
  speed: 30 ft.
  stats: [10, 18, 14, 10, 14, 17]
  saves: {str: 3, dex: 7, wis: 5, cha: 6}
  skills: {Acrobatics: 7, Perception: 5}
  gear: Pistol, Rapier
  passive: 15
  languages: Common plus one other language
  cr: 6
  actions:
    Multiattack: {phrase: attacks of two kinds, count: three, action: Rapier, action2: Pistol}
    Rapier:
      to_hit: 7
      reach: 5
      damage: 2d8 + 4 piercing
      rider: and {it}'s next attack roll this turn has Advantage.
    Pistol: {to_hit: 7, range: 30/90, damage: 2d10 + 4 piercing}
  bonus_actions:
    Captain's Charm:
      save:
        ability: wis
        dc: 14
        targets: {phrase: one in sight, feet: 30}
        failure: {phrase: charms}
  reactions:
    Riposte:
      "Trigger: A melee attack roll hits {it} while it holds a weapon. Response: {It} gains a +3 bonus to its AC for that
      attack. If it now misses and the attacker is in range, {it} makes one Rapier attack against it."

Priest Acolyte:
  size: Medium or Small
  type: humanoid
  subtype: cleric
  alignment: neutral
  noun: priest
  ac: 13
  initiative: 0
  hit_dice: 2d8 + 2
  speed: 30 ft.
  stats: [14, 10, 12, 10, 14, 11]
  skills: {Medicine: 4, Religion: 2}
  gear: Chain Shirt, Holy Symbol, Mace
  passive: 12
  languages: Common
  cr: 1/4
  actions:
    Mace: {to_hit: 4, reach: 5, damage: 1d6 + 2 bludgeoning plus 1d4 radiant}
    Radiant Flame: {to_hit: 4, range: 60, damage: 2d6 radiant}
    Spellcasting:
      text: "{It} casts one of these spells. Its spellcasting ability is Wisdom."
      spells:
        At Will: Light, Thaumaturgy
  bonus_actions:
    Divine Aid (1/Day): {phrase: casts one of three, spell: Bless, spell2: Healing Word, spell3: Sanctuary}

Priest:
  size: Medium or Small
  type: humanoid
  subtype: cleric
  alignment: neutral
  ac: 13
  initiative: 0
  hit_dice: 7d8 + 7
  speed: 30 ft.
  stats: [16, 10, 12, 13, 16, 13]
  skills: {Medicine: 7, Perception: 5, Religion: 5}
  gear: Chain Shirt, Holy Symbol, Mace
  passive: 15
  languages: Common plus one other language
  cr: 2
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Mace, action2: Radiant Flame}
    Mace: {to_hit: 5, reach: 5, damage: 1d6 + 3 bludgeoning plus 2d4 radiant}
    Radiant Flame: {to_hit: 5, range: 60, damage: 2d10 radiant}
    Spellcasting:
      text: {phrase: spellcasting, ability: Wisdom, dc: 13}
      spells:
        At Will: Light, Thaumaturgy
        1/Day: Spirit Guardians
  bonus_actions:
    Divine Aid (3/Day):
      phrase: casts one of four
      spell: Bless
      spell2: Dispel Magic
      spell3: Healing Word
      spell4: Lesser Restoration

Scout:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 13
  initiative: 2
  hit_dice: 3d8 + 3
  speed: 30 ft.
  stats: [11, 14, 12, 11, 13, 11]
  skills: {Nature: 4, Perception: 5, Stealth: 6, Survival: 5}
  gear: Leather Armor, Longbow, Shortsword
  passive: 15
  languages: Common plus one other language
  cr: 1/2
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Shortsword, action2: Longbow}
    Shortsword: {to_hit: 4, reach: 5, damage: 1d6 + 2 piercing}
    Longbow: {to_hit: 4, range: 150/600, damage: 1d8 + 2 piercing}

Spy:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 12
  initiative: 4
  hit_dice: 6d8
  speed: 30 ft., climb 30 ft.
  stats: [10, 15, 10, 12, 14, 16]
  skills: {Deception: 5, Insight: 4, Investigation: 5, Perception: 6, Sleight of Hand: 4, Stealth: 6}
  gear: Hand Crossbow, Shortsword, Thieves' Tools
  passive: 16
  languages: Common plus one other language
  cr: 1
  actions:
    Shortsword: {to_hit: 4, reach: 5, damage: 1d6 + 2 piercing plus 2d6 poison}
    Hand Crossbow: {to_hit: 4, range: 30/120, damage: 1d6 + 2 piercing plus 2d6 poison}
  bonus_actions:
    Cunning Action: {phrase: Cunning Action}

Tough:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  ac: 12
  initiative: 1
  hit_dice: 5d8 + 10
  speed: 30 ft.
  stats: [15, 12, 14, 10, 10, 11]
  gear: Heavy Crossbow, Leather Armor, Mace
  passive: 10
  languages: Common
  cr: 1/2
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Mace: {to_hit: 4, reach: 5, damage: 1d6 + 2 bludgeoning}
    Heavy Crossbow: {to_hit: 3, range: 100/400, damage: 1d10 + 1 piercing}

Tough Boss:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  noun: tough
  ac: 16
  initiative: 2
  hit_dice: 11d8 + 33
  speed: 30 ft.
  stats: [17, 14, 16, 11, 10, 11]
  saves: {str: 5, con: 5, cha: 2}
  gear: Chain Mail, Heavy Crossbow, Warhammer
  passive: 10
  languages: Common plus one other language
  cr: 4
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Warhammer, action2: Heavy Crossbow}
    Warhammer:
      to_hit: 5
      reach: 5
      damage: 2d8 + 3 bludgeoning
      rider: {phrase: shoves, size: Large, feet: 10}
    Heavy Crossbow: {to_hit: 4, range: 100/400, damage: 2d10 + 2 piercing}

Vampire Familiar:
  size: Medium or Small
  type: humanoid
  alignment: neutral evil
  noun: familiar
  ac: 15
  initiative: 5
  hit_dice: 10d8 + 20
  speed: 30 ft., climb 30 ft.
  stats: [17, 16, 15, 10, 10, 14]
  saves: {dex: 5, wis: 2}
  skills: {Perception: 4, Persuasion: 4, Stealth: 7}
  resistances: necrotic
  condition_immunities: charmed (except from its vampire master)
  gear: Daggers (10)
  senses: darkvision 60 ft.
  passive: 14
  languages: Common plus one other language
  cr: 3
  traits:
    Vampiric Connection: "{It}'s vampire master can speak to it telepathically and use its senses, from anywhere on the same plane."
  actions:
    Multiattack: {phrase: attacks, count: two, action: Umbral Dagger}
    Umbral Dagger:
      to_hit: 5
      reach: 5
      range: 20/60
      damage: 1d4 + 3 piercing plus 3d4 necrotic
      rider: {phrase: knocks out}
  bonus_actions:
    Deathless Agility: {phrase: Deathless Agility}

Warrior Infantry:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  noun: warrior
  ac: 13
  initiative: 0
  hit_dice: 2d8
  speed: 30 ft.
  stats: [13, 11, 11, 8, 11, 8]
  gear: Chain Shirt, Spear
  passive: 10
  languages: Common
  cr: 1/8
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Spear: {to_hit: 3, reach: 5, range: 20/60, damage: 1d6 + 1 piercing}

Warrior Veteran:
  size: Medium or Small
  type: humanoid
  alignment: neutral
  noun: warrior
  ac: 17
  initiative: 3
  hit_dice: 10d8 + 20
  speed: 30 ft.
  stats: [16, 13, 14, 10, 11, 10]
  skills: {Athletics: 5, Perception: 2}
  gear: Greatsword, Heavy Crossbow, Splint Armor
  passive: 12
  languages: Common plus one other language
  cr: 3
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Greatsword, action2: Heavy Crossbow}
    Greatsword: {to_hit: 5, reach: 5, damage: 2d6 + 3 slashing}
    Heavy Crossbow: {to_hit: 3, range: 100/400, damage: 2d10 + 1 piercing}
  reactions:
    Parry: {phrase: Parry, bonus: 2}
