import {nameKey} from '../../diagnostics/name-key.js'
import {joined} from '../../diagnostics/words.js'
import {isRecord} from '../../input/clean-text.js'
import type {PathProblem} from '../../input/validate.js'
import {listKeys} from '../../wording/vocabulary.js'
import {toEntryList} from '../keys/creature.js'
import {toParagraphs} from '../keys/prose.js'
import {type Data, flatten, isBlank, list, words} from '../records.js'
import {keyPattern, unreadKey} from '../unread-keys.js'

/** A Fantasy Statblocks creature's keys, by what they do. */
export interface SortedKeys {
  /** What `extends` names. */
  extended: string[]
  /** What `monster` or `creature` names. */
  shown?: string
  own: Data
  /** From `actions+` and its kin. */
  added: Data
  /** From `actions~`. */
  swapped: Data
  /** From `actions-`: the names to drop from each list. */
  removed: Map<string, string[]>
  /** Every line or list that stands with no sign, even a blank one, as `nameKey` spells it. */
  given: Set<string>
  problems: PathProblem[]
}

const entryLists = [...Object.values(listKeys), 'mythic_actions', 'lair_actions', 'regional_effects'].map(nameKey)
// How the plugin shows a block, where a creature is from, and what its dice roller and initiative tracker keep.
const harmless = keyPattern(
  'statblock statblocklink layout image token dice render export columns columnwidth columnheight forcecolumns',
  'bestiary source sources page path mtime tags aliases cssclass* environment modifier player marker'
)
// Other tools repeat an attack's figures beside its prose.
const entryKeys = keyPattern('name desc description text traits attack_bonus damage_dice damage_bonus')
const otherNames = new Map([
  ['skills', 'skillsaves'],
  ['proficiency', 'proficiencybonus'],
  ['pb', 'proficiencybonus']
])

export function sortKeys(item: Data): SortedKeys {
  const problems: PathProblem[] = []
  const sorted: SortedKeys = {
    extended: [],
    own: {},
    added: {},
    swapped: {},
    removed: new Map(),
    given: new Set(),
    problems
  }
  const spells: string[] = []
  for (const [typed, value] of Object.entries(item)) {
    const sign = /[+~-]$/.exec(typed)?.[0] ?? ''
    const spelled = nameKey(typed).replace(/[+~]$/, '')
    const key = otherNames.get(spelled) ?? spelled
    const layer = {'+': sorted.added, '~': sorted.swapped}[sign] ?? sorted.own
    if (harmless.test(key)) continue
    if (!sign && !/^(?:name|extends|monster|creature)$/.test(key)) sorted.given.add(key)
    if (isBlank(value)) continue

    if (key === 'extends') sorted.extended = list(value).flat(2).map(words).filter(Boolean)
    else if (key === 'monster' || key === 'creature') sorted.shown = flatten(value)
    else if (entryLists.includes(key) && sign === '-') sorted.removed.set(key, list(value).map(words))
    else if (entryLists.includes(key)) layer[key] = toEntries(value, typed, problems)
    else if (sign === '-') problems.push(unreadKey([typed]))
    else if (key === 'spells' && sign === '+')
      sorted.added.traits = [...list(sorted.added.traits), spellcasting([value])]
    else if (key === 'spells' || key === 'spellsnotes') spells.push(flatten(value, '\n\n'))
    else if (key === 'cr' && /^[—–-]+$/.test(words(value))) continue
    else layer[key === 'name' || key !== spelled ? key : typed.replace(/[+~]$/, '')] = value
  }
  if (spells.length > 0) sorted.own.traits = [...list(sorted.own.traits), spellcasting(spells)]
  return sorted
}

function spellcasting(lines: unknown[]): Data {
  return {name: 'Spellcasting', desc: lines.map((line) => flatten(line, '\n\n')).join('\n\n')}
}

function toEntries(value: unknown, key: string, problems: PathProblem[]): unknown[] {
  return list(toEntryList(value)).flatMap((entry) => {
    if (!isRecord(entry)) return isBlank(entry) ? [] : {desc: entry}
    const fields = Object.fromEntries(Object.entries(entry).map(([name, each]) => [name.toLowerCase(), each]))
    if ('to_hit' in fields) return entry
    for (const name of Object.keys(fields)) {
      if (!entryKeys.test(name) && !isBlank(fields[name])) problems.push(unreadKey([key, name]))
    }
    const texts = [fields.desc, fields.description, fields.text].map((text) => flatten(text, '\n'))
    const desc = toParagraphs(joined(texts, '\n\n'))
    const nested = toEntries(fields.traits, key, problems)
    return fields.name || desc ? [{name: fields.name, desc}, ...nested] : nested
  })
}
