import {nameKey} from '../../diagnostics/name-key.js'
import {splitRow} from '../../markdown/table-row.js'
import {type EntryList, entryLists} from '../../model/creature.js'
import {sectionTitles} from '../vocabulary.js'
import {type StatLine, toStatLine} from './lines.js'

const patterns = {
  ac: String.raw`Armou?r\sClass|AC`,
  initiative: 'Initiative',
  hp: 'Hit ?[Pp]oints|HP',
  speed: 'Speed',
  saves: 'Savings? [Tt]hrows?|Saves',
  skills: 'Skills?',
  damageVulnerabilities: '(?:Damage )?Vulnerabilit(?:ies|y)|Vulnerable(?! to)',
  damageResistances: '(?:Damage )?Resistances?|Resistant(?! to)',
  damageImmunities: 'Damage Immunit(?:ies|y)',
  conditionImmunities: 'Condition Immunit(?:ies|y)',
  immunities: 'Immunit(?:ies|y)|Immune(?! to)',
  senses: 'Senses?',
  languages: 'Languages?',
  challenge: 'Challenge(?: Rating)?|CR',
  proficiencyBonus: String.raw`Proficiency(?: Bonus)?(?: \(PB\))?|Prof\. Bonus|PB`,
  extra: 'Gear|Habitat|Treasure|Environment|Members|Hit Dice|Damage Threshold'
}

type Label = keyof typeof patterns

export interface Field {
  /** `scores` is a row of ability scores that ran on in the same line. */
  kind: Label | 'scores'
  label: string
  value: string
  line: number
}

const anyLabel = Object.values(patterns).join('|')
const inCapitals = anyLabel.replace(/(?<!\\)[a-z]/g, (letter) => letter.toUpperCase())
const exactly = Object.entries(patterns).map(
  ([kind, pattern]) => [kind as Label, new RegExp(`^(?:${pattern})$`, 'i')] as const
)
const leadingLabel = new RegExp(`^(?:${anyLabel})(?![a-z'’-])`, 'i')
const laterLabel = new RegExp(
  String.raw`[()]|(?<=[ |])(?:(?:${anyLabel}|${inCapitals})(?=[: ])|(?:STR|Str)(?= DEX| Dex|:? \d))`,
  'g'
)
// `STR DEX CON` or `8 (−1)`
const scoresStart = /^(?:(?:STR|Str)\b|\d{1,2} \([+−–-]?\d)/
const numeric = new Set<Field['kind']>(['ac', 'hp', 'initiative', 'challenge', 'proficiencyBonus'])

// Matches `> - **Armor Class** 16` and `<b>AC</b>`.
const armorLine = new RegExp(
  String.raw`^(?<marks>[ \t>*_|-]{0,20})(?:<\w{1,6}>){0,3}(?:${patterns.ac})(?![a-z])(?<figure>(?:</\w{1,6}>|[\s*_:.|]){1,30}\d)?`,
  'gim'
)

export function mentionsArmorClass(text: string): boolean {
  return new RegExp(`(?<![a-z])(?:${patterns.ac})(?![a-z])`, 'i').test(text)
}

/** The lines that start with an Armor Class label, which is the quickest sign of a stat block. */
export function armorLines(text: string): {isQuoted: boolean; hasFigure: boolean}[] {
  return [...text.matchAll(armorLine)].map(({groups: {marks = '', figure} = {}}) => ({
    isQuoted: marks.includes('>'),
    hasFigure: figure !== undefined
  }))
}

/** The labelled figures on a line: `AC 13 Initiative +1 (11)` has two. None if it does not start with a label. */
export function fieldsOf({text, plain, line}: StatLine): Field[] {
  const words = plain.replace(/^\| ?/, '')
  const label = leadingLabel.exec(words)?.[0] ?? (scoresStart.test(words) ? '' : undefined)
  // `**Speed Burst.**` is a trait that starts with a label's word.
  const bold = boldStart(text)?.name.replace(/ ?[.:]$/, '')
  if (label === undefined || (bold && bold.length > label.length && !/^ ?:? ?[\d+]/.test(bold.slice(label.length))))
    return []

  const fields: Field[] = []
  let start = {label, index: 0}
  let depth = 0
  const close = (end: number) => {
    const value = words.slice(start.index + start.label.length, end)
    fields.push({kind: kindOf(start.label), label: start.label, value: trimValue(value), line})
  }
  for (const {0: found, index} of words.matchAll(laterLabel)) {
    if (found === '(' || found === ')') depth = Math.max(0, depth + (found === '(' ? 1 : -1))
    else if (
      depth === 0 &&
      index >= start.index + start.label.length &&
      startsField(found, words, index, fields, start.label)
    ) {
      close(index)
      start = {label: found, index}
    }
  }
  close(words.length)
  return label || fields.length > 1 ? fields : []
}

/** `| Armor Class | Speed |` above a row of values becomes a labelled line for each column. */
export function unfoldTables(lines: StatLine[]): StatLine[] {
  const cellsOf = (line?: StatLine) =>
    line?.plain.startsWith('|') ? splitRow(line.plain).map((cell) => cell.trim()) : []
  const unfolded: StatLine[] = []
  for (let index = 0; index < lines.length; index++) {
    const labels = cellsOf(lines[index])
    const isHeader = labels.length > 1 && labels.every((label) => kindOf(label) !== 'scores')
    const values =
      isHeader && cellsOf(lines[index + 1]).every((cell) => /^[:-]+$/.test(cell)) ? cellsOf(lines[index + 2]) : []
    if (isHeader && values.length === labels.length) {
      index += 2
      for (const [place, label] of labels.entries())
        unfolded.push(toStatLine(`**${label}** ${values[place]}`, lines[index]?.line ?? 1))
    } else unfolded.push(...lines.slice(index, index + 1))
  }
  return unfolded
}

function startsField(label: string, words: string, index: number, fields: Field[], current: string): boolean {
  const kind = kindOf(label)
  if (fields.length > 20 || kind === kindOf(current) || fields.some((field) => field.kind === kind)) return false
  if (kind === 'scores') return kindOf(current) !== 'saves'
  // In `Con +3 plus PB`, the label is part of a sum.
  if (/(?:\+|plus|your|×) $/.test(words.slice(Math.max(0, index - 6), index))) return false
  const after = words.slice(index + label.length, index + label.length + 4)
  return !(numeric.has(kind) || kind === 'speed') || /^:? ?[\d+−–—½¼⅛-]/.test(after)
}

function kindOf(label: string): Field['kind'] {
  return exactly.find(([, pattern]) => pattern.test(label))?.[0] ?? 'scores'
}

function trimValue(value: string): string {
  return value
    .replace(/^[ :.|]{1,6}/, '')
    .replace(/[ ,;|]{1,6}$/, '')
    .trim()
}

// `**_Bite._**`
const boldName = /^(?<marks>[*_]{2,3}) ?(?<name>[^*_]{1,150})[*_]{2,3}(?:(?<!\*\*\*)\*(?= ))?/
// `**Cast _Fear_.**`
const boldNameWithItalics = /^(?<marks>\*\*\*?)(?<name>[^*].{0,150}?[.:])\k<marks>(?= |$)/

/** `***Bite.*** text`, in any mix of stars and underscores. */
export function boldStart(text: string): {name: string; rest: string; isItalic: boolean} | undefined {
  const match = boldName.exec(text) ?? boldNameWithItalics.exec(text)
  const {marks = '', name = ''} = match?.groups ?? {}
  if (!match || /^(?:\*_|_\*)$/.test(marks)) return undefined
  return {name: name.trim(), rest: text.slice(match[0].length).trim(), isItalic: marks.length === 3}
}

const otherSections = /^(?:(?:lair|mythic|villain|epic) actions|regional effects)$/i
const listsByTitle = new Map<string, EntryList>([
  ...entryLists.flatMap((list) =>
    [sectionTitles[list], sectionTitles[list].slice(0, -1)].map((title) => [nameKey(title), list] as const)
  ),
  ['specialtraits', 'traits'],
  ['specialabilities', 'traits'],
  ['attacks', 'actions']
])

/** A section's heading, marked as one or not: `ACTIONS`, `**Reactions:**`. `note` is what follows in brackets. */
export function sectionOf({plain, heading}: StatLine): {title: string; list?: EntryList; note?: string} | undefined {
  if (!heading && (plain.length > 60 || !/^[A-Z]/.test(plain))) return undefined
  const title = plain.replace(/:$/, '')
  const {words = title, note} = /^(?<words>[^(]{1,40}) (?<note>\(.*\))$/.exec(title)?.groups ?? {}
  const list = listsByTitle.get(nameKey(words))
  if (list) return {title, list, note}
  return heading || otherSections.test(words) ? {title} : undefined
}
