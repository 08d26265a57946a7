import type {Creature, Entry} from '../../model/creature.js'
import {plainLabels} from '../prose-labels.js'
import {conditionNames, damageTypes} from '../vocabulary.js'
import {boldStart, sectionOf} from './labels.js'
import type {StatLine} from './lines.js'

const spellLine =
  /^(?:cantrips\b|cantrip ?[(:]|at[ -]will\b|level \d ?\(|\d(?:st|nd|rd|th)(?:[–-]\d\w\w)?[ -]level ?[(:]|\d{1,2} ?\/ ?(?:day|rest))/i
const attackStart = /^[*_]{0,3}(?:(?:melee|ranged)\b[a-z ]{0,30} attack\b|[a-z]{6,12} saving throw:)/i
const notAName =
  /^(?:hit|miss|hit or miss|(?:\w+ )?failure\b.*|success|trigger|response|legendary action uses|dc \d+)$/i
const minorWord = /^(?:a|an|and|as|at|by|for|from|in|into|of|on|or|the|to|with|upon|against|&)$/
const sentenceStart = /^(?:It|Its|He|She|They|You|The|This|That|An?|Each|If|On|Then|No|Half|Roll|See|Saving)\b/
const namePattern = /^([*_]?)([\p{Lu}\d][^.:!?()*_]{0,60}(?:\([^()]{1,100}\) ?){0,2})(?:([.:!?])\1|\1([.:]))(?: |$)/u
// A word that a PDF broke over two lines must be whole again where the rules read it.
const ruleWords = new Set([
  ...damageTypes,
  ...conditionNames,
  ...'damage attack attacks weapon target creature saving'.split(' ')
])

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
    const isAfterStop =
      !previous?.text || previous.endsInBreak || /[.!?)”"]$/.test(previous.plain) || isSpellLine(paragraph)
    // A list under an entry belongs to it, unless the entries are themselves a list.
    const isOption: boolean = line.isBullet && Boolean(entry?.name) && !isBulleted
    const start: Entry | undefined = isOption
      ? undefined
      : (markedEntry(line) ?? plainEntry(line, isAfterStop && !isMarked))
    if (section) {
      finish()
      entries = section.list ? creature[section.list] : addSection(creature, section.title)
      if (section.note) begin('', section.note)
    } else if (start) {
      begin(start.name, start.desc)
      isBulleted = line.isBullet
      paragraph = line
    } else if (line.text) {
      const text = line.isBullet && !isSpellLine(line) ? `• ${line.text}` : line.text
      const gap = gapBefore(line, previous)
      if (!entry || (gap === '\n\n' && describes(line, creature.name))) begin('', text)
      else append(pieces, gap, text)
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
  const [lead = '', usage] = /^(?:(\([^()]{1,100}\))[.:]|[.:]|[—–-] )?/.exec(bold.rest) ?? []
  const desc = bold.rest.slice(lead.length).trim()
  // `**Mages** spend their lives` is a sentence.
  if (!lead && !/[.:!?]$/.test(bold.name) && !/^[*_]{0,3}[\p{Lu}+(]|^$/u.test(desc)) return undefined
  const name = bold.name.replace(/ ?[.:]$/, '') + (usage ? ` ${usage}` : '')
  return name && isName(name, desc) ? {name, desc} : undefined
}

/** `Keen Smell. text`, told from a sentence by its capitals. An attack is an entry wherever it stands. */
export function plainEntry({text}: StatLine, mayStart: boolean): Entry | undefined {
  const [whole, , words = '', stop] = namePattern.exec(text) ?? []
  if (!whole) return undefined
  const desc = text.slice(whole.length)
  const name = words.trim() + (stop === '!' || stop === '?' ? stop : '')
  const title = (words.split('(')[0] ?? '').trim().split(' ')
  // `Keen hearing. It…` is a name too, but `It falls. Then…` is not.
  const isShort = title.length === 2 && desc !== '' && !sentenceStart.test(words)
  const isTitle =
    isShort || (title.length <= 7 && title.every((word) => !/^\p{Ll}/u.test(word) || minorWord.test(word)))
  const isEntry = attackStart.test(desc) ? title.length <= 4 || isTitle : mayStart && isTitle && /^\p{Lu}/u.test(name)
  return isEntry && isName(name, desc) ? {name, desc} : undefined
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
  return !notAName.test(name) && !spellLine.test(name) && !isAttackLabel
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

function append(pieces: string[], gap: string, text: string): void {
  const last = pieces.at(-1) ?? ''
  const broken = gap === ' ' ? /([a-z\d]{1,20})-$/i.exec(last.slice(-21))?.[1] : undefined
  if (broken && ruleWords.has((broken + /^[a-z]*/.exec(text)?.[0]).toLowerCase()))
    pieces.splice(-1, 1, last.slice(0, -1))
  pieces.push(broken ? '' : gap, text)
}
