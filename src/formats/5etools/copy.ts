import {nameKey} from '../../diagnostics/name-key.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {quote} from '../../input/clean-text.js'
import {entryKey} from '../../model/entries.js'
import {escapePattern} from '../../wording/patterns.js'
import {type Data, figure, list, record, words} from '../records.js'
import {toolsLists} from './read.js'
import {renderTags} from './text.js'

export interface Copy {
  monster: Data
  /** The original, where it is not in the same file. */
  base?: string
  /** Entries to drop from that original. */
  remove: string[]
  /** Changes that were not made. */
  skipped: string[]
}

const maximumDepth = 64

/** Follows 5etools' `_copy`: the original's keys, then the copy's own, then the changes under `_mod`. */
export function resolveCopy(monster: Data, byName: Map<string, Data>, chain: Data[] = []): Copy {
  if (!monster._copy) return {monster, remove: [], skipped: []}
  if (chain.includes(monster) || chain.length > maximumDepth) {
    const names = [...chain, monster].map(({name}) => words(name)).join(' → ')
    throw new ProblemError(
      'invalid-bestiary',
      `Creatures copy each other in a cycle, or more than ${maximumDepth} deep: ${quote(names)}.`
    )
  }
  const {name, _mod: changes, _templates: templates, _trait: trait} = record(monster._copy)
  const original = byName.get(nameKey(words(name)))
  const copy: Copy =
    original && original !== monster
      ? resolveCopy(original, byName, [...chain, monster])
      : {monster: {}, base: words(name), remove: [], skipped: []}
  copy.monster = {...copy.monster, ...monster}
  if (templates || trait) copy.skipped.push('templates')
  for (const [key, items] of Object.entries(record(changes))) {
    for (const change of list(items)) {
      const keys = key === '*' ? Object.keys(toolsLists) : [key]
      if (!keys.every((target) => applyChange(copy, target, change)))
        copy.skipped.push(words(record(change).mode ?? change))
    }
  }
  return copy
}

function applyChange(copy: Copy, key: string, change: unknown): boolean {
  const {mode, items, names, replace, index} = record(change)
  const known = list(copy.monster[key])
  const keyOf = (item: unknown) => entryKey(renderTags(words(item)))
  let changed: unknown[]
  if (change === 'remove' && !copy.base) changed = []
  else if (mode === 'appendArr' || mode === 'appendIfNotExistsArr') changed = [...known, ...list(items)]
  else if (mode === 'prependArr') changed = [...list(items), ...known]
  else if (mode === 'insertArr')
    changed = [...known.slice(0, figure(index)), ...list(items), ...known.slice(figure(index))]
  else if (mode === 'removeArr' || (mode === 'replaceArr' && typeof replace === 'string')) {
    const gone = list(replace ?? names ?? items)
    const goneKeys = new Set(gone.map(keyOf))
    if (copy.base && key in toolsLists) copy.remove = [...copy.remove, ...gone.map((item) => renderTags(words(item)))]
    const place = known.findIndex((item) => goneKeys.has(keyOf(item)))
    const kept = known.filter((item) => !goneKeys.has(keyOf(item)))
    changed = [...kept.slice(0, place), ...(mode === 'removeArr' ? [] : list(items)), ...kept.slice(place)]
  } else if (mode === 'replaceTxt' && !copy.base && /^[\w '-]{3,100}$/.test(words(replace))) {
    // Only plain words are replaced: a pattern from a stranger's file could run for ever.
    const pattern = new RegExp(escapePattern(words(replace)), words(record(change).flags).includes('i') ? 'gi' : 'g')
    const text = words(record(change).with).slice(0, 100)
    if (JSON.stringify(known).length > 100_000) return false
    changed = JSON.parse(JSON.stringify(known), (name, value) =>
      typeof value === 'string' && name !== 'name' ? value.replace(pattern, () => text) : value
    )
  } else return false
  if (changed.length > 0 || key in copy.monster) copy.monster[key] = changed.length > 0 ? changed : undefined
  return !copy.base || key in toolsLists
}
