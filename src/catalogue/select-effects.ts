import {ProblemError} from '../diagnostics/problem.js'
import {closest} from '../diagnostics/suggest.js'
import {shapes} from '../formats/keys/effect.js'
import type {Effect} from '../model/effect.js'
import {plainArea} from '../rules/area/shapes.js'
import {damageTypes} from '../wording/vocabulary.js'

type Test = (effect: Effect) => boolean

/** Covers every shape, and an effect that only imposes a condition. */
export const standardEffects = [
  'Burning Hands',
  'Thunderwave',
  'Fireball',
  'Lightning Bolt',
  'Hypnotic Pattern',
  'Ice Storm',
  'Cone of Cold'
]

export const selectionHint = 'Name an effect, or a group such as `level 3`, `wizard`, `cone`, `fire` or `all`.'

const casters = ['bard', 'cleric', 'druid', 'paladin', 'ranger', 'sorcerer', 'warlock', 'wizard']
// `class:wizard` and `fire damage` say no more than `wizard` and `fire`.
const fillers = ['class', 'shape', 'damage', 'type', 'level', 'levels']

/** The effects that fit every word of a phrase such as `wizard level 1-3 fire`. Nothing if it is no such phrase. */
export function effectGroup(phrase: string, effects: Effect[]): Effect[] | undefined {
  const words = wordsOf(phrase).filter((word) => !fillers.includes(word))
  const known = vocabulary(effects)
  const tests = words.flatMap((word) => testFor(word, known) ?? [])
  if (words.length === 0 || tests.length < words.length) return undefined
  const group = effects.filter((effect) => tests.every((test) => test(effect)))
  if (group.length > 0) return group
  const fix = words.length > 1 ? `Every word must fit. For any of them, write \`${words.join(', ')}\`.` : selectionHint
  throw new ProblemError('unknown-effect', `No effect fits \`${phrase}\`. ${fix}`)
}

/** The group that a mistyped phrase was likely meant to be. */
export function closestGroup(phrase: string, effects: Effect[]): string | undefined {
  const known = vocabulary(effects)
  const words = wordsOf(phrase).map((word) => (testFor(word, known) ? word : closest(word, [...known.keys(), 'level'])))
  return words.includes(undefined) || words.every((word) => word === 'level') ? undefined : words.join(' ')
}

function wordsOf(phrase: string): string[] {
  return (
    phrase
      .toLowerCase()
      .replace(/\s+/g, ' ')
      .replace(/(?<=\d)(?:st|nd|rd|th)\b/g, '')
      .match(/\d{1,9}(?: ?(?:[-–]|to) ?\d{1,9})?|\p{L}+/gu) ?? []
  )
}

function testFor(word: string, known: Map<string, Test>): Test | undefined {
  const [from, to = from] = word.match(/\d+/g)?.map(Number) ?? []
  if (from === undefined || to === undefined) return known.get(word) ?? known.get(word.replace(/s$/, ''))
  return ({level}) => level !== undefined && level >= from && level <= to
}

function vocabulary(effects: Effect[]): Map<string, Test> {
  const types = [...damageTypes, ...effects.flatMap(({damage}) => damage.flatMap(({type}) => type ?? []))]
  const classes = [...casters, ...effects.flatMap((effect) => effect.classes ?? [])]
  const tests = new Map<string, Test>()
  for (const type of types) tests.set(type, ({damage}) => damage.some((part) => part.type === type))
  for (const name of classes) tests.set(name, (effect) => effect.classes?.includes(name) ?? false)
  for (const shape of shapes)
    tests.set(shape, (effect) => effect.area.shape === shape || plainArea(effect).area.shape === shape)
  return tests
    .set('all', () => true)
    .set('spell', ({level}) => level !== undefined)
    .set('cantrip', ({level}) => level === 0)
    .set('breath', ({breath}) => breath === true)
}
