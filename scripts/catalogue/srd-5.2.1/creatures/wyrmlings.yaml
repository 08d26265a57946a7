# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Black Dragon Wyrmling:
  size: Medium
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 17
  initiative: 4
  hit_dice: 6d8 + 6
  speed: 30 ft., fly 60 ft., swim 30 ft.
  stats: [15, 14, 13, 10, 11, 13]
  saves: {dex: 4, wis: 2}
  skills: {Perception: 4, Stealth: 4}
  immunities: acid
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 14
  languages: Draconic
  cr: 2
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 4, reach: 5, damage: 1d6 + 2 slashing plus 1d4 acid}
    Acid Breath (Recharge 5–6):
      save: {ability: dex, dc: 11, area: 15 by 5 ft. line, damage: 5d8 acid, success: half}

Blue Dragon Wyrmling:
  size: Medium
  type: dragon
  subtype: chromatic
  alignment: lawful evil
  noun: dragon
  ac: 17
  initiative: 2
  hit_dice: 10d8 + 20
  speed: 30 ft., burrow 15 ft., fly 60 ft.
  stats: [17, 10, 15, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immunities: lightning
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 14
  languages: Draconic
  cr: 3
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 5, reach: 5, damage: 1d10 + 3 slashing plus 1d6 lightning}
    Lightning Breath (Recharge 5–6):
      save: {ability: dex, dc: 12, area: 30 by 5 ft. line, damage: 6d6 lightning, success: half}

Brass Dragon Wyrmling:
  size: Medium
  type: dragon
  subtype: metallic
  alignment: chaotic good
  ac: 15
  initiative: 2
  hit_dice: 4d8 + 4
  speed: 30 ft., burrow 15 ft., fly 60 ft.
  stats: [15, 10, 13, 10, 11, 13]
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immunities: fire
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 14
  languages: Draconic
  cr: 1
  actions:
    Rend: {to_hit: 4, reach: 5, damage: 1d10 + 2 slashing}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 11, area: 20 by 5 ft. line, damage: 4d6 fire, success: half}
    Sleep Breath:
      save:
        ability: con
        dc: 11
        area: 15-foot cone
        failure: {phrase: sleep, feet: 5, time: 1 minute}

Bronze Dragon Wyrmling:
  size: Medium
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 15
  initiative: 2
  hit_dice: 6d8 + 12
  speed: 30 ft., fly 60 ft., swim 30 ft.
  stats: [17, 10, 15, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immunities: lightning
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 14
  languages: Draconic
  cr: 2
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 5, reach: 5, damage: 1d10 + 3 slashing}
    Lightning Breath (Recharge 5–6):
      save: {ability: dex, dc: 12, area: 40 by 5 ft. line, damage: 3d10 lightning, success: half}
    Repulsion Breath:
      save:
        ability: str
        dc: 12
        area: 30-foot cone
        failure: {phrase: repels, feet: 30}

Copper Dragon Wyrmling:
  size: Medium
  type: dragon
  subtype: metallic
  alignment: chaotic good
  ac: 16
  initiative: 3
  hit_dice: 4d8 + 4
  speed: 30 ft., climb 30 ft., fly 60 ft.
  stats: [15, 12, 13, 14, 11, 13]
  saves: {dex: 3, wis: 2}
  skills: {Perception: 4, Stealth: 3}
  immunities: acid
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 14
  languages: Draconic
  cr: 1
  actions:
    Rend: {to_hit: 4, reach: 5, damage: 1d10 + 2 slashing}
    Acid Breath (Recharge 5–6):
      save: {ability: dex, dc: 11, area: 20 by 5 ft. line, damage: 4d8 acid, success: half}
    Slowing Breath:
      save:
        ability: con
        dc: 11
        area: 15-foot cone
        failure: {phrase: slows}

Gold Dragon Wyrmling:
  size: Medium
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 17
  initiative: 4
  hit_dice: 8d8 + 24
  speed: 30 ft., fly 60 ft., swim 30 ft.
  stats: [19, 14, 17, 14, 11, 16]
  saves: {dex: 4, wis: 2}
  skills: {Perception: 4, Stealth: 4}
  immunities: fire
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 14
  languages: Draconic
  cr: 3
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 6, reach: 5, damage: 1d10 + 4 slashing}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 13, area: 15-foot cone, damage: 4d10 fire, success: half}
    Weakening Breath:
      save:
        ability: str
        dc: 13
        targets: {phrase: not yet weakened, feet: 15}
        failure: {phrase: weakens, roll: 1d4}

Green Dragon Wyrmling:
  size: Medium
  type: dragon
  subtype: chromatic
  alignment: lawful evil
  noun: dragon
  ac: 17
  initiative: 3
  hit_dice: 7d8 + 7
  speed: 30 ft., fly 60 ft., swim 30 ft.
  stats: [15, 12, 13, 14, 11, 13]
  saves: {dex: 3, wis: 2}
  skills: {Perception: 4, Stealth: 3}
  immunities: poison
  condition_immunities: poisoned
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 14
  languages: Draconic
  cr: 2
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 4, reach: 5, damage: 1d10 + 2 slashing plus 1d6 poison}
    Poison Breath (Recharge 5–6):
      save: {ability: con, dc: 11, area: 15-foot cone, damage: 6d6 poison, success: half}

Red Dragon Wyrmling:
  size: Medium
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 17
  initiative: 2
  hit_dice: 10d8 + 30
  speed: 30 ft., climb 30 ft., fly 60 ft.
  stats: [19, 10, 17, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immunities: fire
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 14
  languages: Draconic
  cr: 4
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 6, reach: 5, damage: 1d10 + 4 slashing plus 1d6 fire}
    Fire Breath (Recharge 5–6):
      save: {ability: dex, dc: 13, area: 15-foot cone, damage: 7d6 fire, success: half}

Silver Dragon Wyrmling:
  size: Medium
  type: dragon
  subtype: metallic
  alignment: lawful good
  noun: dragon
  ac: 17
  initiative: 2
  hit_dice: 6d8 + 18
  speed: 30 ft., fly 60 ft.
  stats: [19, 10, 17, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immunities: cold
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 14
  languages: Draconic
  cr: 2
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 6, reach: 5, damage: 1d10 + 4 piercing}
    Cold Breath (Recharge 5–6):
      save: {ability: con, dc: 13, area: 15-foot cone, damage: 4d8 cold, success: half}
    Paralyzing Breath:
      save:
        ability: con
        dc: 13
        area: 15-foot cone
        failure: {phrase: paralyzes slowly}

White Dragon Wyrmling:
  size: Medium
  type: dragon
  subtype: chromatic
  alignment: chaotic evil
  noun: dragon
  ac: 16
  initiative: 2
  hit_dice: 5d8 + 10
  speed: 30 ft., burrow 15 ft., fly 60 ft., swim 30 ft.
  stats: [14, 10, 14, 5, 10, 11]
  saves: {dex: 2, wis: 2}
  skills: {Perception: 4, Stealth: 2}
  immunities: cold
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 14
  languages: Draconic
  cr: 2
  traits:
    Ice Walk: {phrase: Ice Walk}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 4, reach: 5, damage: 1d8 + 2 slashing plus 1d4 cold}
    Cold Breath (Recharge 5–6):
      save: {ability: con, dc: 12, area: 15-foot cone, damage: 5d8 cold, success: half}
