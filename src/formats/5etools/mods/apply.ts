import {isRecord, quote} from '../../../input/clean-text.js'
import {type Data, list, record, words} from '../../records.js'
import {figureMods, monsterMods} from './figures.js'
import {listMods} from './lists.js'
import {type KeyMod, type MonsterMod, refuse} from './mod.js'
import {spellMods} from './spells.js'
import {textMods} from './text.js'
import {fillVariables} from './variables.js'

/** What `*` stands for. */
const proseKeys = [
  ...['action', 'bonus', 'reaction', 'legendary', 'mythic'].flatMap((key) => [key, `${key}Header`]),
  ...['trait', 'variant', 'spellcasting']
]
const keyMods = new Map<string, KeyMod>(Object.entries({...listMods, ...textMods, ...figureMods}))
const wholeMods = new Map<string, MonsterMod>(Object.entries({...monsterMods, ...spellMods}))
const mostMods = 200
const longestMonster = 500_000

/** Makes the changes of a copy's `_mod` and then of its templates'. `_` stands for the monster as a whole. */
export function applyMods(monster: Data, sets: Data[]): void {
  const byKey = new Map<string, unknown[]>()
  for (const [key, mods] of sets.flatMap(Object.entries)) {
    byKey.set(key, [...(byKey.get(key) ?? []), ...list(fillVariables(mods, monster))])
  }
  if ([...byKey.values()].flat().length > mostMods) refuse(`It has more than ${mostMods} changes, which is the limit.`)
  for (const [key, mods] of byKey) {
    const paths = key === '*' ? proseKeys.map((each) => [each]) : [key === '_' ? [] : key.split('.')]
    for (const mod of mods) {
      for (const path of paths) applyMod(monster, path, mod)
      if (JSON.stringify(monster).length > longestMonster) refuse('Its changes make it too long.')
    }
  }
}

function applyMod(monster: Data, path: string[], mod: unknown): void {
  const options = record(mod)
  const mode = words(options.mode ?? mod)
  const wholeMod = wholeMods.get(mode)
  const keyMod = keyMods.get(mode)
  const propPath = options.prop ? [...path, ...words(options.prop).split('.')] : path
  if (mod === 'remove') update(monster, path, () => undefined)
  else if (mode === 'setProp') update(monster, propPath, () => options.value ?? undefined)
  else if (mode === 'prefixSuffixStringProp') update(monster, propPath, (text) => surround(text, options))
  else if (wholeMod) wholeMod(monster, options)
  else if (keyMod && path.length === 0) Object.assign(monster, keyMod(monster, options, monster))
  else if (keyMod) update(monster, path, (value) => keyMod(value, options, monster))
  else refuse(`The change ${quote(mode)} is not one that Musterbook knows.`)
}

function surround(text: unknown, {prefix, suffix}: Data): unknown {
  return typeof text === 'string' ? words(prefix) + text + words(suffix) : text
}

function update(owner: Data, [key = '', ...deeper]: string[], change: (value: unknown) => unknown): void {
  if (key === '' || key in Object.prototype || deeper.length > 10) refuse(`There is no key ${quote(key)} to change.`)
  const known = owner[key]
  if (deeper.length === 0) owner[key] = change(known)
  else {
    const inner = isRecord(known) || Array.isArray(known) ? (known as Data) : {}
    if (Array.isArray(inner) && !(Number(deeper[0]) <= inner.length)) refuse(`There is no item ${quote(deeper[0])}.`)
    update(inner, deeper, change)
    owner[key] = inner
  }
}
