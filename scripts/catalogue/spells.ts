import * as z from 'zod'
import {damage} from '../../src/formats/keys/damage.js'
import {spellShape, toSpell} from '../../src/formats/keys/spell.js'
import {choice, dice, flag, integer, nameList} from '../../src/input/values.js'
import type {Spell} from '../../src/model/spell.js'
import {readCastingTime, readSpellRange} from '../../src/wording/spell/header.js'
import {packageSpells, readYaml} from './source.js'

/** The keys of a `spell` entry, and those that only a few published spells need. `Spell` says what each means. */
const row = z.strictObject({
  ...spellShape,
  time: choice(['action', 'bonus action', 'reaction', 'longer']).default('action'),
  range: z.number().optional(),
  classes: nameList,
  pool: dice.optional(),
  hit: damage.optional(),
  later: damage.optional(),
  later_higher: damage.optional(),
  every: integer(2, 9).optional(),
  adds_modifier: flag.optional(),
  follows: z.enum(['own hit', 'being hit']).optional(),
  fate: z.enum(['killed', 'banished', 'transformed', 'trapped', 'controlled', 'delayed']).optional(),
  hit_point_limit: z.number().optional(),
  spares: nameList.optional()
})

export function spells51(): Spell[] {
  const rows = readYaml<Record<string, object>>('srd-5.1/spells.yaml')
  const stray = Object.keys(rows).find((name) => !packageSpells.some((spell) => spell.name === name))
  if (stray) throw new Error(`The package has no spell named ${stray}`)
  return packageSpells.map(({name, level, casting_time: time, range, classes}) => {
    const header = {level, time: readCastingTime(time), range: readSpellRange(range)}
    return fromRow(name, {...header, classes: classes.map((each) => each.name.toLowerCase()), ...rows[name]})
  })
}

export function spells521(): Spell[] {
  const rows = Object.entries(readYaml<Record<string, object>>('srd-5.2.1/spells.yaml'))
  return rows.map(([name, values]) => fromRow(name, values))
}

function fromRow(name: string, values: object): Spell {
  const fields = row.parse(values)
  const {time, range, classes, pool, hit, later, every, follows, fate, spares} = fields
  const spell = toSpell(name, fields, {time, range, classes})
  Object.assign(spell, {hit, later, follows, fate, spares})
  Object.assign(spell, {addsModifier: fields.adds_modifier, hitPointLimit: fields.hit_point_limit})
  if (spell.growth) Object.assign(spell.growth, {every, later: fields.later_higher})
  // The dice that a higher slot adds to Sleep are no damage.
  if (pool) Object.assign(spell, {cap: {pool}, growth: {pool: spell.growth?.damage?.[0]?.dice}})
  return spell
}
