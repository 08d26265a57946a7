# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Cloud Giant:
  size: Huge
  type: giant
  alignment: neutral
  noun: giant
  ac: 14
  initiative: 4
  hit_dice: 16d12 + 96
  speed: 40 ft., fly 20 ft. (hover)
  stats: [27, 10, 22, 12, 16, 16]
  saves: {con: 10, wis: 7}
  skills: {Insight: 7, Perception: 11}
  passive: 21
  languages: Common, Giant
  cr: 9
  actions:
    Multiattack:
      "{It} makes two attacks, each with Thunderous Mace or Thundercloud. It can replace one of them with Spellcasting to
      cast *Fog Cloud*."
    Thunderous Mace: {to_hit: 12, reach: 10, damage: 3d8 + 8 bludgeoning plus 2d6 thunder}
    Thundercloud:
      to_hit: 12
      range: 240
      damage: 3d6 + 8 thunder
      rider: and the target has the Incapacitated condition until its next turn ends.
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Charisma, dc: 15}
      spells:
        At Will: Detect Magic, Fog Cloud, Light
        1/Day Each: Control Weather, Gaseous Form, Telekinesis
  bonus_actions:
    Misty Step: {phrase: casts, spell: Misty Step}

Ettin:
  size: Large
  type: giant
  alignment: chaotic evil
  ac: 12
  initiative: -1
  hit_dice: 10d10 + 30
  speed: 40 ft.
  stats: [21, 8, 17, 6, 10, 8]
  skills: {Perception: 4}
  condition_immunities: blinded, charmed, deafened, frightened, stunned, unconscious
  gear: Battleaxe, Morningstar
  senses: darkvision 60 ft.
  passive: 14
  languages: Giant
  cr: 4
  actions:
    Multiattack: {phrase: one attack and another, count: one, action: Battleaxe, action2: Morningstar}
    Battleaxe:
      to_hit: 7
      reach: 5
      damage: 2d8 + 5 slashing
      rider: {phrase: knocks prone, size: Large}
    Morningstar:
      to_hit: 7
      reach: 5
      damage: 2d8 + 5 piercing
      rider: and the target's next attack roll has Disadvantage, if it comes before the target's next turn ends.

Fire Giant:
  size: Huge
  type: giant
  alignment: lawful evil
  noun: giant
  ac: 18
  initiative: 3
  hit_dice: 13d12 + 78
  speed: 30 ft.
  stats: [25, 9, 23, 10, 14, 13]
  saves: {dex: 3, con: 10, cha: 5}
  skills: {Athletics: 11, Perception: 6}
  immunities: fire
  passive: 16
  languages: Giant
  cr: 9
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Flame Sword, action2: Hammer Throw}
    Flame Sword: {to_hit: 11, reach: 10, damage: 4d6 + 7 slashing plus 3d6 fire}
    Hammer Throw:
      to_hit: 11
      range: 60/240
      damage: 3d10 + 7 bludgeoning plus 1d8 fire
      rider:
        and the target is shoved up to 15 feet directly away. Its next attack roll has Disadvantage, if it comes before the
        target's next turn ends.

Frost Giant:
  size: Huge
  type: giant
  alignment: neutral evil
  noun: giant
  ac: 15
  initiative: 2
  hit_dice: 13d12 + 65
  speed: 40 ft.
  stats: [23, 9, 21, 9, 10, 12]
  saves: {con: 8, wis: 3, cha: 4}
  skills: {Athletics: 9, Perception: 3}
  immunities: cold
  passive: 13
  languages: Giant
  cr: 8
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Frost Axe, action2: Great Bow}
    Frost Axe: {to_hit: 9, reach: 10, damage: 2d12 + 6 slashing plus 2d8 cold}
    Great Bow:
      to_hit: 9
      range: 150/600
      damage: 2d10 + 6 piercing plus 2d6 cold
      rider: and the target's Speed is 10 feet lower until its next turn ends.
  bonus_actions:
    War Cry (Recharge 5–6):
      "{It} chooses itself or one creature that sees or hears it. That creature gains [2d10 + 5] Temporary Hit
      Points, and its attack rolls have Advantage until {it}'s next turn starts."

Hill Giant:
  size: Huge
  type: giant
  alignment: chaotic evil
  noun: giant
  ac: 13
  initiative: 2
  hit_dice: 10d12 + 40
  speed: 40 ft.
  stats: [21, 8, 19, 5, 9, 6]
  skills: {Perception: 2}
  passive: 12
  languages: Giant
  cr: 5
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Tree Club, action2: Trash Lob}
    Tree Club:
      to_hit: 8
      reach: 10
      damage: 3d8 + 5 bludgeoning
      rider: {phrase: knocks prone, size: Large}
    Trash Lob:
      to_hit: 8
      range: 60/240
      damage: 2d10 + 5 bludgeoning
      rider: {phrase: poisons through its turn}

Ogre:
  size: Large
  type: giant
  alignment: chaotic evil
  ac: 11
  initiative: -1
  hit_dice: 8d10 + 24
  speed: 40 ft.
  stats: [19, 8, 16, 5, 7, 7]
  gear: Greatclub, Javelins (3)
  senses: darkvision 60 ft.
  passive: 8
  languages: Common, Giant
  cr: 2
  actions:
    Greatclub: {to_hit: 6, reach: 5, damage: 2d8 + 4 bludgeoning}
    Javelin: {to_hit: 6, reach: 5, range: 30/120, damage: 2d6 + 4 piercing}

Stone Giant:
  size: Huge
  type: giant
  alignment: neutral
  noun: giant
  ac: 17
  initiative: 5
  hit_dice: 11d12 + 55
  speed: 40 ft.
  stats: [23, 15, 20, 10, 12, 9]
  saves: {dex: 5, con: 8, wis: 4}
  skills: {Athletics: 12, Perception: 4, Stealth: 5}
  senses: darkvision 60 ft.
  passive: 14
  languages: Giant
  cr: 7
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Stone Club, action2: Boulder}
    Stone Club: {to_hit: 9, reach: 15, damage: 3d10 + 6 bludgeoning}
    Boulder:
      to_hit: 9
      range: 60/240
      damage: 2d8 + 6 bludgeoning
      rider: {phrase: knocks prone, size: Large}
  reactions:
    Deflect Missile (Recharge 5–6):
      text:
        "Trigger: A ranged attack roll hits {it} and deals Bludgeoning, Piercing, or Slashing damage. Response: That damage is [1d10
        + 6] lower. If that brings it to 0, {it} can send the missile on."
      save:
        ability: dex
        dc: 17
        targets: {phrase: one in sight, feet: 60}
        damage: 1d10 + 6 force

Storm Giant:
  size: Huge
  type: giant
  alignment: chaotic good
  noun: giant
  ac: 16
  initiative: 7
  hit_dice: 20d12 + 100
  speed: 50 ft., fly 25 ft. (hover), swim 50 ft.
  stats: [29, 14, 20, 16, 20, 18]
  saves: {str: 14, con: 10, wis: 10, cha: 9}
  skills: {Arcana: 8, Athletics: 14, History: 8, Perception: 10}
  resistances: cold
  immunities: lightning, thunder
  senses: darkvision 120 ft., truesight 30 ft.
  passive: 20
  languages: Common, Giant
  cr: 13
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Storm Sword, action2: Thunderbolt}
    Storm Sword: {to_hit: 14, reach: 10, damage: 4d6 + 9 slashing plus 3d8 lightning}
    Thunderbolt:
      to_hit: 14
      range: 500
      damage: 2d12 + 9 lightning
      rider: and the target has the Blinded and Deafened conditions until {it}'s next turn starts.
    Lightning Storm (Recharge 5–6):
      save:
        ability: dex
        dc: 18
        targets: each creature in a 10-foot-radius Cylinder, 40 feet high, at a point within 500 feet and in {it}'s sight
        damage: 10d10 lightning
        success: half
    Spellcasting:
      text: {phrase: spellcasting without materials, ability: Wisdom, dc: 18}
      spells:
        At Will: Detect Magic, Light
        1/Day: Control Weather

Troll:
  size: Large
  type: giant
  alignment: chaotic evil
  ac: 15
  initiative: 1
  hit_dice: 9d10 + 45
  speed: 30 ft.
  stats: [18, 13, 20, 7, 9, 7]
  skills: {Perception: 5}
  senses: darkvision 60 ft.
  passive: 15
  languages: Giant
  cr: 5
  traits:
    Loathsome Limbs (4/Day):
      When a turn in which {it} took at least 15 Slashing damage ends with it Bloodied, a limb drops off in its
      space. That is a **Troll Limb**, which acts right after {it}. Each missing limb gives {it} 1 Exhaustion level, and all grow
      back when it next regains Hit Points.
    Regeneration: {phrase: troll regeneration, hit_points: 15}
  actions:
    Multiattack: {phrase: attacks, count: three, action: Rend}
    Rend: {to_hit: 7, reach: 10, damage: 2d6 + 4 slashing}
  bonus_actions:
    Charge: "{It} moves directly at an enemy in its sight, as far as half its Speed."

Troll Limb:
  size: Small
  type: giant
  alignment: chaotic evil
  noun: limb
  ac: 13
  initiative: 1
  hit_dice: 4d6
  speed: 20 ft.
  stats: [18, 12, 10, 1, 9, 1]
  senses: darkvision 60 ft.
  passive: 9
  cr: 1/2
  traits:
    Regeneration: {phrase: troll regeneration, hit_points: 5}
    Troll Spawn:
      "{It} somehow senses all that a whole troll would. If it lasts 24 hours, roll 1d12: a 12 grows it into a **Troll**,
      and anything else shrivels it."
  actions:
    Rend: {to_hit: 6, reach: 5, damage: 2d4 + 4 slashing}
