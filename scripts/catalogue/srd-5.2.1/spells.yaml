# The figures of the spells of the SRD 5.2.1, by Wizards of the Coast LLC, under CC BY 4.0. See NOTICE.md.
# What each does in a fight is model-labelled from its text, at its lowest level. A spell that offers a choice has its
# first damaging option. The keys are those of ../spells.ts.

Acid Arrow:
  {
    level: 2,
    range: 90,
    classes: [wizard],
    attack: ranged,
    damage: 4d4 acid,
    later: 2d4 acid,
    higher: 1d4,
    later_higher: 1d4,
  }
Acid Splash:
  {
    level: 0,
    range: 60,
    classes: [sorcerer, wizard],
    shape: sphere,
    radius: 5,
    save: dex,
    on_save: none,
    damage: 1d6 acid,
    higher: 1d6,
  }
Animal Friendship:
  {level: 1, range: 30, classes: [bard, druid, ranger], save: wis, conditions: charmed, types: beast, higher: 1 target}
Antimagic Field: {level: 8, classes: [cleric, wizard], shape: emanation, radius: 10}
Arcane Hand:
  {level: 5, range: 120, classes: [sorcerer, wizard], attack: melee, damage: 5d8 force, lasting: true, higher: 2d8}
Arcane Sword:
  {level: 7, range: 90, classes: [bard, wizard], attack: melee, damage: 4d12 force, adds_modifier: true, lasting: true}
Banishment:
  {
    level: 4,
    range: 30,
    classes: [cleric, paladin, sorcerer, warlock, wizard],
    save: cha,
    fate: banished,
    higher: 1 target,
  }
Befuddlement: {level: 8, range: 150, classes: [bard, druid, warlock, wizard], save: int, damage: 10d12 psychic}
Black Tentacles:
  {
    level: 4,
    range: 90,
    classes: [wizard],
    shape: square,
    side: 20,
    save: str,
    on_save: none,
    damage: 3d6 bludgeoning,
    conditions: restrained,
    lasting: true,
  }
Blade Barrier:
  {level: 6, range: 90, classes: [cleric], shape: wall, length: 100, save: dex, damage: 6d10 force, lasting: true}
Blight: {level: 4, range: 30, classes: [druid, sorcerer, warlock, wizard], save: con, damage: 8d8 necrotic, higher: 1d8}
Blindness/Deafness:
  {level: 2, range: 120, classes: [bard, cleric, sorcerer, wizard], save: con, conditions: blinded, higher: 1 target}
Burning Hands:
  {level: 1, classes: [sorcerer, wizard], shape: cone, length: 15, save: dex, damage: 3d6 fire, higher: 1d6}
Call Lightning:
  {
    level: 3,
    range: 120,
    classes: [druid],
    shape: sphere,
    radius: 5,
    save: dex,
    damage: 3d10 lightning,
    lasting: true,
    higher: 1d10,
  }
Calm Emotions: {level: 2, range: 60, classes: [bard, cleric], shape: sphere, radius: 20, save: cha, types: humanoid}
Chain Lightning:
  {level: 6, range: 150, classes: [sorcerer, wizard], targets: 4, save: dex, damage: 10d8 lightning, higher: 1 target}
Charm Monster:
  {
    level: 4,
    range: 30,
    classes: [bard, druid, sorcerer, warlock, wizard],
    save: wis,
    conditions: charmed,
    higher: 1 target,
  }
Charm Person:
  {
    level: 1,
    range: 30,
    classes: [bard, druid, sorcerer, warlock, wizard],
    save: wis,
    conditions: charmed,
    types: humanoid,
    higher: 1 target,
  }
Chill Touch:
  {level: 0, range: 5, classes: [sorcerer, warlock, wizard], attack: melee, damage: 1d10 necrotic, higher: 1d10}
Chromatic Orb: {level: 1, range: 90, classes: [sorcerer, wizard], attack: ranged, damage: 3d8, higher: 1d8}
Circle of Death:
  {
    level: 6,
    range: 150,
    classes: [sorcerer, warlock, wizard],
    shape: sphere,
    radius: 60,
    save: con,
    damage: 8d8 necrotic,
    higher: 2d8,
  }
Cloudkill:
  {
    level: 5,
    range: 120,
    classes: [sorcerer, wizard],
    shape: sphere,
    radius: 20,
    save: con,
    damage: 5d8 poison,
    lasting: true,
    higher: 1d8,
  }
Color Spray: {level: 1, classes: [bard, sorcerer, wizard], shape: cone, length: 15, save: con, conditions: blinded}
Command: {level: 1, range: 60, classes: [bard, cleric, paladin], save: wis, fate: delayed, higher: 1 target}
Cone of Cold:
  {level: 5, classes: [druid, sorcerer, wizard], shape: cone, length: 60, save: con, damage: 8d8 cold, higher: 1d8}
Confusion:
  {
    level: 4,
    range: 90,
    classes: [bard, druid, sorcerer, wizard],
    shape: sphere,
    radius: 10,
    save: wis,
    fate: controlled,
    higher: 5 feet,
  }
Conjure Animals:
  {
    level: 3,
    range: 60,
    classes: [druid, ranger],
    shape: sphere,
    radius: 10,
    save: dex,
    on_save: none,
    damage: 3d10 slashing,
    lasting: true,
    higher: 1d10,
  }
Conjure Celestial:
  {
    level: 7,
    range: 90,
    classes: [cleric],
    shape: cylinder,
    radius: 10,
    save: dex,
    damage: 6d12 radiant,
    lasting: true,
    higher: 1d12,
  }
Conjure Elemental:
  {
    level: 5,
    range: 60,
    classes: [druid, wizard],
    save: dex,
    on_save: none,
    damage: 8d8,
    conditions: restrained,
    higher: 1d8,
  }
Conjure Fey:
  {
    level: 6,
    range: 60,
    classes: [druid],
    attack: melee,
    damage: 3d12 psychic,
    adds_modifier: true,
    conditions: frightened,
    lasting: true,
    higher: 1d12,
  }
Conjure Minor Elementals:
  {level: 4, classes: [druid, wizard], follows: own hit, damage: 2d8, lasting: true, higher: 1d8}
Conjure Woodland Beings:
  {
    level: 4,
    classes: [druid, ranger],
    shape: emanation,
    radius: 10,
    save: wis,
    damage: 5d8 force,
    lasting: true,
    higher: 1d8,
  }
Contagion:
  {level: 5, range: 5, classes: [cleric, druid], save: con, on_save: none, damage: 11d8 necrotic, conditions: poisoned}
Control Water:
  {
    level: 4,
    range: 300,
    classes: [cleric, druid, wizard],
    shape: circle,
    radius: 25,
    save: str,
    damage: 2d8 bludgeoning,
    lasting: true,
  }
Darkness: {level: 2, range: 60, classes: [sorcerer, warlock, wizard], shape: sphere, radius: 15}
Daylight: {level: 3, range: 60, classes: [cleric, druid, paladin, ranger, sorcerer], shape: sphere, radius: 60}
Delayed Blast Fireball:
  {
    level: 7,
    range: 150,
    classes: [sorcerer, wizard],
    shape: sphere,
    radius: 20,
    save: dex,
    damage: 12d6 fire,
    higher: 1d6,
  }
Disintegrate:
  {level: 6, range: 60, classes: [sorcerer, wizard], save: dex, on_save: none, damage: 10d6 + 40 force, higher: 3d6}
Dissonant Whispers: {level: 1, range: 60, classes: [bard], save: wis, damage: 3d6 psychic, higher: 1d6}
Divine Favor: {level: 1, time: bonus action, classes: [paladin], follows: own hit, damage: 1d4 radiant, lasting: true}
Divine Smite: {level: 1, time: bonus action, classes: [paladin], follows: own hit, damage: 2d8 radiant, higher: 1d8}
Divine Word:
  {
    level: 7,
    time: bonus action,
    range: 30,
    classes: [cleric],
    shape: emanation,
    radius: 30,
    save: cha,
    conditions: [stunned, blinded, deafened],
    hit_point_limit: 30,
  }
Dominate Beast:
  {
    level: 4,
    range: 60,
    classes: [druid, ranger, sorcerer],
    save: wis,
    conditions: charmed,
    fate: controlled,
    types: beast,
  }
Dominate Monster:
  {level: 8, range: 60, classes: [bard, sorcerer, warlock, wizard], save: wis, conditions: charmed, fate: controlled}
Dominate Person:
  {
    level: 5,
    range: 60,
    classes: [bard, sorcerer, wizard],
    save: wis,
    conditions: charmed,
    fate: controlled,
    types: humanoid,
  }
Dragon's Breath:
  {
    level: 2,
    classes: [sorcerer, wizard],
    time: action,
    shape: cone,
    length: 15,
    save: dex,
    damage: 3d6,
    lasting: true,
    higher: 1d6,
  }
Dream: {level: 5, time: longer, classes: [bard, warlock, wizard], save: wis, on_save: none, damage: 3d6 psychic}
Earthquake:
  {
    level: 8,
    range: 500,
    classes: [cleric, druid, sorcerer],
    shape: circle,
    radius: 100,
    save: dex,
    conditions: prone,
    lasting: true,
  }
Eldritch Blast: {level: 0, range: 120, classes: [warlock], attack: ranged, damage: 1d10 force, higher: 1 ray}
Ensnaring Strike:
  {
    level: 1,
    time: bonus action,
    classes: [ranger],
    follows: own hit,
    save: str,
    on_save: none,
    damage: 1d6 piercing,
    conditions: restrained,
    higher: 1d6,
  }
Entangle: {level: 1, range: 90, classes: [druid, ranger], shape: square, side: 20, save: str, conditions: restrained}
Eyebite:
  {level: 6, classes: [bard, sorcerer, warlock, wizard], range: 60, save: wis, conditions: unconscious, lasting: true}
Faerie Fire: {level: 1, range: 60, classes: [bard, druid], shape: cube, side: 20, save: dex}
Faithful Hound: {level: 4, range: 30, classes: [wizard], save: dex, on_save: none, damage: 4d8 force, lasting: true}
Fear: {level: 3, classes: [bard, sorcerer, warlock, wizard], shape: cone, length: 30, save: wis, conditions: frightened}
Finger of Death: {level: 7, range: 60, classes: [sorcerer, warlock, wizard], save: con, damage: 7d8 + 30 necrotic}
Fireball:
  {
    level: 3,
    range: 150,
    classes: [sorcerer, wizard],
    shape: sphere,
    radius: 20,
    save: dex,
    damage: 8d6 fire,
    higher: 1d6,
  }
Fire Bolt: {level: 0, range: 120, classes: [sorcerer, wizard], attack: ranged, damage: 1d10 fire, higher: 1d10}
Fire Shield:
  {level: 4, classes: [druid, sorcerer, wizard], range: 5, damage: 2d8 fire, lasting: true, follows: being hit}
Fire Storm:
  {
    level: 7,
    range: 150,
    classes: [cleric, druid, sorcerer],
    shape: cube,
    side: 10,
    areas: 10,
    joined: true,
    save: dex,
    damage: 7d10 fire,
  }
Flame Blade:
  {
    level: 2,
    classes: [druid, sorcerer],
    time: action,
    range: 5,
    attack: melee,
    damage: 3d6 fire,
    adds_modifier: true,
    lasting: true,
    higher: 1d6,
  }
Flame Strike:
  {
    level: 5,
    range: 60,
    classes: [cleric],
    shape: cylinder,
    radius: 10,
    save: dex,
    damage: 5d6 fire plus 5d6 radiant,
    higher: 1d6 fire plus 1d6 radiant,
  }
Flaming Sphere:
  {
    level: 2,
    range: 60,
    classes: [druid, sorcerer, wizard],
    shape: sphere,
    radius: 5,
    save: dex,
    damage: 2d6 fire,
    lasting: true,
    higher: 1d6,
  }
Flesh to Stone: {level: 6, range: 60, classes: [druid, sorcerer, wizard], save: con, conditions: restrained}
Fog Cloud:
  {level: 1, range: 120, classes: [druid, ranger, sorcerer, wizard], shape: sphere, radius: 20, higher: 20 feet}
Forbiddance:
  {
    level: 6,
    time: longer,
    range: 5,
    classes: [cleric],
    shape: square,
    side: 200,
    damage: 5d10,
    types: [aberration, celestial, elemental, fey, fiend, undead],
    lasting: true,
  }
Forcecage: {level: 7, range: 100, classes: [bard, warlock, wizard], fate: trapped}
Freezing Sphere:
  {
    level: 6,
    range: 300,
    classes: [sorcerer, wizard],
    shape: sphere,
    radius: 60,
    save: con,
    damage: 10d6 cold,
    higher: 1d6,
  }
Geas:
  {
    level: 5,
    time: longer,
    range: 60,
    classes: [bard, cleric, druid, paladin, wizard],
    save: wis,
    on_save: none,
    damage: 5d10 psychic,
    conditions: charmed,
  }
Glyph of Warding:
  {
    level: 3,
    time: longer,
    range: 5,
    classes: [bard, cleric, wizard],
    shape: sphere,
    radius: 20,
    save: dex,
    damage: 5d8,
    higher: 1d8,
  }
Grease:
  {
    level: 1,
    range: 60,
    classes: [sorcerer, wizard],
    shape: square,
    side: 10,
    save: dex,
    conditions: prone,
    lasting: true,
  }
Guardian of Faith:
  {
    level: 4,
    range: 30,
    classes: [cleric],
    shape: emanation,
    radius: 10,
    targets: 3,
    save: dex,
    damage: 20 radiant,
    lasting: true,
  }
Guiding Bolt: {level: 1, range: 120, classes: [cleric], attack: ranged, damage: 4d6 radiant, higher: 1d6}
Gust of Wind:
  {level: 2, classes: [druid, ranger, sorcerer, wizard], shape: line, length: 60, width: 10, save: str, lasting: true}
Harm: {level: 6, range: 60, classes: [cleric], save: con, damage: 14d6 necrotic}
Heat Metal: {level: 2, range: 60, classes: [bard, druid], damage: 2d8 fire, lasting: true, higher: 1d8}
Hellish Rebuke: {level: 1, time: reaction, range: 60, classes: [warlock], save: dex, damage: 2d10 fire, higher: 1d10}
Hex:
  {level: 1, time: bonus action, range: 90, classes: [warlock], follows: own hit, damage: 1d6 necrotic, lasting: true}
Hideous Laughter:
  {
    level: 1,
    range: 30,
    classes: [bard, warlock, wizard],
    save: wis,
    conditions: [incapacitated, prone],
    higher: 1 target,
  }
Hold Monster:
  {level: 5, range: 90, classes: [bard, sorcerer, warlock, wizard], save: wis, conditions: paralyzed, higher: 1 target}
Hold Person:
  {
    level: 2,
    range: 60,
    classes: [bard, cleric, druid, sorcerer, warlock, wizard],
    save: wis,
    conditions: paralyzed,
    types: humanoid,
    higher: 1 target,
  }
Hunter's Mark:
  {level: 1, time: bonus action, range: 90, classes: [ranger], follows: own hit, damage: 1d6 force, lasting: true}
Hypnotic Pattern:
  {
    level: 3,
    range: 120,
    classes: [bard, sorcerer, warlock, wizard],
    shape: cube,
    side: 30,
    save: wis,
    conditions: [charmed, incapacitated],
  }
Ice Knife:
  {
    level: 1,
    range: 60,
    classes: [druid, sorcerer, wizard],
    attack: ranged,
    hit: 1d10 piercing,
    shape: sphere,
    radius: 5,
    save: dex,
    on_save: none,
    damage: 2d6 cold,
    higher: 1d6,
  }
Ice Storm:
  {
    level: 4,
    range: 300,
    classes: [druid, sorcerer, wizard],
    shape: cylinder,
    radius: 20,
    save: dex,
    damage: 2d10 bludgeoning plus 4d6 cold,
    higher: 1d10,
  }
Imprisonment: {level: 9, time: longer, range: 30, classes: [warlock, wizard], save: wis, fate: trapped}
Incendiary Cloud:
  {
    level: 8,
    range: 150,
    classes: [druid, sorcerer, wizard],
    shape: sphere,
    radius: 20,
    save: dex,
    damage: 10d8 fire,
    lasting: true,
  }
Inflict Wounds: {level: 1, range: 5, classes: [cleric], save: con, damage: 2d10 necrotic, higher: 1d10}
Insect Plague:
  {
    level: 5,
    range: 300,
    classes: [cleric, druid, sorcerer],
    shape: sphere,
    radius: 20,
    save: con,
    damage: 4d10 piercing,
    lasting: true,
    higher: 1d10,
  }
Irresistible Dance: {level: 6, range: 30, classes: [bard, wizard], save: wis, conditions: charmed, fate: delayed}
Lightning Bolt:
  {
    level: 3,
    classes: [sorcerer, wizard],
    shape: line,
    length: 100,
    width: 5,
    save: dex,
    damage: 8d6 lightning,
    higher: 1d6,
  }
Magic Missile: {level: 1, range: 120, classes: [sorcerer, wizard], rays: 3, damage: 1d4 + 1 force, higher: 1 ray}
Mass Suggestion:
  {
    level: 6,
    range: 60,
    classes: [bard, sorcerer, wizard],
    targets: 12,
    save: wis,
    conditions: charmed,
    fate: controlled,
  }
Maze: {level: 8, range: 60, classes: [wizard], fate: banished}
Meteor Swarm:
  {
    level: 9,
    range: 5280,
    classes: [sorcerer, wizard],
    shape: sphere,
    radius: 40,
    areas: 4,
    save: dex,
    damage: 20d6 fire plus 20d6 bludgeoning,
  }
Mind Spike: {level: 2, range: 120, classes: [sorcerer, warlock, wizard], save: wis, damage: 3d8 psychic, higher: 1d8}
Moonbeam:
  {
    level: 2,
    range: 120,
    classes: [druid],
    shape: cylinder,
    radius: 5,
    save: con,
    damage: 2d10 radiant,
    lasting: true,
    higher: 1d10,
  }
Phantasmal Force:
  {level: 2, range: 60, classes: [bard, sorcerer, wizard], save: int, on_save: none, damage: 2d8 psychic, lasting: true}
Phantasmal Killer:
  {level: 4, range: 120, classes: [bard, wizard], save: wis, damage: 4d10 psychic, lasting: true, higher: 1d10}
Plant Growth: {level: 3, range: 150, classes: [bard, druid, ranger], shape: sphere, radius: 100}
Poison Spray:
  {level: 0, range: 30, classes: [druid, sorcerer, warlock, wizard], attack: ranged, damage: 1d12 poison, higher: 1d12}
Polymorph: {level: 4, range: 60, classes: [bard, druid, sorcerer, wizard], save: wis, fate: transformed}
Power Word Kill:
  {
    level: 9,
    range: 60,
    classes: [bard, sorcerer, warlock, wizard],
    fate: killed,
    hit_point_limit: 100,
    damage: 12d12 psychic,
  }
Power Word Stun:
  {level: 8, range: 60, classes: [bard, sorcerer, warlock, wizard], conditions: stunned, hit_point_limit: 150}
Prismatic Spray: {level: 7, classes: [bard, sorcerer, wizard], shape: cone, length: 60, save: dex, damage: 12d6}
Prismatic Wall:
  {
    level: 9,
    range: 60,
    classes: [bard, wizard],
    shape: wall,
    length: 90,
    save: dex,
    conditions: [blinded, restrained],
    lasting: true,
    damage: [12d6 fire, 12d6 acid, 12d6 lightning, 12d6 poison, 12d6 cold],
  }
Produce Flame: {level: 0, classes: [druid], time: action, range: 60, attack: ranged, damage: 1d8 fire, higher: 1d8}
Ray of Frost: {level: 0, range: 60, classes: [sorcerer, wizard], attack: ranged, damage: 1d8 cold, higher: 1d8}
Ray of Sickness:
  {
    level: 1,
    range: 60,
    classes: [sorcerer, wizard],
    attack: ranged,
    damage: 2d8 poison,
    conditions: poisoned,
    higher: 1d8,
  }
Resilient Sphere: {level: 4, range: 30, classes: [wizard], save: dex, fate: trapped}
Reverse Gravity: {level: 7, range: 100, classes: [druid, sorcerer, wizard], shape: cylinder, radius: 50, save: dex}
Sacred Flame: {level: 0, range: 60, classes: [cleric], save: dex, on_save: none, damage: 1d8 radiant, higher: 1d8}
Scorching Ray:
  {level: 2, range: 120, classes: [sorcerer, wizard], attack: ranged, rays: 3, damage: 2d6 fire, higher: 1 ray}
Searing Smite:
  {
    level: 1,
    time: bonus action,
    classes: [paladin],
    follows: own hit,
    damage: 1d6 fire,
    later: 1d6 fire,
    higher: 1d6,
    later_higher: 1d6,
  }
Shatter:
  {
    level: 2,
    range: 60,
    classes: [bard, sorcerer, wizard],
    shape: sphere,
    radius: 10,
    save: con,
    damage: 3d8 thunder,
    higher: 1d8,
  }
Shining Smite: {level: 2, time: bonus action, classes: [paladin], follows: own hit, damage: 2d6 radiant, higher: 1d6}
Shocking Grasp: {level: 0, range: 5, classes: [sorcerer, wizard], attack: melee, damage: 1d8 lightning, higher: 1d8}
Silence: {level: 2, range: 120, classes: [bard, cleric, ranger], shape: sphere, radius: 20, conditions: deafened}
Sleep:
  {
    level: 1,
    range: 60,
    classes: [bard, sorcerer, wizard],
    shape: sphere,
    radius: 5,
    save: wis,
    conditions: [incapacitated, unconscious],
  }
Sleet Storm:
  {
    level: 3,
    range: 150,
    classes: [druid, sorcerer, wizard],
    shape: cylinder,
    radius: 20,
    save: dex,
    conditions: prone,
    lasting: true,
  }
Slow: {level: 3, range: 120, classes: [bard, sorcerer, wizard], shape: cube, side: 40, targets: 6, save: wis}
Sorcerous Burst: {level: 0, range: 120, classes: [sorcerer], attack: ranged, damage: 1d8, higher: 1d8}
Spike Growth:
  {level: 2, range: 150, classes: [druid, ranger], shape: sphere, radius: 20, damage: 2d4 piercing, lasting: true}
Spirit Guardians:
  {
    level: 3,
    classes: [cleric],
    shape: emanation,
    radius: 15,
    save: wis,
    damage: 3d8 radiant,
    lasting: true,
    higher: 1d8,
  }
Spiritual Weapon:
  {
    level: 2,
    time: bonus action,
    range: 60,
    classes: [cleric],
    attack: melee,
    damage: 1d8 force,
    adds_modifier: true,
    lasting: true,
    higher: 1d8,
  }
Starry Wisp: {level: 0, range: 60, classes: [bard, druid], attack: ranged, damage: 1d8 radiant, higher: 1d8}
Stinking Cloud:
  {
    level: 3,
    range: 90,
    classes: [bard, sorcerer, wizard],
    shape: sphere,
    radius: 20,
    save: con,
    conditions: poisoned,
    lasting: true,
  }
Storm of Vengeance:
  {
    level: 9,
    range: 5280,
    classes: [druid],
    shape: cylinder,
    radius: 300,
    save: con,
    on_save: none,
    damage: 2d6 thunder,
    conditions: deafened,
  }
Suggestion:
  {level: 2, range: 30, classes: [bard, sorcerer, warlock, wizard], save: wis, conditions: charmed, fate: controlled}
Sunbeam:
  {
    level: 6,
    classes: [cleric, druid, sorcerer, wizard],
    shape: line,
    length: 60,
    width: 5,
    save: con,
    damage: 6d8 radiant,
    conditions: blinded,
    lasting: true,
  }
Sunburst:
  {
    level: 8,
    range: 150,
    classes: [cleric, druid, sorcerer, wizard],
    shape: sphere,
    radius: 60,
    save: con,
    damage: 12d6 radiant,
    conditions: blinded,
  }
Symbol:
  {
    level: 7,
    time: longer,
    range: 5,
    classes: [bard, cleric, druid, wizard],
    shape: sphere,
    radius: 60,
    save: con,
    damage: 10d10 necrotic,
    lasting: true,
  }
Telekinesis: {level: 5, range: 60, classes: [sorcerer, wizard], save: str, conditions: restrained, lasting: true}
Thunderwave:
  {
    level: 1,
    classes: [bard, druid, sorcerer, wizard],
    shape: cube,
    side: 15,
    save: con,
    damage: 2d8 thunder,
    higher: 1d8,
  }
True Polymorph: {level: 9, range: 30, classes: [bard, warlock, wizard], save: wis, fate: transformed}
Tsunami:
  {
    level: 8,
    time: longer,
    range: 5280,
    classes: [druid],
    shape: wall,
    length: 300,
    save: str,
    damage: 6d10 bludgeoning,
    lasting: true,
  }
Vampiric Touch:
  {
    level: 3,
    classes: [sorcerer, warlock, wizard],
    range: 5,
    attack: melee,
    damage: 3d6 necrotic,
    lasting: true,
    higher: 1d6,
  }
Vicious Mockery: {level: 0, range: 60, classes: [bard], save: wis, on_save: none, damage: 1d6 psychic, higher: 1d6}
Vitriolic Sphere:
  {
    level: 4,
    range: 150,
    classes: [sorcerer, wizard],
    shape: sphere,
    radius: 20,
    save: dex,
    damage: 10d4 acid,
    later: 5d4 acid,
    higher: 2d4,
  }
Wall of Fire:
  {
    level: 4,
    range: 120,
    classes: [druid, sorcerer, wizard],
    shape: wall,
    length: 60,
    save: dex,
    damage: 5d8 fire,
    lasting: true,
    higher: 1d8,
  }
Wall of Ice:
  {level: 6, range: 120, classes: [wizard], shape: wall, length: 100, save: dex, damage: 10d6 cold, higher: 2d6}
Wall of Thorns:
  {
    level: 6,
    range: 120,
    classes: [druid],
    shape: wall,
    length: 60,
    save: dex,
    damage: 7d8 piercing,
    lasting: true,
    higher: 1d8,
  }
Web:
  {
    level: 2,
    range: 60,
    classes: [sorcerer, wizard],
    shape: cube,
    side: 20,
    save: dex,
    conditions: restrained,
    lasting: true,
  }
Weird:
  {
    level: 9,
    range: 120,
    classes: [warlock, wizard],
    shape: sphere,
    radius: 30,
    save: wis,
    damage: 10d10 psychic,
    conditions: frightened,
  }
Wind Wall: {level: 3, range: 120, classes: [druid, ranger], shape: wall, length: 50, save: str, damage: 4d8 bludgeoning}
Zone of Truth: {level: 2, range: 60, classes: [bard, cleric, paladin], shape: sphere, radius: 15, save: cha}

# These have no figures for a fight. They are listed so that a 2024 caster never gets a 2014 spell of the same name.
Aid: {level: 2, range: 30, classes: [bard, cleric, druid, paladin, ranger]}
Alarm: {level: 1, time: longer, range: 30, classes: [ranger, wizard]}
Alter Self: {level: 2, classes: [sorcerer, wizard]}
Animal Messenger: {level: 2, range: 30, classes: [bard, druid, ranger]}
Animal Shapes: {level: 8, range: 30, classes: [druid]}
Animate Dead: {level: 3, time: longer, range: 10, classes: [cleric, wizard]}
Animate Objects: {level: 5, range: 120, classes: [bard, sorcerer, wizard]}
Antilife Shell: {level: 5, classes: [druid]}
Antipathy/Sympathy: {level: 8, time: longer, range: 60, classes: [bard, druid, wizard]}
Arcane Eye: {level: 4, range: 30, classes: [wizard]}
Arcane Lock: {level: 2, range: 5, classes: [wizard]}
Arcanist's Magic Aura: {level: 2, range: 5, classes: [wizard]}
Astral Projection: {level: 9, time: longer, range: 10, classes: [cleric, warlock, wizard]}
Augury: {level: 2, time: longer, classes: [cleric, druid, wizard]}
Aura of Life: {level: 4, classes: [cleric, paladin]}
Awaken: {level: 5, time: longer, range: 5, classes: [bard, druid]}
Bane: {level: 1, range: 30, classes: [bard, cleric, warlock]}
Barkskin: {level: 2, time: bonus action, range: 5, classes: [druid, ranger]}
Beacon of Hope: {level: 3, range: 30, classes: [cleric]}
Bestow Curse: {level: 3, range: 5, classes: [bard, cleric, wizard]}
Bless: {level: 1, range: 30, classes: [cleric, paladin]}
Blink: {level: 3, classes: [sorcerer, wizard]}
Blur: {level: 2, classes: [sorcerer, wizard]}
Clairvoyance: {level: 3, time: longer, range: 5280, classes: [bard, cleric, sorcerer, wizard]}
Clone: {level: 8, time: longer, range: 5, classes: [wizard]}
Commune: {level: 5, time: longer, classes: [cleric]}
Commune with Nature: {level: 5, time: longer, classes: [druid, ranger]}
Comprehend Languages: {level: 1, classes: [bard, sorcerer, warlock, wizard]}
Compulsion: {level: 4, range: 30, classes: [bard]}
Contact Other Plane: {level: 5, time: longer, classes: [warlock, wizard]}
Contingency: {level: 6, time: longer, classes: [wizard]}
Continual Flame: {level: 2, range: 5, classes: [cleric, druid, wizard]}
Control Weather: {level: 8, time: longer, classes: [cleric, druid, wizard]}
Counterspell: {level: 3, time: reaction, range: 60, classes: [sorcerer, warlock, wizard]}
Create Food and Water: {level: 3, range: 30, classes: [cleric, paladin]}
Create or Destroy Water: {level: 1, range: 30, classes: [cleric, druid]}
Create Undead: {level: 6, time: longer, range: 10, classes: [cleric, warlock, wizard]}
Creation: {level: 5, time: longer, range: 30, classes: [sorcerer, wizard]}
Cure Wounds: {level: 1, range: 5, classes: [bard, cleric, druid, paladin, ranger]}
Dancing Lights: {level: 0, range: 120, classes: [bard, sorcerer, wizard]}
Darkvision: {level: 2, range: 5, classes: [druid, ranger, sorcerer, wizard]}
Death Ward: {level: 4, range: 5, classes: [cleric, paladin]}
Demiplane: {level: 8, range: 60, classes: [sorcerer, warlock, wizard]}
Detect Evil and Good: {level: 1, classes: [cleric, paladin]}
Detect Magic: {level: 1, classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]}
Detect Poison and Disease: {level: 1, classes: [cleric, druid, paladin, ranger]}
Detect Thoughts: {level: 2, classes: [bard, sorcerer, wizard]}
Dimension Door: {level: 4, range: 500, classes: [bard, sorcerer, warlock, wizard]}
Disguise Self: {level: 1, classes: [bard, sorcerer, wizard]}
Dispel Evil and Good: {level: 5, classes: [cleric, paladin]}
Dispel Magic: {level: 3, range: 120, classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]}
Divination: {level: 4, classes: [cleric, druid, wizard]}
Druidcraft: {level: 0, range: 30, classes: [druid]}
Elementalism: {level: 0, range: 30, classes: [druid, sorcerer, wizard]}
Enhance Ability: {level: 2, range: 5, classes: [bard, cleric, druid, ranger, sorcerer, wizard]}
Enlarge/Reduce: {level: 2, range: 30, classes: [bard, druid, sorcerer, wizard]}
Enthrall: {level: 2, range: 60, classes: [bard, warlock]}
Etherealness: {level: 7, classes: [bard, cleric, sorcerer, warlock, wizard]}
Expeditious Retreat: {level: 1, time: bonus action, classes: [sorcerer, warlock, wizard]}
Fabricate: {level: 4, time: longer, range: 120, classes: [wizard]}
False Life: {level: 1, classes: [sorcerer, wizard]}
Feather Fall: {level: 1, time: reaction, range: 60, classes: [bard, sorcerer, wizard]}
Find Familiar: {level: 1, time: longer, range: 10, classes: [wizard]}
Find Steed: {level: 2, range: 30, classes: [paladin]}
Find the Path: {level: 6, time: longer, classes: [bard, cleric, druid]}
Find Traps: {level: 2, range: 120, classes: [cleric, druid, ranger]}
Floating Disk: {level: 1, range: 30, classes: [wizard]}
Fly: {level: 3, range: 5, classes: [sorcerer, warlock, wizard]}
Foresight: {level: 9, time: longer, range: 5, classes: [bard, druid, warlock, wizard]}
Freedom of Movement: {level: 4, range: 5, classes: [bard, cleric, druid, ranger]}
Gaseous Form: {level: 3, range: 5, classes: [sorcerer, warlock, wizard]}
Gate: {level: 9, range: 60, classes: [cleric, sorcerer, warlock, wizard]}
Gentle Repose: {level: 2, range: 5, classes: [cleric, paladin, wizard]}
Giant Insect: {level: 4, range: 60, classes: [druid]}
Glibness: {level: 8, classes: [bard, warlock]}
Globe of Invulnerability: {level: 6, classes: [sorcerer, wizard]}
Goodberry: {level: 1, classes: [druid, ranger]}
Greater Invisibility: {level: 4, range: 5, classes: [bard, sorcerer, wizard]}
Greater Restoration: {level: 5, range: 5, classes: [bard, cleric, druid, paladin, ranger]}
Guards and Wards: {level: 6, time: longer, range: 5, classes: [bard, wizard]}
Guidance: {level: 0, range: 5, classes: [cleric, druid]}
Hallow: {level: 5, time: longer, range: 5, classes: [cleric]}
Hallucinatory Terrain: {level: 4, time: longer, range: 300, classes: [bard, druid, warlock, wizard]}
Haste: {level: 3, range: 30, classes: [sorcerer, wizard]}
Heal: {level: 6, range: 60, classes: [cleric, druid]}
Healing Word: {level: 1, time: bonus action, range: 60, classes: [bard, cleric, druid]}
Heroes' Feast: {level: 6, time: longer, classes: [bard, cleric, druid]}
Heroism: {level: 1, range: 5, classes: [bard, paladin]}
Holy Aura: {level: 8, classes: [cleric]}
Identify: {level: 1, time: longer, range: 5, classes: [bard, wizard]}
Illusory Script: {level: 1, time: longer, range: 5, classes: [bard, warlock, wizard]}
Instant Summons: {level: 6, time: longer, range: 5, classes: [wizard]}
Invisibility: {level: 2, range: 5, classes: [bard, sorcerer, warlock, wizard]}
Jump: {level: 1, time: bonus action, range: 5, classes: [druid, ranger, sorcerer, wizard]}
Knock: {level: 2, range: 60, classes: [bard, sorcerer, wizard]}
Legend Lore: {level: 5, time: longer, classes: [bard, cleric, wizard]}
Lesser Restoration: {level: 2, time: bonus action, range: 5, classes: [bard, cleric, druid, paladin, ranger]}
Levitate: {level: 2, range: 60, classes: [sorcerer, wizard]}
Light: {level: 0, range: 5, classes: [bard, cleric, sorcerer, wizard]}
Locate Animals or Plants: {level: 2, classes: [bard, druid, ranger]}
Locate Creature: {level: 4, classes: [bard, cleric, druid, paladin, ranger, wizard]}
Locate Object: {level: 2, classes: [bard, cleric, druid, paladin, ranger, wizard]}
Longstrider: {level: 1, range: 5, classes: [bard, druid, ranger, wizard]}
Mage Armor: {level: 1, range: 5, classes: [sorcerer, wizard]}
Mage Hand: {level: 0, range: 30, classes: [bard, sorcerer, warlock, wizard]}
Magic Circle: {level: 3, time: longer, range: 10, classes: [cleric, paladin, warlock, wizard]}
Magic Jar: {level: 6, time: longer, classes: [wizard]}
Magic Mouth: {level: 2, time: longer, range: 30, classes: [bard, wizard]}
Magic Weapon: {level: 2, time: bonus action, range: 5, classes: [paladin, ranger, sorcerer, wizard]}
Magnificent Mansion: {level: 7, time: longer, range: 300, classes: [bard, wizard]}
Major Image: {level: 3, range: 120, classes: [bard, sorcerer, warlock, wizard]}
Mass Cure Wounds: {level: 5, range: 60, classes: [bard, cleric, druid]}
Mass Heal: {level: 9, range: 60, classes: [cleric]}
Mass Healing Word: {level: 3, time: bonus action, range: 60, classes: [bard, cleric]}
Meld into Stone: {level: 3, range: 5, classes: [cleric, druid, ranger]}
Mending: {level: 0, time: longer, range: 5, classes: [bard, cleric, druid, sorcerer, wizard]}
Message: {level: 0, range: 120, classes: [bard, druid, sorcerer, wizard]}
Mind Blank: {level: 8, range: 5, classes: [bard, wizard]}
Minor Illusion: {level: 0, range: 30, classes: [bard, sorcerer, warlock, wizard]}
Mirage Arcane: {level: 7, time: longer, classes: [bard, druid, wizard]}
Mirror Image: {level: 2, classes: [bard, sorcerer, warlock, wizard]}
Mislead: {level: 5, classes: [bard, warlock, wizard]}
Misty Step: {level: 2, time: bonus action, classes: [sorcerer, warlock, wizard]}
Modify Memory: {level: 5, range: 30, classes: [bard, wizard]}
Move Earth: {level: 6, range: 120, classes: [druid, sorcerer, wizard]}
Nondetection: {level: 3, range: 5, classes: [bard, ranger, wizard]}
Passwall: {level: 5, range: 30, classes: [wizard]}
Pass without Trace: {level: 2, classes: [druid, ranger]}
Phantom Steed: {level: 3, time: longer, range: 30, classes: [wizard]}
Planar Ally: {level: 6, time: longer, range: 60, classes: [cleric]}
Planar Binding: {level: 5, time: longer, range: 60, classes: [bard, cleric, druid, warlock, wizard]}
Plane Shift: {level: 7, range: 5, classes: [cleric, druid, sorcerer, warlock, wizard]}
Power Word Heal: {level: 9, range: 60, classes: [bard, cleric]}
Prayer of Healing: {level: 2, time: longer, range: 30, classes: [cleric, paladin]}
Prestidigitation: {level: 0, range: 10, classes: [bard, sorcerer, warlock, wizard]}
Private Sanctum: {level: 4, time: longer, range: 120, classes: [wizard]}
Programmed Illusion: {level: 6, range: 120, classes: [bard, wizard]}
Project Image: {level: 7, classes: [bard, wizard]}
Protection from Energy: {level: 3, range: 5, classes: [cleric, druid, ranger, sorcerer, wizard]}
Protection from Evil and Good: {level: 1, range: 5, classes: [cleric, druid, paladin, warlock, wizard]}
Protection from Poison: {level: 2, range: 5, classes: [cleric, druid, paladin, ranger]}
Purify Food and Drink: {level: 1, range: 10, classes: [cleric, druid, paladin]}
Raise Dead: {level: 5, time: longer, range: 5, classes: [bard, cleric, paladin]}
Ray of Enfeeblement: {level: 2, range: 60, classes: [warlock, wizard]}
Regenerate: {level: 7, time: longer, range: 5, classes: [bard, cleric, druid]}
Reincarnate: {level: 5, time: longer, range: 5, classes: [druid]}
Remove Curse: {level: 3, range: 5, classes: [cleric, paladin, warlock, wizard]}
Resistance: {level: 0, range: 5, classes: [cleric, druid]}
Resurrection: {level: 7, time: longer, range: 5, classes: [bard, cleric]}
Revivify: {level: 3, range: 5, classes: [cleric, druid, paladin, ranger]}
Rope Trick: {level: 2, range: 5, classes: [wizard]}
Sanctuary: {level: 1, time: bonus action, range: 30, classes: [cleric]}
Scrying: {level: 5, time: longer, classes: [bard, cleric, druid, warlock, wizard]}
Secret Chest: {level: 4, range: 5, classes: [wizard]}
See Invisibility: {level: 2, classes: [bard, sorcerer, wizard]}
Seeming: {level: 5, range: 30, classes: [bard, sorcerer, wizard]}
Sending: {level: 3, classes: [bard, cleric, wizard]}
Sequester: {level: 7, range: 5, classes: [wizard]}
Shapechange: {level: 9, classes: [druid, wizard]}
Shield: {level: 1, time: reaction, classes: [sorcerer, wizard]}
Shield of Faith: {level: 1, time: bonus action, range: 60, classes: [cleric, paladin]}
Shillelagh: {level: 0, time: bonus action, classes: [druid]}
Silent Image: {level: 1, range: 60, classes: [bard, sorcerer, wizard]}
Simulacrum: {level: 7, time: longer, range: 5, classes: [wizard]}
Spare the Dying: {level: 0, range: 15, classes: [cleric, druid]}
Speak with Animals: {level: 1, classes: [bard, druid, ranger, warlock]}
Speak with Dead: {level: 3, range: 10, classes: [bard, cleric, wizard]}
Speak with Plants: {level: 3, classes: [bard, druid, ranger]}
Spider Climb: {level: 2, range: 5, classes: [sorcerer, warlock, wizard]}
Stone Shape: {level: 4, range: 5, classes: [cleric, druid, wizard]}
Stoneskin: {level: 4, range: 5, classes: [druid, ranger, sorcerer, wizard]}
Summon Dragon: {level: 5, range: 60, classes: [wizard]}
Telepathic Bond: {level: 5, range: 30, classes: [bard, wizard]}
Teleport: {level: 7, range: 10, classes: [bard, sorcerer, wizard]}
Teleportation Circle: {level: 5, time: longer, range: 10, classes: [bard, sorcerer, warlock, wizard]}
Thaumaturgy: {level: 0, range: 30, classes: [cleric]}
Time Stop: {level: 9, classes: [sorcerer, wizard]}
Tiny Hut: {level: 3, time: longer, classes: [bard, wizard]}
Tongues: {level: 3, range: 5, classes: [bard, cleric, sorcerer, warlock, wizard]}
Transport via Plants: {level: 6, range: 10, classes: [druid]}
Tree Stride: {level: 5, classes: [druid, ranger]}
True Resurrection: {level: 9, time: longer, range: 5, classes: [cleric, druid]}
True Seeing: {level: 6, range: 5, classes: [bard, cleric, sorcerer, warlock, wizard]}
True Strike: {level: 0, classes: [bard, sorcerer, warlock, wizard]}
Unseen Servant: {level: 1, range: 60, classes: [bard, warlock, wizard]}
Wall of Force: {level: 5, range: 120, classes: [wizard]}
Wall of Stone: {level: 5, range: 120, classes: [druid, sorcerer, wizard]}
Warding Bond: {level: 2, range: 5, classes: [cleric, paladin]}
Water Breathing: {level: 3, range: 30, classes: [druid, ranger, sorcerer, wizard]}
Water Walk: {level: 3, range: 30, classes: [cleric, druid, ranger, sorcerer]}
Wind Walk: {level: 6, time: longer, range: 30, classes: [druid]}
Wish: {level: 9, classes: [sorcerer, wizard]}
Word of Recall: {level: 6, range: 5, classes: [cleric]}
