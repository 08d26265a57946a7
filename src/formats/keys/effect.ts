import type * as z from 'zod'
import {ProblemError} from '../../diagnostics/problem.js'
import {quote} from '../../input/clean-text.js'
import {choice, feet, flag, integer, nameList, toText, typed} from '../../input/values.js'
import type {Area, Effect} from '../../model/effect.js'
import {findAbility} from '../../wording/vocabulary.js'
import {field} from './creature.js'
import {damage} from './damage.js'

export const shapes = ['sphere', 'cylinder', 'emanation', 'circle', 'cone', 'cube', 'square', 'line', 'wall'] as const

const ability = typed({
  expected: 'an ability: `str`, `dex`, `con`, `int`, `wis` or `cha`',
  json: {type: 'string'},
  read: (value) => findAbility(toText(value) ?? '')
})

export const effectShape = {
  shape: choice(shapes).describe('The shape of the area.'),
  radius: field(feet, 'The radius of a sphere, cylinder, emanation or circle.'),
  length: field(feet, 'The length of a cone, line or wall.'),
  width: field(feet, 'The width of a line. 5 feet unless given.'),
  side: field(feet, 'The side of a cube or square.'),
  damage: field(damage, 'The damage: `3d8 fire`.'),
  save: field(ability, 'The ability of the saving throw, if there is one.'),
  on_save: field(choice(['half', 'none']), 'What a successful save leaves of the damage. Half unless given.'),
  dc: field(integer(1, 99), 'The effect’s own DC. The book’s `save_dc` unless given.'),
  conditions: field(nameList, 'The conditions that it imposes, the main one first.'),
  areas: field(integer(1, 1000), 'How many such areas one use makes.'),
  joined: field(flag, 'The areas touch, and so count as one.'),
  targets: field(integer(1, 100_000), 'A cap on targets, which makes it no area effect.'),
  types: field(nameList, 'The only types of creature that it affects: `humanoid`.'),
  lasting: field(flag, 'It applies again while it lasts.'),
  level: field(integer(0, 9), 'A spell’s level.')
}

type EffectFields = z.output<z.ZodObject<typeof effectShape>>

export function toEffect(name: string, fields: EffectFields): Effect {
  const {targets, dc, level} = fields
  return {name, area: toArea(name, fields), ...toOutcome(fields), dc, level, cap: targets ? {targets} : undefined}
}

/** What an effect and a spell say in the same words. */
export function toOutcome(fields: Omit<EffectFields, 'shape'>) {
  const {damage = [], conditions = [], save, on_save: onSave, areas, joined = false, lasting, types} = fields
  return {
    damage,
    conditions: conditions.map((condition) => condition.toLowerCase()),
    save,
    onSave,
    areas: areas ? {count: areas, joined} : undefined,
    lasting,
    types: types?.map((type) => type.toLowerCase())
  }
}

export function toArea(name: string, fields: EffectFields): Area {
  const {shape, width = 5} = fields
  const size = (key: 'radius' | 'length' | 'side') => {
    const value = fields[key]
    const others = (['radius', 'length', 'side', 'width'] as const).filter((other) => other !== key)
    const stray = others.find((other) => fields[other] !== undefined && !(other === 'width' && shape === 'line'))
    if (value && width && !stray) return value
    const needed = width ? key : 'width'
    const fix = stray ? `takes \`${key}\`, not \`${stray}\`` : `needs a \`${needed}\` above 0, such as \`${needed}=20\``
    throw new ProblemError('invalid-value', `The ${shape} of ${quote(name)} ${fix}.`)
  }
  if (shape === 'line') return {shape, length: size('length'), width}
  if (shape === 'cone' || shape === 'wall') return {shape, length: size('length')}
  if (shape === 'cube' || shape === 'square') return {shape, side: size('side')}
  return {shape, radius: size('radius')}
}
