import type {Creature, Entry} from '../../model/creature.js'
import {plainLabels} from '../prose-labels.js'
import {conditionNames, damageTypes} from '../vocabulary.js'
import {boldStart, sectionOf} from './labels.js'
import type {StatLine} from './lines.js'
import {joinWrapped} from './wrapping.js'

// `Cantrips (at will):`, `3rd level (2 slots):` or `1/Day Each:`
const spellLine =
  /^(?:cantrips\b|cantrip ?[(:]|at[ -]will(?: ?[(:]|$)|constant:|level \d ?\(|\d(?:st|nd|rd|th)(?:[–-]\d\w\w)?[ -]level ?[(:]|\d{1,2} ?\/ ?(?:day|rest))/i
// `Melee Weapon Attack:` or `Dexterity Saving Throw:`
const attackStart = /^[*_]{0,3}(?:(?:melee|ranged)\b[a-z ]{0,30} attack\b|[a-z]{6,12} saving throw:)/i
// The labels inside an entry, the rows of a die (`1–4`), and what a wrapped sentence may end with (`Piercing damage`).
const notAName = new RegExp(
  String.raw`^(?:hit|miss|hit or miss|(?:\w+ )?failure\b.*|success|trigger|response(?:—.*)?|legendary action uses|dc \d+|[\d–-]+|hit points?|(?:half|${damageTypes.join('|')}) damage|(?:${conditionNames.join('|')}) conditions?)$`,
  'i'
)
const minorWord = /^(?:a|an|and|as|at|by|for|from|in|into|of|on|or|the|to|with|upon|against|&)$/
const sentenceStart = /^(?:It|Its|He|She|They|You|The|This|That|An?|Each|If|On|Then|No|Half|Roll|See|Saving)\b/
// `Keen Smell. `, `*Charge!* ` or `Fire Breath (Recharge 5–6): `
const namePattern =
  /^(?<mark>[*_]?)(?<words>[\p{Lu}\d][^.:!?()*_]{0,60}(?:\([^()]{1,100}\) ?){0,2})(?:(?<stop>[.:!?])\k<mark>|\k<mark>[.:])(?: |$)/u
// What may stand between a name and its text: `(3/Day). `, `: ` or `— `
const afterName = /^(?:[.:] ?(?=\())?(?:(?<usage>\([^()]{1,100}\))[.:]|[.:]|[—–-] )?/
// A closing bracket ends a sentence too, but not that of `5 (1d6 + 2)` or `(escape DC 13)`.
const sentenceEnd = /(?:(?<!\be\.g|\bi\.e)[.!?”"]|(?<!\d)\))$/

/** Adds the traits, actions and other sections below a stat block's figures. */
export function readEntries(lines: StatLine[], creature: Creature): void {
  const isMarked = lines.some((line) => markedEntry(line))
  let entries = creature.traits
  let entry: Entry | undefined
  let pieces: string[] = []
  let previous: StatLine | undefined
  let paragraph: StatLine | undefined
  let isBulleted = false
  const finish = () => {
    if (entry) entry.desc = plainLabels(pieces.join('').trim())
    entry = undefined
  }
  const begin = (name: string, desc: string) => {
    finish()
    entry = {name, desc: ''}
    pieces = [desc]
    entries.push(entry)
  }

  for (const line of lines) {
    const section = sectionOf(line)
    // Figures may have stood between the two lines.
    const isAfterStop =
      !previous?.text ||
      line.line > previous.line + 2 ||
      previous.endsInBreak ||
      sentenceEnd.test(previous.plain) ||
      isSpellLine(paragraph)
    // A list under an entry belongs to it, unless the entries are themselves a list.
    const isOption: boolean = line.isBullet && Boolean(entry?.name) && !isBulleted
    const start = markedEntry(line) ?? plainEntry(line, isAfterStop && !isMarked)
    if (section) {
      finish()
      entries = section.list ? creature[section.list] : addSection(creature, section.title)
      if (section.note) begin('', section.note)
    } else if (start && !isOption) {
      begin(start.name, start.desc)
      isBulleted = line.isBullet
      paragraph = line
    } else if (line.text) {
      const text = line.isBullet && !isSpellLine(line) ? `• ${line.text}` : line.text
      const gap = gapBefore(line, previous)
      if (!entry || (gap === '\n\n' && describes(line, creature.name))) begin('', text)
      else if (gap === ' ') pieces.push(...rewrap(pieces.pop() ?? '', text))
      else pieces.push(gap, text)
      if (gap !== ' ') paragraph = line
    }
    previous = section ? undefined : line
  }
  finish()
  if (creature.legendaryActions[0]?.name === '') creature.legendaryDescription = creature.legendaryActions.shift()?.desc
}

/** `***Bite.*** text`, `**Bite**. text` or `**Bite:** text` */
export function markedEntry({text, heading}: StatLine): Entry | undefined {
  const bold = heading ? undefined : boldStart(text)
  if (!bold) return undefined
  const {lead, usage, desc} = splitAfterName(bold.rest)
  // `**Mages** spend their lives` is a sentence.
  if (!lead && !/[.:!?]$/.test(bold.name) && !/^[*_]{0,3}[\p{Lu}+(]|^$/u.test(desc)) return undefined
  const name = bold.name.replace(/ ?[.:]$/, '') + usage
  return name && isName(name, desc) ? {name, desc} : undefined
}

/** `Keen Smell. text`, told from a sentence by its capitals. An attack is an entry wherever it stands. */
export function plainEntry({text}: StatLine, mayStart: boolean): Entry | undefined {
  const match = namePattern.exec(text)
  if (!match) return undefined
  const {words = '', stop = ''} = match.groups ?? {}
  const {usage, desc} = splitAfterName(text.slice(match[0].length))
  const name = words.trim() + stop.replace(/[.:]/, '') + usage
  const title = (words.split('(')[0] ?? '').trim().split(' ')
  // `Keen hearing. It…` is a name too, but `It falls. Then…` is not.
  const isShort = title.length === 2 && desc !== '' && !sentenceStart.test(words)
  const isTitle =
    isShort || (title.length <= 7 && title.every((word) => !/^\p{Ll}/u.test(word) || minorWord.test(word)))
  const isAttack = attackStart.test(desc) && (isTitle || (title.length <= 4 && !/^\d/.test(name)))
  const isEntry = isAttack || (mayStart && isTitle && /^\p{Lu}/u.test(name))
  return isEntry && isName(name, desc) ? {name, desc} : undefined
}

function splitAfterName(text: string): {lead: string; usage: string; desc: string} {
  const match = afterName.exec(text)
  const lead = match?.[0] ?? ''
  const usage = match?.groups?.usage
  return {lead, usage: usage ? ` ${usage}` : '', desc: text.slice(lead.length).trim()}
}

/** Descriptions in the SRD's style put the creature's name in bold. */
export function describes({text}: StatLine, name: string): boolean {
  const stem = name.toLowerCase().slice(0, Math.max(3, name.length - 2))
  return name !== '' && text.toLowerCase().includes(`**${stem}`)
}

export function isSpellLine(line: StatLine | undefined): boolean {
  return line !== undefined && spellLine.test(line.plain)
}

function isName(name: string, desc: string): boolean {
  const isAttackLabel = attackStart.test(`${name}:`) && !attackStart.test(desc) && /^[+−-]?\d|^DC|^$/.test(desc)
  // A trait may be called `Fire Damage`, but then it has capitals and a text.
  const isTitled = /^\w+ (?:Damage|Condition)$/.test(name) && desc !== ''
  return (isTitled || !notAName.test(name)) && !spellLine.test(name) && !isAttackLabel
}

function addSection(creature: Creature, title: string): Entry[] {
  const entries: Entry[] = []
  creature.extraSections ??= []
  creature.extraSections.push({title, entries})
  return entries
}

function gapBefore(line: StatLine, previous: StatLine | undefined): string {
  // The parts of an attack stay in one paragraph, however they were broken.
  if (/^(?:Hit|Miss):/.test(line.plain)) return ' '
  if (line.text.startsWith('|') && previous?.text.startsWith('|')) return '\n'
  if (/^\d{1,2}[.)] [*_A-Z]/.test(line.text) && /[.:]$/.test(previous?.plain ?? '')) return '\n\n'
  const isBroken = previous?.endsInBreak && /[.:!?]$/.test(previous.plain)
  return !previous?.text || isBroken || line.isBullet || isSpellLine(line) || line.text.startsWith('|') ? '\n\n' : ' '
}

/** Two pieces again, so that a long entry is not copied for each of its lines. */
function rewrap(above: string, below: string): string[] {
  const joined = joinWrapped(above, below)
  return [joined.slice(0, -below.length), below]
}
