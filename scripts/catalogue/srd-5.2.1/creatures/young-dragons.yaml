# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Young Black Dragon:
  size: Large
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 18
  initiative: 5
  hit_dice: 15d10 + 45
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [19, 14, 17, 12, 11, 15]
  saves: {dex: 5, wis: 3}
  skills: {Perception: 6, Stealth: 5}
  immunities: acid
  senses: blindsight 30 ft., darkvision 120 ft.
  passive: 16
  languages: Common, Draconic
  cr: 7
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks, count: three, action: Rend}
    Rend: {to_hit: 7, reach: 10, damage: 2d4 + 4 slashing plus 1d6 acid}
    Acid Breath (Recharge 5–6):
      save: {ability: dex, dc: 14, area: 30 by 5 ft. line, damage: 14d6 acid, success: half}

Young Blue Dragon:
  size: Large
  type: dragon
  subtype: chromatic
  alignment: lawful evil
  noun: dragon
  ac: 18
  initiative: 4
  hit_dice: 16d10 + 64
  speed: 40 ft., burrow 20 ft., fly 80 ft.
  stats: [21, 10, 19, 14, 13, 17]
  saves: {dex: 4, wis: 5}
  skills: {Perception: 9, Stealth: 4}
  immunities: lightning
  senses: blindsight 30 ft., darkvision 120 ft.
  passive: 19
  languages: Common, Draconic
  cr: 9
  actions:
    Multiattack: {phrase: attacks, count: three, action: Rend}
    Rend: {to_hit: 9, reach: 10, damage: 2d6 + 5 slashing plus 1d10 lightning}
    Lightning Breath (Recharge 5–6):
      save: {ability: dex, dc: 16, area: 60 by 5 ft. line, damage: 10d10 lightning, success: half}

Young Brass Dragon:
  size: Large
  type: dragon
  subtype: metallic
  alignment: chaotic good
  noun: dragon
  ac: 17
  initiative: 3
  hit_dice: 13d10 + 39
  speed: 40 ft., burrow 20 ft., fly 80 ft.
  stats: [19, 10, 17, 12, 11, 15]
  saves: {dex: 3, wis: 3}
  skills: {Perception: 6, Persuasion: 5, Stealth: 3}
  immunities: fire
  senses: blindsight 30 ft., darkvision 120 ft.
  passive: 16
  languages: Common, Draconic
  cr: 6
  actions:
    Multiattack: "{It} makes three Rend attacks. It can replace two attacks with Sleep Breath."
    Rend: {to_hit: 7, reach: 10, damage: 2d10 + 4 slashing}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 14, area: 40 by 5 ft. line, damage: 11d6 fire, success: half}
    Sleep Breath:
      save:
        ability: con
        dc: 14
        area: 30-foot cone
        failure: {phrase: sleep, feet: 5, time: 1 minute}

Young Bronze Dragon:
  size: Large
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 17
  initiative: 3
  hit_dice: 15d10 + 60
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [21, 10, 19, 14, 13, 17]
  saves: {dex: 3, wis: 4}
  skills: {Insight: 4, Perception: 7, Stealth: 3}
  immunities: lightning
  senses: blindsight 30 ft., darkvision 120 ft.
  passive: 17
  languages: Common, Draconic
  cr: 8
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks or an action, count: three, action: Rend, action2: Repulsion Breath}
    Rend: {to_hit: 8, reach: 10, damage: 2d10 + 5 slashing}
    Lightning Breath (Recharge 5–6):
      save: {ability: dex, dc: 15, area: 60 by 5 ft. line, damage: 9d10 lightning, success: half}
    Repulsion Breath:
      save:
        ability: str
        dc: 15
        area: 30-foot cone
        failure: {phrase: repels, feet: 40}

Young Copper Dragon:
  size: Large
  type: dragon
  subtype: metallic
  alignment: chaotic good
  noun: dragon
  ac: 17
  initiative: 4
  hit_dice: 14d10 + 42
  speed: 40 ft., climb 40 ft., fly 80 ft.
  stats: [19, 12, 17, 16, 13, 15]
  saves: {dex: 4, wis: 4}
  skills: {Deception: 5, Perception: 7, Stealth: 4}
  immunities: acid
  senses: blindsight 30 ft., darkvision 120 ft.
  passive: 17
  languages: Common, Draconic
  cr: 7
  actions:
    Multiattack: {phrase: attacks or an action, count: three, action: Rend, action2: Slowing Breath}
    Rend: {to_hit: 7, reach: 10, damage: 2d10 + 4 slashing}
    Acid Breath (Recharge 5–6):
      save: {ability: dex, dc: 14, area: 40 by 5 ft. line, damage: 9d8 acid, success: half}
    Slowing Breath:
      save:
        ability: con
        dc: 14
        area: 30-foot cone
        failure: {phrase: slows}

Young Gold Dragon:
  size: Large
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 18
  initiative: 6
  hit_dice: 17d10 + 85
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [23, 14, 21, 16, 13, 20]
  saves: {dex: 6, wis: 5}
  skills: {Insight: 5, Perception: 9, Persuasion: 9, Stealth: 6}
  immunities: fire
  senses: blindsight 30 ft., darkvision 120 ft.
  passive: 19
  languages: Common, Draconic
  cr: 10
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks or an action, count: three, action: Rend, action2: Weakening Breath}
    Rend: {to_hit: 10, reach: 10, damage: 2d10 + 6 slashing}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 17, area: 30-foot cone, damage: 10d10 fire, success: half}
    Weakening Breath:
      save:
        ability: str
        dc: 17
        targets: {phrase: not yet weakened, feet: 30}
        failure: {phrase: weakens, roll: 1d6}

Young Green Dragon:
  size: Large
  type: dragon
  subtype: chromatic
  alignment: lawful evil
  noun: dragon
  ac: 18
  initiative: 4
  hit_dice: 16d10 + 48
  speed: 40 ft., fly 80 ft., swim 40 ft.
  stats: [19, 12, 17, 16, 13, 15]
  saves: {dex: 4, wis: 4}
  skills: {Deception: 5, Perception: 7, Stealth: 4}
  immunities: poison
  condition_immunities: poisoned
  senses: blindsight 30 ft., darkvision 120 ft.
  passive: 17
  languages: Common, Draconic
  cr: 8
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks, count: three, action: Rend}
    Rend: {to_hit: 7, reach: 10, damage: 2d6 + 4 slashing plus 2d6 poison}
    Poison Breath (Recharge 5–6):
      save: {ability: con, dc: 14, area: 30-foot cone, damage: 12d6 poison, success: half}

Young Red Dragon:
  size: Large
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 18
  initiative: 4
  hit_dice: 17d10 + 85
  speed: 40 ft., climb 40 ft., fly 80 ft.
  stats: [23, 10, 21, 14, 11, 19]
  saves: {dex: 4, wis: 4}
  skills: {Perception: 8, Stealth: 4}
  immunities: fire
  senses: blindsight 30 ft., darkvision 120 ft.
  passive: 18
  languages: Common, Draconic
  cr: 10
  actions:
    Multiattack: {phrase: attacks, count: three, action: Rend}
    Rend: {to_hit: 10, reach: 10, damage: 2d6 + 6 slashing plus 1d6 fire}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 17, area: 30-foot cone, damage: 16d6 fire, success: half}

Young Silver Dragon:
  size: Large
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 18
  initiative: 4
  hit_dice: 16d10 + 80
  speed: 40 ft., fly 80 ft.
  stats: [23, 10, 21, 14, 11, 19]
  saves: {dex: 4, wis: 4}
  skills: {History: 6, Perception: 8, Stealth: 4}
  immunities: cold
  senses: blindsight 30 ft., darkvision 120 ft.
  passive: 18
  languages: Common, Draconic
  cr: 9
  actions:
    Multiattack: {phrase: attacks or an action, count: three, action: Rend, action2: Paralyzing Breath}
    Rend: {to_hit: 10, reach: 10, damage: 2d8 + 6 slashing}
    Cold Breath (Recharge 5–6):
      save: {ability: con, dc: 17, area: 30-foot cone, damage: 11d8 cold, success: half}
    Paralyzing Breath:
      save:
        ability: con
        dc: 17
        area: 30-foot cone
        failure: {phrase: paralyzes slowly}

Young White Dragon:
  size: Large
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 17
  initiative: 3
  hit_dice: 13d10 + 52
  speed: 40 ft., burrow 20 ft., fly 80 ft., swim 40 ft.
  stats: [18, 10, 18, 6, 11, 12]
  saves: {dex: 3, wis: 3}
  skills: {Perception: 6, Stealth: 3}
  immunities: cold
  senses: blindsight 30 ft., darkvision 120 ft.
  passive: 16
  languages: Common, Draconic
  cr: 6
  traits:
    Ice Walk: {phrase: Ice Walk}
  actions:
    Multiattack: {phrase: attacks, count: three, action: Rend}
    Rend: {to_hit: 7, reach: 10, damage: 2d4 + 4 slashing plus 1d4 cold}
    Cold Breath (Recharge 5–6):
      save: {ability: con, dc: 15, area: 30-foot cone, damage: 9d8 cold, success: half}
