import {isRecord} from '../../../input/clean-text.js'
import {type Data, list, record, words} from '../../records.js'
import {plainText} from '../text.js'
import {absent, placeOf} from './lists.js'
import {type MonsterMod, refuse} from './mod.js'

type Change = (known: unknown[], given: unknown[]) => unknown[]

export const spellMods: Record<string, MonsterMod> = {
  addSpells: onSpells((known, added) => [...known, ...added].sort(byName)),
  removeSpells: onSpells((known, removed) => known.filter((spell) => placeOf(removed, spell) < 0)),
  replaceSpells: onSpells((known, swaps) => {
    const spells = [...known]
    for (const swap of swaps.map(record)) {
      const place = placeOf(spells, swap.replace)
      if (place < 0) absent(swap.replace, 'replace')
      spells.splice(place, 1, ...list(swap.with))
    }
    return spells.sort(byName)
  })
}

/** These change a monster's first spellcasting, and their options are shaped as its lists are: `{daily: {1e: […]}}`. */
function onSpells(change: Change): MonsterMod {
  return (monster, {mode, ...lists}) => {
    const [first, ...others] = list(monster.spellcasting)
    if (!first) refuse('Its original casts no spells to change.')
    monster.spellcasting = [merge(first, lists, change), ...others]
  }
}

function merge(known: unknown, given: unknown, change: Change): unknown {
  // A level's list may be given bare, where the monster has `{slots, spells}`.
  if (Array.isArray(given) && isRecord(known)) return merge(known, {spells: given}, change)
  if (Array.isArray(given)) return change(list(known), given)
  if (!isRecord(given)) return given
  const merged = Object.entries(given).map(([key, value]) => [key, merge(record(known)[key], value, change)])
  return {...record(known), ...Object.fromEntries(merged)} satisfies Data
}

function byName(one: unknown, other: unknown): number {
  const [first = '', second = ''] = [one, other].map((spell) => plainText(words(spell)).toLowerCase())
  return first < second ? -1 : Number(first > second)
}
