import {type Dice, parseDice} from '../../src/model/dice.js'
import type {Area, DamagePart, Effect} from '../../src/model/effect.js'
import {packageSpells} from './source.js'

type Row = [area: Area, damage: string, rest: Partial<Effect>]

const sphere = (radius: number): Area => ({shape: 'sphere', radius})
const cylinder = (radius: number): Area => ({shape: 'cylinder', radius})
const cone = (length: number): Area => ({shape: 'cone', length})
const cube = (side: number): Area => ({shape: 'cube', side})
const square = (side: number): Area => ({shape: 'square', side})
const wall = (length: number): Area => ({shape: 'wall', length})
const line = (length: number, width: number): Area => ({shape: 'line', length, width})
const lasting = true

/**
 * The package gives no areas, and prose misleads a pattern, so this table is model-labelled from each spell's text,
 * at its lowest level. A spell that offers a choice has its first damaging option.
 */
const table: Record<string, Row> = {
  'Black Tentacles': [
    square(20),
    '3d6 bludgeoning',
    {save: 'dex', onSave: 'none', conditions: ['restrained'], lasting}
  ],
  'Blade Barrier': [wall(100), '6d10 slashing', {save: 'dex', lasting}],
  'Burning Hands': [cone(15), '3d6 fire', {save: 'dex'}],
  'Call Lightning': [sphere(5), '3d10 lightning', {save: 'dex', lasting}],
  'Calm Emotions': [sphere(20), '', {save: 'cha'}],
  'Circle of Death': [sphere(60), '8d6 necrotic', {save: 'con'}],
  Cloudkill: [sphere(20), '5d8 poison', {save: 'con', lasting}],
  'Color Spray': [cone(15), '', {cap: {pool: dice('6d10')}, conditions: ['blinded']}],
  'Cone of Cold': [cone(60), '8d8 cold', {save: 'con'}],
  Confusion: [sphere(10), '', {save: 'wis'}],
  'Control Water': [{shape: 'circle', radius: 25}, '2d8 bludgeoning', {save: 'str', lasting}],
  'Delayed Blast Fireball': [sphere(20), '12d6 fire', {save: 'dex'}],
  Earthquake: [{shape: 'circle', radius: 100}, '', {save: 'dex', conditions: ['prone'], lasting}],
  Entangle: [square(20), '', {save: 'str', conditions: ['restrained']}],
  'Faerie Fire': [cube(20), '', {save: 'dex'}],
  Fear: [cone(30), '', {save: 'wis', conditions: ['frightened']}],
  'Fire Storm': [cube(10), '7d10 fire', {save: 'dex', areas: {count: 10, joined: true}}],
  Fireball: [sphere(20), '8d6 fire', {save: 'dex'}],
  'Flame Strike': [cylinder(10), '4d6 fire, 4d6 radiant', {save: 'dex'}],
  // It burns what is within 5 feet of it. Its own 5 feet are a diameter.
  'Flaming Sphere': [sphere(5), '2d6 fire', {save: 'dex', lasting}],
  // 40,000 square feet.
  Forbiddance: [square(200), '5d10', {lasting}],
  'Freezing Sphere': [sphere(60), '10d6 cold', {save: 'con'}],
  'Glyph of Warding': [sphere(20), '5d8', {save: 'dex'}],
  Grease: [square(10), '', {save: 'dex', conditions: ['prone'], lasting}],
  // It vanishes after 60 damage, which is three targets.
  'Guardian of Faith': [{shape: 'emanation', radius: 10}, '20 radiant', {save: 'dex', cap: {targets: 3}, lasting}],
  'Gust of Wind': [line(60, 10), '', {save: 'str', lasting}],
  'Hypnotic Pattern': [cube(30), '', {save: 'wis', conditions: ['charmed', 'incapacitated']}],
  'Ice Storm': [cylinder(20), '2d8 bludgeoning, 4d6 cold', {save: 'dex'}],
  'Incendiary Cloud': [sphere(20), '10d8 fire', {save: 'dex', lasting}],
  'Insect Plague': [sphere(20), '4d10 piercing', {save: 'con', lasting}],
  'Lightning Bolt': [line(100, 5), '8d6 lightning', {save: 'dex'}],
  'Meteor Swarm': [sphere(40), '20d6 fire, 20d6 bludgeoning', {save: 'dex', areas: {count: 4, joined: false}}],
  Moonbeam: [cylinder(5), '2d10 radiant', {save: 'con', lasting}],
  'Prismatic Spray': [cone(60), '10d6', {save: 'dex'}],
  'Prismatic Wall': [
    wall(90),
    '10d6 fire, 10d6 acid, 10d6 lightning, 10d6 poison, 10d6 cold',
    {save: 'dex', conditions: ['blinded', 'restrained'], lasting}
  ],
  'Reverse Gravity': [cylinder(50), '', {save: 'dex'}],
  Shatter: [sphere(10), '3d8 thunder', {save: 'con'}],
  Silence: [sphere(20), '', {conditions: ['deafened']}],
  Sleep: [sphere(20), '', {cap: {pool: dice('5d8')}, conditions: ['unconscious']}],
  'Sleet Storm': [cylinder(40), '', {save: 'dex', conditions: ['prone'], lasting}],
  Slow: [cube(40), '', {save: 'wis', cap: {targets: 6}}],
  'Spike Growth': [{shape: 'circle', radius: 20}, '2d4 piercing', {lasting}],
  'Spirit Guardians': [{shape: 'emanation', radius: 15}, '3d8 radiant', {save: 'wis', lasting}],
  // Its text names no condition, but spares creatures that are immune to poison.
  'Stinking Cloud': [sphere(20), '', {save: 'con', conditions: ['poisoned'], lasting}],
  'Storm of Vengeance': [cylinder(360), '2d6 thunder', {save: 'con', onSave: 'none', conditions: ['deafened']}],
  Sunbeam: [line(60, 5), '6d8 radiant', {save: 'con', conditions: ['blinded'], lasting}],
  Sunburst: [sphere(60), '12d6 radiant', {save: 'con', conditions: ['blinded']}],
  Symbol: [sphere(60), '10d10 necrotic', {save: 'con', lasting}],
  Thunderwave: [cube(15), '2d8 thunder', {save: 'con'}],
  'Wall of Fire': [wall(60), '5d8 fire', {save: 'dex', lasting}],
  'Wall of Ice': [wall(100), '10d6 cold', {save: 'dex'}],
  'Wall of Thorns': [wall(60), '7d8 piercing', {save: 'dex', lasting}],
  Web: [cube(20), '', {save: 'dex', conditions: ['restrained'], lasting}],
  Weird: [sphere(30), '4d10 psychic', {save: 'wis', onSave: 'none', conditions: ['frightened'], lasting}],
  'Wind Wall': [wall(50), '3d8 bludgeoning', {save: 'str'}]
}

export function areaSpells(): Effect[] {
  return Object.entries(table).map(([name, [area, damage, rest]]) => {
    const spell = packageSpells.find((spell) => spell.name === name)
    if (!spell) throw new Error(`The package has no spell named ${name}`)
    const classes = spell.classes.map((entry) => entry.name.toLowerCase())
    return {name, area, damage: damageParts(damage), conditions: [], level: spell.level, classes, ...rest}
  })
}

function damageParts(text: string): DamagePart[] {
  return (text ? text.split(', ') : []).map((part) => {
    const [roll = '', type] = part.split(' ')
    return {dice: dice(roll), type}
  })
}

function dice(text: string): Dice {
  const parsed = parseDice(text)
  if (!parsed) throw new Error(`Unreadable dice: ${text}`)
  return parsed
}
