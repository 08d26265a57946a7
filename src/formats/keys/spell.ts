import type * as z from 'zod'
import {choice, integer, toText, typed} from '../../input/values.js'
import type {Growth, Spell} from '../../model/spell.js'
import {field} from './creature.js'
import {damage} from './damage.js'
import {effectShape, toArea, toOutcome} from './effect.js'

// `1 target`, `2 rays`, `5 feet`
const countedGrowth = /^\+?(?<count>\d{1,3}) ?(?:(?<targets>targets?)|(?<rays>rays?|darts?|beams?)|feet|foot|ft\.?)$/i

const growth = typed({
  expected: 'damage such as `1d6`, or `1 target`, `1 ray` or `5 feet`',
  json: {type: 'string'},
  read(value): Growth | undefined {
    const text = toText(value) ?? ''
    const {count, targets, rays} = countedGrowth.exec(text)?.groups ?? {}
    if (targets) return {targets: Number(count)}
    if (rays) return {rays: Number(count)}
    if (count) return {radius: Number(count)}
    const added = damage.safeParse(text.replace(/^\+/, '')).data
    return added && {damage: added}
  }
})

/** What a spell does in a fight: an effect's keys, but that it needs no area. */
export const spellShape = {
  ...effectShape,
  shape: field(effectShape.shape, 'The shape of its area, if it has one.'),
  targets: field(integer(1, 100_000), 'How many creatures it affects at most.'),
  attack: field(choice(['melee', 'ranged']), 'Its kind of spell attack, if it makes one.'),
  rays: field(integer(1, 100), 'How many rays or darts it makes, each with its damage.'),
  higher: field(
    growth,
    'What each higher slot adds, or a cantrip at levels 5, 11 and 17: `1d6`, `1 target`, `1 ray`, `5 feet`.'
  )
}

export type SpellFields = z.output<z.ZodObject<typeof spellShape>>

export function toSpell(name: string, fields: SpellFields, casting: Pick<Spell, 'time' | 'range' | 'classes'>): Spell {
  const {shape, targets, level = 0, dc, attack, rays, higher} = fields
  const spell: Spell = {name, level, ...casting, ...toOutcome(fields), dc, attack, rays, growth: higher}
  if (!shape) return {...spell, targets}
  return {...spell, area: toArea(name, {...fields, shape}), cap: targets ? {targets} : undefined}
}
