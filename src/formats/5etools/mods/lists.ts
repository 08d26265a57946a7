import {nameKey} from '../../../diagnostics/name-key.js'
import {isRecord, quote} from '../../../input/clean-text.js'
import {entryKey} from '../../../model/entries.js'
import {type Data, figure, list, record, words} from '../../records.js'
import {plainText} from '../text.js'
import {type KeyMod, refuse} from './mod.js'
import {safePattern} from './text.js'

export const listMods: Record<string, KeyMod> = {
  appendArr: (known, {items}) => [...list(known), ...list(items)],
  prependArr: (known, {items}) => [...list(items), ...list(known)],
  appendIfNotExistsArr(known, {items}) {
    const written = new Set(list(known).map((item) => JSON.stringify(item)))
    return [...list(known), ...list(items).filter((item) => !written.has(JSON.stringify(item)))]
  },
  insertArr(known, {items, index}) {
    const place = index === -1 ? list(known).length : figure(index)
    return list(known).toSpliced(place, 0, ...list(items))
  },
  replaceArr: (known, options) => replace(list(known), options) ?? absent(options.replace, 'replace'),
  replaceOrAppendArr: (known, options) => replace(list(known), options) ?? [...list(known), ...list(options.items)],
  removeArr(known, {names, items, force}) {
    const kept = list(known)
    for (const name of list(names ?? items)) {
      const place = placeOf(kept, name)
      if (place >= 0) kept.splice(place, 1)
      else if (!force) absent(name, 'remove')
    }
    return kept
  },
  renameArr(known, {renames}) {
    const renamed = list(known)
    for (const {rename, with: name} of list(renames).map(record)) {
      const place = placeOf(renamed, rename)
      renamed[place] = place < 0 ? absent(rename, 'rename') : {...record(renamed[place]), name}
    }
    return renamed
  }
}

function replace(known: unknown[], {replace: wanted, items}: Data): unknown[] | undefined {
  const place = isRecord(wanted) ? placeByRule(known, wanted) : placeOf(known, wanted)
  return place >= 0 && place < known.length ? known.toSpliced(place, 1, ...list(items)) : undefined
}

function placeByRule(known: unknown[], {regex, flags, index}: Data): number {
  if (!regex) return figure(index)
  const pattern = safePattern(regex, flags)
  return known.findIndex((item) => words(item).search(pattern) >= 0)
}

/** By its whole name or else by its title, since the SRD and 5etools write the same brackets differently. */
export function placeOf(known: unknown[], wanted: unknown): number {
  const nameOf = (item: unknown) => plainText(words(record(item).entry ?? item)) || JSON.stringify(item ?? '')
  const find = (key: (name: string) => string) => known.findIndex((item) => key(nameOf(item)) === key(nameOf(wanted)))
  const place = find(nameKey)
  return place >= 0 ? place : find(entryKey)
}

export function absent(name: unknown, verb: string): never {
  refuse(`Its original has no ${quote(name)} to ${verb}.`)
}
