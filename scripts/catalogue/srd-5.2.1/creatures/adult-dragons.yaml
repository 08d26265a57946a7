# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Adult Black Dragon:
  size: Huge
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 19
  initiative: 12
  hit_dice: 17d12 + 85
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [23, 14, 21, 14, 13, 19]
  saves: {dex: 7, wis: 6}
  skills: {Perception: 11, Stealth: 7}
  immunities: acid
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 21
  languages: Common, Draconic
  cr: 14
  lair_xp: 13000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Amphibious: {phrase: Amphibious}
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack: {phrase: attacks or a spell, count: three, action: Rend, spell: Acid Arrow (level 3 version)}
    Rend: {to_hit: 11, reach: 10, damage: 2d6 + 6 slashing plus 1d8 acid}
    Acid Breath (Recharge 5–6):
      save: {ability: dex, dc: 18, area: 60 by 5 ft. line, damage: 12d8 acid, success: half}
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Charisma, dc: 17, to_hit: 9}
      spells:
        At Will: Acid Arrow (level 3 version), Detect Magic, Fear
        1/Day Each: Speak with Dead, Vitriolic Sphere
  legendary_actions:
    Cloud of Insects:
      save:
        ability: dex
        dc: 17
        targets: {phrase: one in sight, feet: 120}
        damage: 4d10 poison
        failure: {phrase: breaks concentration}
      once_a_round: true
    Frightful Presence:
      text: {phrase: casts from its list, spell: Fear}
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}

Adult Blue Dragon:
  size: Huge
  type: dragon
  subtype: chromatic
  alignment: lawful evil
  noun: dragon
  ac: 19
  initiative: 10
  hit_dice: 17d12 + 102
  speed: 40 ft., burrow 30 ft., fly 80 ft.
  stats: [25, 10, 23, 16, 15, 20]
  saves: {dex: 5, wis: 7}
  skills: {Perception: 12, Stealth: 5}
  immunities: lightning
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 22
  languages: Common, Draconic
  cr: 16
  lair_xp: 18000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack: {phrase: attacks or a spell, count: three, action: Rend, spell: Shatter}
    Rend: {to_hit: 12, reach: 10, damage: 2d8 + 7 slashing plus 1d10 lightning}
    Lightning Breath (Recharge 5–6):
      save: {ability: dex, dc: 19, area: 90 by 5 ft. line, damage: 11d10 lightning, success: half}
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 18}
      spells:
        At Will: Detect Magic, Invisibility, Mage Hand, Shatter
        1/Day Each: Scrying, Sending
  legendary_actions:
    Cloaked Flight:
      text: {phrase: Cloaked Flight, spell: Invisibility}
      once_a_round: true
    Sonic Boom:
      text: {phrase: casts from its list, spell: Shatter}
      once_a_round: true
    Tail Swipe: {phrase: attack, count: one, action: Rend}

Adult Brass Dragon:
  size: Huge
  type: dragon
  subtype: metallic
  alignment: chaotic good
  noun: dragon
  ac: 18
  initiative: 10
  hit_dice: 15d12 + 75
  speed: 40 ft., burrow 30 ft., fly 80 ft.
  stats: [23, 10, 21, 14, 13, 17]
  saves: {dex: 5, wis: 6}
  skills: {History: 7, Perception: 11, Persuasion: 8, Stealth: 5}
  immunities: fire
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 21
  languages: Common, Draconic
  cr: 13
  lair_xp: 11500
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks, a breath or a spell
      count: three
      action: Rend
      action2: Sleep Breath
      spell: Scorching Ray
    Rend: {to_hit: 11, reach: 10, damage: 2d10 + 6 slashing plus 1d8 fire}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 18, area: 60 by 5 ft. line, damage: 10d8 fire, success: half}
    Sleep Breath:
      save:
        ability: con
        dc: 18
        area: 60-foot cone
        failure: {phrase: sleep, feet: 5, time: 10 minutes}
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 16}
      spells:
        At Will:
          Detect Magic, Minor Illusion, Scorching Ray, Shapechange (into a Beast or a Humanoid; it gives no Temporary Hit Points,
          and lasts without them or Concentration), Speak with Animals
        1/Day Each: Detect Thoughts, Control Weather
  legendary_actions:
    Blazing Light: {phrase: casts from its list, spell: Scorching Ray}
    Pounce: {phrase: Pounce, action: Rend}
    Scorching Sands:
      save:
        ability: dex
        dc: 16
        targets: {phrase: one in sight, feet: 120}
        damage: 6d8 fire
        failure: {phrase: halves speed}
      once_a_round: true

Adult Bronze Dragon:
  size: Huge
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 18
  initiative: 10
  hit_dice: 17d12 + 102
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [25, 10, 23, 16, 15, 20]
  saves: {dex: 5, wis: 7}
  skills: {Insight: 7, Perception: 12, Stealth: 5}
  immunities: lightning
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 22
  languages: Common, Draconic
  cr: 15
  lair_xp: 15000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Amphibious: {phrase: Amphibious}
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks, a breath or a spell
      count: three
      action: Rend
      action2: Repulsion Breath
      spell: Guiding Bolt (level 2 version)
    Rend: {to_hit: 12, reach: 10, damage: 2d8 + 7 slashing plus 1d10 lightning}
    Lightning Breath (Recharge 5–6):
      save: {ability: dex, dc: 19, area: 90 by 5 ft. line, damage: 10d10 lightning, success: half}
    Repulsion Breath:
      save:
        ability: str
        dc: 19
        area: 30-foot cone
        failure: {phrase: repels, feet: 60}
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Charisma, dc: 17, to_hit: 10}
      spells:
        At Will:
          Detect Magic, Guiding Bolt (level 2 version), Shapechange (into a Beast or a Humanoid; it gives no Temporary Hit Points,
          and lasts without them or Concentration), Speak with Animals, Thaumaturgy
        1/Day Each: Detect Thoughts, Water Breathing
  legendary_actions:
    Guiding Light: {phrase: casts from its list, spell: Guiding Bolt (level 2 version)}
    Pounce: {phrase: Pounce, action: Rend}
    Thunderclap:
      save:
        ability: con
        dc: 17
        targets: {phrase: sphere, feet: 20, feet2: 90}
        damage: 3d6 thunder
        failure: {phrase: deafens}

Adult Copper Dragon:
  size: Huge
  type: dragon
  subtype: metallic
  alignment: chaotic good
  noun: dragon
  ac: 18
  initiative: 11
  hit_dice: 16d12 + 80
  speed: 40 ft., climb 40 ft., fly 80 ft.
  stats: [23, 12, 21, 18, 15, 18]
  saves: {dex: 6, wis: 7}
  skills: {Deception: 9, Perception: 12, Stealth: 6}
  immunities: acid
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 22
  languages: Common, Draconic
  cr: 14
  lair_xp: 13000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks, a breath or a spell
      count: three
      action: Rend
      action2: Slowing Breath
      spell: Mind Spike (level 4 version)
    Rend: {to_hit: 11, reach: 10, damage: 2d10 + 6 slashing plus 1d8 acid}
    Acid Breath (Recharge 5–6):
      save: {ability: dex, dc: 18, area: 60 by 5 ft. line, damage: 12d8 acid, success: half}
    Slowing Breath:
      save:
        ability: con
        dc: 18
        area: 60-foot cone
        failure: {phrase: slows}
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 17}
      spells:
        At Will:
          Detect Magic, Mind Spike (level 4 version), Minor Illusion, Shapechange (into a Beast or a Humanoid; it gives no
          Temporary Hit Points, and lasts without them or Concentration)
        1/Day Each: Greater Restoration, Major Image
  legendary_actions:
    Giggling Magic:
      save:
        ability: cha
        dc: 17
        targets: {phrase: one in sight, feet: 90}
        damage: 7d6 psychic
        failure: {phrase: giggles, die: 1d6}
      once_a_round: true
    Mind Jolt:
      text: {phrase: casts from its list, spell: Mind Spike (level 4 version)}
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}

Adult Gold Dragon:
  size: Huge
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 19
  initiative: 14
  hit_dice: 18d12 + 126
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [27, 14, 25, 16, 15, 24]
  saves: {dex: 8, wis: 8}
  skills: {Insight: 8, Perception: 14, Persuasion: 13, Stealth: 8}
  immunities: fire
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 24
  languages: Common, Draconic
  cr: 17
  lair_xp: 20000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Amphibious: {phrase: Amphibious}
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks, a breath or a spell
      count: three
      action: Rend
      spell: Guiding Bolt (level 2 version)
      action2: Weakening Breath
    Rend: {to_hit: 14, reach: 10, damage: 2d8 + 8 slashing plus 1d8 fire}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 21, area: 60-foot cone, damage: 12d10 fire, success: half}
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Charisma, dc: 21, to_hit: 13}
      spells:
        At Will:
          Detect Magic, Guiding Bolt (level 2 version), Shapechange (into a Beast or a Humanoid; it gives no Temporary Hit Points,
          and lasts without them or Concentration)
        1/Day Each: Flame Strike, Zone of Truth
    Weakening Breath:
      save:
        ability: str
        dc: 21
        targets: {phrase: not yet weakened, feet: 60}
        failure: {phrase: weakens, roll: 1d6}
  legendary_actions:
    Banish:
      save:
        ability: cha
        dc: 21
        targets: {phrase: one in sight, feet: 120}
        damage: 3d6 force
        failure: {phrase: banishes, feet: 120}
      once_a_round: true
    Guiding Light: {phrase: casts from its list, spell: Guiding Bolt (level 2 version)}
    Pounce: {phrase: Pounce, action: Rend}

Adult Green Dragon:
  size: Huge
  type: dragon
  subtype: chromatic
  alignment: lawful evil
  noun: dragon
  ac: 19
  initiative: 11
  hit_dice: 18d12 + 90
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [23, 12, 21, 18, 15, 18]
  saves: {dex: 6, wis: 7}
  skills: {Deception: 9, Perception: 12, Persuasion: 9, Stealth: 6}
  immunities: poison
  condition_immunities: poisoned
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 22
  languages: Common, Draconic
  cr: 15
  lair_xp: 15000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Amphibious: {phrase: Amphibious}
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack: {phrase: attacks or a spell, count: three, action: Rend, spell: Mind Spike (level 3 version)}
    Rend: {to_hit: 11, reach: 10, damage: 2d8 + 6 slashing plus 2d6 poison}
    Poison Breath (Recharge 5–6):
      save: {ability: con, dc: 18, area: 60-foot cone, damage: 16d6 poison, success: half}
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 17}
      spells:
        At Will: Detect Magic, Mind Spike (level 3 version)
        1/Day: Geas
  legendary_actions:
    Mind Invasion: {phrase: casts from its list, spell: Mind Spike (level 3 version)}
    Noxious Miasma:
      save:
        ability: con
        dc: 17
        targets: {phrase: sphere, feet: 20, feet2: 90}
        damage: 2d6 poison
        failure: {phrase: corrodes}
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}

Adult Red Dragon:
  size: Huge
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 19
  initiative: 12
  hit_dice: 19d12 + 133
  speed: 40 ft., climb 40 ft., fly 80 ft.
  stats: [27, 10, 25, 16, 13, 23]
  saves: {dex: 6, wis: 7}
  skills: {Perception: 13, Stealth: 6}
  immunities: fire
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 23
  languages: Common, Draconic
  cr: 17
  lair_xp: 20000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack: {phrase: attacks or a spell, count: three, action: Rend, spell: Scorching Ray}
    Rend: {to_hit: 14, reach: 10, damage: 1d10 + 8 slashing plus 2d4 fire}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 21, area: 60-foot cone, damage: 17d6 fire, success: half}
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Charisma, dc: 20, to_hit: 12}
      spells:
        At Will: Command (level 2 version), Detect Magic, Scorching Ray
        1/Day: Fireball
  legendary_actions:
    Commanding Presence:
      text: {phrase: casts from its list, spell: Command (level 2 version)}
      once_a_round: true
    Fiery Rays:
      text: {phrase: casts from its list, spell: Scorching Ray}
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}

Adult Silver Dragon:
  size: Huge
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 19
  initiative: 10
  hit_dice: 16d12 + 112
  speed: 40 ft., fly 80 ft.
  stats: [27, 10, 25, 16, 13, 22]
  saves: {dex: 5, wis: 6}
  skills: {History: 8, Perception: 11, Stealth: 5}
  immunities: cold
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 21
  languages: Common, Draconic
  cr: 16
  lair_xp: 18000
  legendary_uses: 3
  lair_uses: 4
  traits:
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack:
      phrase: attacks, a breath or a spell
      count: three
      action: Rend
      action2: Paralyzing Breath
      spell: Ice Knife
    Rend: {to_hit: 13, reach: 10, damage: 2d8 + 8 slashing plus 1d8 cold}
    Cold Breath (Recharge 5–6):
      save: {ability: con, dc: 20, area: 60-foot cone, damage: 12d8 cold, success: half}
    Paralyzing Breath:
      save:
        ability: con
        dc: 20
        area: 60-foot cone
        failure: {phrase: paralyzes slowly}
    Spellcasting:
      text: {phrase: spellcasting with attacks, ability: Charisma, dc: 19, to_hit: 11}
      spells:
        At Will:
          Detect Magic, Hold Monster, Ice Knife, Shapechange (into a Beast or a Humanoid; it gives no Temporary Hit Points, and
          lasts without them or Concentration)
        1/Day Each: Ice Storm (level 5 version), Zone of Truth
  legendary_actions:
    Chill:
      text: {phrase: casts from its list, spell: Hold Monster}
      once_a_round: true
    Cold Gale:
      save:
        ability: dex
        dc: 19
        area: 60 by 10 ft. line
        damage: 4d6 cold
        failure: {phrase: blows away, feet: 30}
        success: half
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}

Adult White Dragon:
  size: Huge
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 18
  initiative: 10
  hit_dice: 16d12 + 96
  speed: 40 ft., burrow 30 ft., fly 80 ft., swim 40 ft.
  stats: [22, 10, 22, 8, 12, 12]
  saves: {dex: 5, wis: 6}
  skills: {Perception: 11, Stealth: 5}
  immunities: cold
  senses: blindsight 60 ft., darkvision 120 ft.
  passive: 21
  languages: Common, Draconic
  cr: 13
  lair_xp: 11500
  legendary_uses: 3
  lair_uses: 4
  traits:
    Ice Walk: {phrase: Ice Walk}
    Legendary Resistance (3/Day, or 4/Day in Lair): {phrase: Legendary Resistance}
  actions:
    Multiattack: {phrase: attacks, count: three, action: Rend}
    Rend: {to_hit: 11, reach: 10, damage: 2d6 + 6 slashing plus 1d8 cold}
    Cold Breath (Recharge 5–6):
      save: {ability: con, dc: 19, area: 60-foot cone, damage: 12d8 cold, success: half}
  legendary_actions:
    Freezing Burst:
      save:
        ability: con
        dc: 14
        targets: {phrase: sphere, feet: 30, feet2: 120}
        damage: 2d6 cold
        failure: {phrase: freezes}
      once_a_round: true
    Frightful Presence:
      text: {phrase: casts without materials, spell: Fear, ability: Charisma, dc: 14}
      once_a_round: true
    Pounce: {phrase: Pounce, action: Rend}
