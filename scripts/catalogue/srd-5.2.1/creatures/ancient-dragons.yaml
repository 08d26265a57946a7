# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Ancient Black Dragon:
  size: Gargantuan
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 22
  initiative: 16
  hit_dice: 21d20 + 147
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [27, 14, 25, 16, 15, 22]
  saves: {dex: 9, wis: 9}
  skills: {Perception: 16, Stealth: 9}
  immunities: acid
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 26
  languages: Common, Draconic
  cr: 21
  lair_xp: 41000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Amphibious: {phrase: Amphibious}
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack: {phrase: attacks or a spell, count: three, action: Rend, spell: Acid Arrow (level 4 version)}
    Rend: {to_hit: 15, reach: 15, damage: 2d8 + 8 slashing plus 2d8 acid}
    Acid Breath (Recharge 5–6):
      save: {ability: dex, dc: 22, area: 90 by 10 ft. line, damage: 15d8 acid, success: half}
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Charisma, dc: 21, to_hit: 13}
      spells:
        At Will: Acid Arrow (level 4 version), Detect Magic, Fear
        1/Day Each: Create Undead, Speak with Dead, Vitriolic Sphere (level 5 version)
  legendary_actions:
    Cloud of Insects:
      save:
        ability: dex
        dc: 21
        targets: {phrase: one in sight, feet: 120}
        damage: 6d10 poison
        failure: {phrase: breaks concentration}
      once_a_round: true
    Frightful Presence:
      text: {phrase: casts from its list, spell: Fear}
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}

Ancient Blue Dragon:
  size: Gargantuan
  type: dragon
  subtype: chromatic
  alignment: lawful evil
  noun: dragon
  ac: 22
  initiative: 14
  hit_dice: 26d20 + 208
  speed: 40 ft., burrow 40 ft., fly 80 ft.
  stats: [29, 10, 27, 18, 17, 25]
  saves: {dex: 7, wis: 10}
  skills: {Perception: 17, Stealth: 7}
  immunities: lightning
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 27
  languages: Common, Draconic
  cr: 23
  lair_xp: 62000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack: {phrase: attacks or a spell, count: three, action: Rend, spell: Shatter (level 3 version)}
    Rend: {to_hit: 16, reach: 15, damage: 2d8 + 9 slashing plus 2d10 lightning}
    Lightning Breath (Recharge 5–6):
      save: {ability: dex, dc: 23, area: 120 by 10 ft. line, damage: 16d10 lightning, success: half}
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 22}
      spells:
        At Will: Detect Magic, Invisibility, Mage Hand, Shatter (level 3 version)
        1/Day Each: Scrying, Sending
  legendary_actions:
    Cloaked Flight:
      text: {phrase: Cloaked Flight, spell: Invisibility}
      once_a_round: true
    Sonic Boom:
      text: {phrase: casts from its list, spell: Shatter (level 3 version)}
      once_a_round: true
    Tail Swipe: {phrase: attack, count: one, action: Rend}

Ancient Brass Dragon:
  size: Gargantuan
  type: dragon
  subtype: metallic
  alignment: chaotic good
  noun: dragon
  ac: 20
  initiative: 12
  hit_dice: 19d20 + 133
  speed: 40 ft., burrow 40 ft., fly 80 ft.
  stats: [27, 10, 25, 16, 15, 22]
  saves: {dex: 6, wis: 8}
  skills: {History: 9, Perception: 14, Persuasion: 12, Stealth: 6}
  immunities: fire
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 24
  languages: Common, Draconic
  cr: 20
  lair_xp: 33000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks, a breath or a spell
      count: three
      action: Rend
      action2: Sleep Breath
      spell: Scorching Ray (level 3 version)
    Rend: {to_hit: 14, reach: 15, damage: 2d10 + 8 slashing plus 2d6 fire}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 21, area: 90 by 5 ft. line, damage: 13d8 fire, success: half}
    Sleep Breath:
      save:
        ability: con
        dc: 21
        area: 90-foot cone
        failure: {phrase: sleep, feet: 5, time: 10 minutes}
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 20}
      spells:
        At Will:
          Detect Magic, Minor Illusion, Scorching Ray (level 3 version), Shapechange (into a Beast or a Humanoid; it gives no
          Temporary Hit Points, and lasts without them or Concentration), Speak with Animals
        1/Day Each: Control Weather, Detect Thoughts
  legendary_actions:
    Blazing Light: {phrase: casts from its list, spell: Scorching Ray (level 3 version)}
    Pounce: {phrase: Pounce, action: Rend}
    Scorching Sands:
      save:
        ability: dex
        dc: 20
        targets: {phrase: one in sight, feet: 120}
        damage: 8d8 fire
        failure: {phrase: halves speed}
      once_a_round: true

Ancient Bronze Dragon:
  size: Gargantuan
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 22
  initiative: 14
  hit_dice: 24d20 + 192
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [29, 10, 27, 18, 17, 25]
  saves: {dex: 7, wis: 10}
  skills: {Insight: 10, Perception: 17, Stealth: 7}
  immunities: lightning
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 27
  languages: Common, Draconic
  cr: 22
  lair_xp: 50000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Amphibious: {phrase: Amphibious}
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks, a breath or a spell
      count: three
      action: Rend
      action2: Repulsion Breath
      spell: Guiding Bolt (level 2 version)
    Rend: {to_hit: 16, reach: 15, damage: 2d8 + 9 slashing plus 2d8 lightning}
    Lightning Breath (Recharge 5–6):
      save: {ability: dex, dc: 23, area: 120 by 10 ft. line, damage: 15d10 lightning, success: half}
    Repulsion Breath:
      save:
        ability: str
        dc: 23
        area: 30-foot cone
        failure: {phrase: repels, feet: 60}
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Charisma, dc: 22, to_hit: 14}
      spells:
        At Will:
          Detect Magic, Guiding Bolt (level 2 version), Shapechange (into a Beast or a Humanoid; it gives no Temporary Hit Points,
          and lasts without them or Concentration), Speak with Animals, Thaumaturgy
        1/Day Each: Detect Thoughts, Control Water, Scrying, Water Breathing
  legendary_actions:
    Guiding Light: {phrase: casts from its list, spell: Guiding Bolt (level 2 version)}
    Pounce: {phrase: Pounce, action: Rend}
    Thunderclap:
      save:
        ability: con
        dc: 22
        targets: {phrase: sphere, feet: 20, feet2: 120}
        damage: 3d8 thunder
        failure: {phrase: deafens}

Ancient Copper Dragon:
  size: Gargantuan
  type: dragon
  subtype: metallic
  alignment: chaotic good
  noun: dragon
  ac: 21
  initiative: 15
  hit_dice: 21d20 + 147
  speed: 40 ft., climb 40 ft., fly 80 ft.
  stats: [27, 12, 25, 20, 17, 22]
  saves: {dex: 8, wis: 10}
  skills: {Deception: 13, Perception: 17, Stealth: 8}
  immunities: acid
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 27
  languages: Common, Draconic
  cr: 21
  lair_xp: 41000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks, a breath or a spell
      count: three
      action: Rend
      action2: Slowing Breath
      spell: Mind Spike (level 5 version)
    Rend: {to_hit: 15, reach: 15, damage: 2d10 + 8 slashing plus 2d8 acid}
    Acid Breath (Recharge 5–6):
      save: {ability: dex, dc: 22, area: 90 by 10 ft. line, damage: 14d8 acid, success: half}
    Slowing Breath:
      save:
        ability: con
        dc: 22
        area: 90-foot cone
        failure: {phrase: slows}
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 21}
      spells:
        At Will:
          Detect Magic, Mind Spike (level 5 version), Minor Illusion, Shapechange (into a Beast or a Humanoid; it gives no
          Temporary Hit Points, and lasts without them or Concentration)
        1/Day Each: Greater Restoration, Major Image, Project Image
  legendary_actions:
    Giggling Magic:
      save:
        ability: cha
        dc: 21
        targets: {phrase: one in sight, feet: 120}
        damage: 9d6 psychic
        failure: {phrase: giggles, die: 1d8}
      once_a_round: true
    Mind Jolt:
      text: {phrase: casts from its list, spell: Mind Spike (level 5 version)}
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}

Ancient Gold Dragon:
  size: Gargantuan
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 22
  initiative: 16
  hit_dice: 28d20 + 252
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [30, 14, 29, 18, 17, 28]
  saves: {dex: 9, wis: 10}
  skills: {Insight: 10, Perception: 17, Persuasion: 16, Stealth: 9}
  immunities: fire
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 27
  languages: Common, Draconic
  cr: 24
  lair_xp: 75000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Amphibious: {phrase: Amphibious}
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks, a breath or a spell
      count: three
      action: Rend
      spell: Guiding Bolt (level 4 version)
      action2: Weakening Breath
    Rend: {to_hit: 17, reach: 15, damage: 2d8 + 10 slashing plus 2d8 fire}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 24, area: 90-foot cone, damage: 13d10 fire, success: half}
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Charisma, dc: 24, to_hit: 16}
      spells:
        At Will:
          Detect Magic, Guiding Bolt (level 4 version), Shapechange (into a Beast or a Humanoid; it gives no Temporary Hit Points,
          and lasts without them or Concentration)
        1/Day Each: Flame Strike (level 6 version), Word of Recall, Zone of Truth
    Weakening Breath:
      save:
        ability: str
        dc: 24
        targets: {phrase: not yet weakened, feet: 90}
        failure: {phrase: weakens, roll: 1d10}
  legendary_actions:
    Banish:
      save:
        ability: cha
        dc: 24
        targets: {phrase: one in sight, feet: 120}
        damage: 7d6 force
        failure: {phrase: banishes, feet: 120}
      once_a_round: true
    Guiding Light: {phrase: casts from its list, spell: Guiding Bolt (level 4 version)}
    Pounce: {phrase: Pounce, action: Rend}

Ancient Green Dragon:
  size: Gargantuan
  type: dragon
  subtype: chromatic
  alignment: lawful evil
  noun: dragon
  ac: 21
  initiative: 15
  hit_dice: 23d20 + 161
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [27, 12, 25, 20, 17, 22]
  saves: {dex: 8, wis: 10}
  skills: {Deception: 13, Perception: 17, Persuasion: 13, Stealth: 8}
  immunities: poison
  condition_immunities: poisoned
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 27
  languages: Common, Draconic
  cr: 22
  lair_xp: 50000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Amphibious: {phrase: Amphibious}
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack: {phrase: attacks or a spell, count: three, action: Rend, spell: Mind Spike (level 5 version)}
    Rend: {to_hit: 15, reach: 15, damage: 2d8 + 8 slashing plus 3d6 poison}
    Poison Breath (Recharge 5–6):
      save: {ability: con, dc: 22, area: 90-foot cone, damage: 22d6 poison, success: half}
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 21}
      spells:
        At Will: Detect Magic, Mind Spike (level 5 version)
        1/Day Each: Geas, Modify Memory
  legendary_actions:
    Mind Invasion: {phrase: casts from its list, spell: Mind Spike (level 5 version)}
    Noxious Miasma:
      save:
        ability: con
        dc: 21
        targets: {phrase: sphere, feet: 30, feet2: 90}
        damage: 5d6 poison
        failure: {phrase: corrodes}
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}

Ancient Red Dragon:
  size: Gargantuan
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 22
  initiative: 14
  hit_dice: 26d20 + 234
  speed: 40 ft., climb 40 ft., fly 80 ft.
  stats: [30, 10, 29, 18, 15, 27]
  saves: {dex: 7, wis: 9}
  skills: {Perception: 16, Stealth: 7}
  immunities: fire
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 26
  languages: Common, Draconic
  cr: 24
  lair_xp: 75000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks or a spell
      count: three
      action: Rend
      spell: Scorching Ray (level 3 version)
    Rend: {to_hit: 17, reach: 15, damage: 2d8 + 10 slashing plus 3d6 fire}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 24, area: 90-foot cone, damage: 26d6 fire, success: half}
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Charisma, dc: 23, to_hit: 15}
      spells:
        At Will: Command (level 2 version), Detect Magic, Scorching Ray (level 3 version)
        1/Day Each: Fireball (level 6 version), Scrying
  legendary_actions:
    Commanding Presence:
      text: {phrase: casts from its list, spell: Command (level 2 version)}
      once_a_round: true
    Fiery Rays:
      text: {phrase: casts from its list, spell: Scorching Ray (level 3 version)}
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}

Ancient Silver Dragon:
  size: Gargantuan
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 22
  initiative: 14
  hit_dice: 24d20 + 216
  speed: 40 ft., fly 80 ft.
  stats: [30, 10, 29, 18, 15, 26]
  saves: {dex: 7, wis: 9}
  skills: {History: 11, Perception: 16, Stealth: 7}
  immunities: cold
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 26
  languages: Common, Draconic
  cr: 23
  lair_xp: 62000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks, a breath or a spell
      count: three
      action: Rend
      action2: Paralyzing Breath
      spell: Ice Knife (level 2 version)
    Rend: {to_hit: 17, reach: 15, damage: 2d8 + 10 slashing plus 2d8 cold}
    Cold Breath (Recharge 5–6):
      save: {ability: con, dc: 24, area: 90-foot cone, damage: 15d8 cold, success: half}
    Paralyzing Breath:
      save:
        ability: con
        dc: 24
        area: 90-foot cone
        failure: {phrase: paralyzes slowly}
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Charisma, dc: 23, to_hit: 15}
      spells:
        At Will:
          Detect Magic, Hold Monster, Ice Knife (level 2 version), Shapechange (into a Beast or a Humanoid; it gives no Temporary
          Hit Points, and lasts without them or Concentration)
        1/Day Each: Control Weather, Ice Storm (level 7 version), Teleport, Zone of Truth
  legendary_actions:
    Chill:
      text: {phrase: casts from its list, spell: Hold Monster}
      once_a_round: true
    Cold Gale:
      save:
        ability: dex
        dc: 23
        area: 60 by 10 ft. line
        damage: 4d6 cold
        failure: {phrase: blows away, feet: 30}
        success: half
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}

Ancient White Dragon:
  size: Gargantuan
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 20
  initiative: 12
  hit_dice: 18d20 + 144
  speed: 40 ft., burrow 40 ft., fly 80 ft., swim 40 ft.
  stats: [26, 10, 26, 10, 13, 18]
  saves: {dex: 6, wis: 7}
  skills: {Perception: 13, Stealth: 6}
  immunities: cold
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 23
  languages: Common, Draconic
  cr: 20
  lair_xp: 33000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Ice Walk: {phrase: Ice Walk}
    Legendary Resistance (4/Day, or 5/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack: {phrase: attacks, count: three, action: Rend}
    Rend: {to_hit: 14, reach: 15, damage: 2d8 + 8 slashing plus 2d6 cold}
    Cold Breath (Recharge 5–6):
      save: {ability: con, dc: 22, area: 90-foot cone, damage: 14d8 cold, success: half}
  legendary_actions:
    Freezing Burst:
      save:
        ability: con
        dc: 20
        targets: {phrase: sphere, feet: 30, feet2: 120}
        damage: 4d6 cold
        failure: {phrase: freezes}
      once_a_round: true
    Frightful Presence:
      text: {phrase: casts without materials, spell: Fear, ability: Charisma, dc: 18}
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}
