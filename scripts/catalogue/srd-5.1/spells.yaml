# What the spells of the SRD 5.1 do in a fight, at their lowest level. The package gives the level, casting time, range
# and classes. It has no areas, and prose misleads a pattern, so these figures are model-labelled from each spell's text.
# A spell that offers a choice has its first damaging option. The keys are those of ../spells.ts.

Acid Arrow: {attack: ranged, damage: 4d4 acid, later: 2d4 acid, higher: 1d4, later_higher: 1d4}
Acid Splash: {targets: 2, save: dex, on_save: none, damage: 1d6 acid, higher: 1d6}
Animal Friendship: {save: wis, conditions: charmed, types: beast, higher: 1 target}
Arcane Hand: {attack: melee, damage: 4d8 force, lasting: true, higher: 2d8}
Arcane Sword: {attack: melee, damage: 3d10 force, lasting: true}
Banishment: {save: cha, fate: banished, higher: 1 target}
Black Tentacles:
  {shape: square, side: 20, save: dex, on_save: none, damage: 3d6 bludgeoning, conditions: restrained, lasting: true}
Blade Barrier: {shape: wall, length: 100, save: dex, damage: 6d10 slashing, lasting: true}
Blight: {save: con, damage: 8d8 necrotic, spares: [undead, construct], higher: 1d8}
Blindness/Deafness: {save: con, conditions: blinded, higher: 1 target}
Branding Smite: {follows: own hit, damage: 2d6 radiant, higher: 1d6}
Burning Hands: {shape: cone, length: 15, save: dex, damage: 3d6 fire, higher: 1d6}
# The bolt, and not the cloud.
Call Lightning: {shape: sphere, radius: 5, save: dex, damage: 3d10 lightning, lasting: true, higher: 1d10}
Calm Emotions: {shape: sphere, radius: 20, save: cha, types: humanoid}
Chain Lightning: {targets: 4, save: dex, damage: 10d8 lightning, higher: 1 target}
Charm Person: {save: wis, conditions: charmed, types: humanoid, higher: 1 target}
Chill Touch: {attack: ranged, damage: 1d8 necrotic, higher: 1d8}
Circle of Death: {shape: sphere, radius: 60, save: con, damage: 8d6 necrotic, higher: 2d6}
Cloudkill: {shape: sphere, radius: 20, save: con, damage: 5d8 poison, lasting: true, higher: 1d8}
Color Spray: {shape: cone, length: 15, pool: 6d10, conditions: blinded, higher: 2d10}
Command: {save: wis, fate: delayed, spares: [undead], higher: 1 target}
Cone of Cold: {shape: cone, length: 60, save: con, damage: 8d8 cold, higher: 1d8}
Confusion: {shape: sphere, radius: 10, save: wis, fate: controlled, higher: 5 feet}
Control Water: {shape: circle, radius: 25, save: str, damage: 2d8 bludgeoning, lasting: true}
Delayed Blast Fireball: {shape: sphere, radius: 20, save: dex, damage: 12d6 fire, higher: 1d6}
Disintegrate: {save: dex, on_save: none, damage: 10d6 + 40 force, higher: 3d6}
Divine Favor: {follows: own hit, damage: 1d4 radiant, lasting: true}
Divine Word: {shape: emanation, radius: 30, save: cha, conditions: [stunned, blinded, deafened], hit_point_limit: 30}
Dominate Beast: {save: wis, conditions: charmed, fate: controlled, types: beast}
Dominate Monster: {save: wis, conditions: charmed, fate: controlled}
Dominate Person: {save: wis, conditions: charmed, fate: controlled, types: humanoid}
Dream: {save: wis, on_save: none, damage: 3d6 psychic}
Earthquake: {shape: circle, radius: 100, save: dex, conditions: prone, lasting: true}
Eldritch Blast: {attack: ranged, damage: 1d10 force, higher: 1 ray}
Entangle: {shape: square, side: 20, save: str, conditions: restrained}
Eyebite: {range: 60, save: wis, conditions: unconscious, lasting: true}
Faerie Fire: {shape: cube, side: 20, save: dex}
Faithful Hound: {attack: melee, damage: 4d8 piercing, lasting: true}
Fear: {shape: cone, length: 30, save: wis, conditions: frightened}
# Its save does not lessen the damage. Nor does that of Heat Metal.
Feeblemind: {damage: 4d6 psychic}
Finger of Death: {save: con, damage: 7d8 + 30 necrotic}
Fire Bolt: {attack: ranged, damage: 1d10 fire, higher: 1d10}
# It burns whoever hits the caster from this near.
Fire Shield: {range: 5, damage: 2d8 fire, lasting: true, follows: being hit}
Fire Storm: {shape: cube, side: 10, areas: 10, joined: true, save: dex, damage: 7d10 fire}
Fireball: {shape: sphere, radius: 20, save: dex, damage: 8d6 fire, higher: 1d6}
# A bonus action makes the blade, and each attack takes an action.
Flame Blade: {time: action, range: 5, attack: melee, damage: 3d6 fire, lasting: true, higher: 1d6, every: 2}
Flame Strike: {shape: cylinder, radius: 10, save: dex, damage: 4d6 fire plus 4d6 radiant, higher: 1d6}
# It burns what is within 5 feet of it. Its own 5 feet are a diameter.
Flaming Sphere: {shape: sphere, radius: 5, save: dex, damage: 2d6 fire, lasting: true, higher: 1d6}
Flesh to Stone: {save: con, conditions: restrained}
# 40,000 square feet.
Forbiddance: {shape: square, side: 200, damage: 5d10, types: [celestial, elemental, fey, fiend, undead], lasting: true}
Forcecage: {fate: trapped}
Freezing Sphere: {shape: sphere, radius: 60, save: con, damage: 10d6 cold, higher: 1d6}
Geas: {save: wis, on_save: none, damage: 5d10 psychic, conditions: charmed}
Glyph of Warding: {shape: sphere, radius: 20, save: dex, damage: 5d8, higher: 1d8}
Grease: {shape: square, side: 10, save: dex, conditions: prone, lasting: true}
# It vanishes after 60 damage, which is three targets.
Guardian of Faith: {shape: emanation, radius: 10, targets: 3, save: dex, damage: 20 radiant, lasting: true}
Guiding Bolt: {attack: ranged, damage: 4d6 radiant, higher: 1d6}
Gust of Wind: {shape: line, length: 60, width: 10, save: str, lasting: true}
Harm: {save: con, damage: 14d6 necrotic}
Heat Metal: {damage: 2d8 fire, lasting: true, higher: 1d8}
Hellish Rebuke: {save: dex, damage: 2d10 fire, higher: 1d10}
Hideous Laughter: {save: wis, conditions: [incapacitated, prone]}
Hold Monster: {save: wis, conditions: paralyzed, spares: [undead], higher: 1 target}
Hold Person: {save: wis, conditions: paralyzed, types: humanoid, higher: 1 target}
Hunter's Mark: {follows: own hit, damage: 1d6, lasting: true}
Hypnotic Pattern: {shape: cube, side: 30, save: wis, conditions: [charmed, incapacitated]}
Ice Storm: {shape: cylinder, radius: 20, save: dex, damage: 2d8 bludgeoning plus 4d6 cold, higher: 1d8}
Imprisonment: {save: wis, fate: trapped}
Incendiary Cloud: {shape: sphere, radius: 20, save: dex, damage: 10d8 fire, lasting: true}
Inflict Wounds: {attack: melee, damage: 3d10 necrotic, higher: 1d10}
Insect Plague: {shape: sphere, radius: 20, save: con, damage: 4d10 piercing, lasting: true, higher: 1d10}
Irresistible Dance: {fate: delayed}
Lightning Bolt: {shape: line, length: 100, width: 5, save: dex, damage: 8d6 lightning, higher: 1d6}
Magic Missile: {rays: 3, damage: 1d4 + 1 force, higher: 1 ray}
Mass Suggestion: {targets: 12, save: wis, fate: controlled}
Maze: {fate: banished}
Meteor Swarm: {shape: sphere, radius: 40, areas: 4, save: dex, damage: 20d6 fire plus 20d6 bludgeoning}
Moonbeam: {shape: cylinder, radius: 5, save: con, damage: 2d10 radiant, lasting: true, higher: 1d10}
Phantasmal Killer: {save: wis, on_save: none, damage: 4d10 psychic, conditions: frightened, lasting: true, higher: 1d10}
Plane Shift: {attack: melee, save: cha, fate: banished}
Poison Spray: {save: con, on_save: none, damage: 1d12 poison, higher: 1d12}
Polymorph: {save: wis, fate: transformed}
Power Word Kill: {fate: killed, hit_point_limit: 100}
Power Word Stun: {conditions: stunned, hit_point_limit: 150}
Prismatic Spray: {shape: cone, length: 60, save: dex, damage: 10d6}
Prismatic Wall:
  {
    shape: wall,
    length: 90,
    save: dex,
    conditions: [blinded, restrained],
    lasting: true,
    damage: [10d6 fire, 10d6 acid, 10d6 lightning, 10d6 poison, 10d6 cold],
  }
Produce Flame: {range: 30, attack: ranged, damage: 1d8 fire, higher: 1d8}
Ray of Frost: {attack: ranged, damage: 1d8 cold, higher: 1d8}
Resilient Sphere: {save: dex, fate: trapped}
Reverse Gravity: {shape: cylinder, radius: 50, save: dex}
Sacred Flame: {save: dex, on_save: none, damage: 1d8 radiant, higher: 1d8}
Scorching Ray: {attack: ranged, rays: 3, damage: 2d6 fire, higher: 1 ray}
Shatter: {shape: sphere, radius: 10, save: con, damage: 3d8 thunder, higher: 1d8}
Shocking Grasp: {attack: melee, damage: 1d8 lightning, higher: 1d8}
Silence: {shape: sphere, radius: 20, conditions: deafened}
Sleep: {shape: sphere, radius: 20, pool: 5d8, conditions: unconscious, spares: [undead], higher: 2d8}
Sleet Storm: {shape: cylinder, radius: 40, save: dex, conditions: prone, lasting: true}
Slow: {shape: cube, side: 40, targets: 6, save: wis}
Spike Growth: {shape: circle, radius: 20, damage: 2d4 piercing, lasting: true}
Spirit Guardians: {shape: emanation, radius: 15, save: wis, damage: 3d8 radiant, lasting: true, higher: 1d8}
Spiritual Weapon: {attack: melee, damage: 1d8 force, adds_modifier: true, lasting: true, higher: 1d8, every: 2}
# Its text names no condition, but spares creatures that are immune to poison.
Stinking Cloud: {shape: sphere, radius: 20, save: con, conditions: poisoned, lasting: true}
Storm of Vengeance: {shape: cylinder, radius: 360, save: con, on_save: none, damage: 2d6 thunder, conditions: deafened}
Suggestion: {save: wis, fate: controlled}
Sunbeam: {shape: line, length: 60, width: 5, save: con, damage: 6d8 radiant, conditions: blinded, lasting: true}
Sunburst: {shape: sphere, radius: 60, save: con, damage: 12d6 radiant, conditions: blinded}
Symbol: {shape: sphere, radius: 60, save: con, damage: 10d10 necrotic, lasting: true}
Thunderwave: {shape: cube, side: 15, save: con, damage: 2d8 thunder, higher: 1d8}
True Polymorph: {save: wis, fate: transformed}
Vampiric Touch: {range: 5, attack: melee, damage: 3d6 necrotic, lasting: true, higher: 1d6}
Vicious Mockery: {save: wis, on_save: none, damage: 1d4 psychic, higher: 1d4}
Wall of Fire: {shape: wall, length: 60, save: dex, damage: 5d8 fire, lasting: true, higher: 1d8}
Wall of Ice: {shape: wall, length: 100, save: dex, damage: 10d6 cold, higher: 2d6}
Wall of Thorns: {shape: wall, length: 60, save: dex, damage: 7d8 piercing, lasting: true, higher: 1d8}
Web: {shape: cube, side: 20, save: dex, conditions: restrained, lasting: true}
Weird:
  {shape: sphere, radius: 30, save: wis, on_save: none, damage: 4d10 psychic, conditions: frightened, lasting: true}
Wind Wall: {shape: wall, length: 50, save: str, damage: 3d8 bludgeoning}

# Areas that act on no creature. They are effects by name, and belong to no group.
Antimagic Field: {shape: emanation, radius: 10}
Darkness: {shape: sphere, radius: 15}
Daylight: {shape: sphere, radius: 60}
Fog Cloud: {shape: sphere, radius: 20, higher: 20 feet}
Plant Growth: {shape: circle, radius: 100}
