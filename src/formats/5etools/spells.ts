import {counted, joined} from '../../diagnostics/words.js'
import {isRecord} from '../../input/clean-text.js'
import {splitList} from '../../wording/block/line-figures.js'
import {rechargeText, spellLevelLabel} from '../../wording/block/phrases.js'
import {type Data, figure, list, record, words} from '../records.js'
import {plainText, renderEntries} from './text.js'

const freeLists = {constant: 'Constant', will: 'At will', ritual: 'Rituals'}
/** The label for spells that can be cast so many times. */
const limitedLists: Record<string, (times: number) => string> = {
  recharge: rechargeText,
  legendary: (times) => counted(times, 'legendary action'),
  charges: (times) => counted(times, 'charge'),
  rest: (times) => `${times}/rest`,
  restLong: (times) => `${times}/long rest`,
  daily: (times) => `${times}/day`,
  weekly: (times) => `${times}/week`,
  monthly: (times) => `${times}/month`,
  yearly: (times) => `${times}/year`
}

/** A `spellcasting` block as an entry. What it marks as hidden is named in its header already. */
export function renderSpellcasting(block: Data): {name: string; desc: string} {
  const hidden = list(block.hidden)
  const line = (key: string, label: string, spells: unknown) => {
    const names = list(spells).map((spell) => ({name: renderEntries(spell), isHidden: record(spell).hidden}))
    const shown = names.filter(({isHidden}) => !isHidden && !hidden.includes(key))
    return shown.length > 0 ? `${label}: ${shown.map(({name}) => name).join(', ')}` : ''
  }
  const free = Object.entries(freeLists).map(([key, label]) => line(key, label, block[key]))
  const limited = Object.entries(limitedLists).flatMap(([key, label]) => {
    const lists = Object.entries(record(block[key])).map(([uses, spells]) => ({uses, times: timesOf(uses), spells}))
    lists.sort((one, other) => other.times - one.times)
    return lists.map(({uses, times, spells}) => line(key, label(times) + (uses.endsWith('e') ? ' each' : ''), spells))
  })
  const levels = Object.entries(record(block.spells)).map(([level, value]) => {
    const {slots, lower = level, spells} = record(value)
    return line('spells', spellLevelLabel(figure(level), figure(slots) || undefined, figure(lower)), spells)
  })
  const paragraphs = [
    renderEntries(block.headerEntries),
    ...free,
    ...limited,
    ...levels,
    renderEntries(block.footerEntries)
  ]
  return {name: plainText(words(block.name)), desc: joined(paragraphs, '\n\n')}
}

/** `3e` is three times each. */
function timesOf(uses: string): number {
  return figure(uses.replace(/e$/, ''))
}

// `At will: light`, `3/day each: fly, sleep`, `Cantrips (at will): light` or `2nd level (3 slots): blur`
const spellLine =
  /^(?:(?<will>at will)|(?<times>\d)\/day(?<each> each)?|(?<cantrips>cantrips) \(at will\)|(?<level>\d)\w\w level \((?<slots>\d) slots?\)): (?<spells>.+)/i

/** The monster with its lists of spells moved from its entries to `spellcasting`, where a copy's changes expect them. */
export function liftSpellcasting(monster: Data): Data {
  const lifted: Data = {...monster}
  const spellcasting: Data[] = []
  for (const key of ['trait', 'action', 'bonus', 'reaction']) {
    const entries = list(monster[key]).map(record)
    const casting = entries.filter(({name}) => /spellcasting/i.test(words(name)))
    lifted[key] = entries.filter((entry) => !casting.includes(entry))
    for (const entry of casting) spellcasting.push({...toBlock(list(entry.entries)), name: entry.name, displayAs: key})
  }
  return {...lifted, spellcasting}
}

function toBlock(paragraphs: unknown[]): Data {
  const block = {headerEntries: [] as unknown[], footerEntries: [] as unknown[], daily: {} as Data, spells: {} as Data}
  let will: string[] = []
  let isBelowLists = false
  for (const paragraph of paragraphs) {
    const line = isRecord(paragraph) ? undefined : spellLine.exec(plainText(words(paragraph)))?.groups
    const spells = splitList(line?.spells).map((spell) => spell.replace(/^[^(*]*[^(* ]/, '{@spell $&}'))
    if (!line) block[isBelowLists ? 'footerEntries' : 'headerEntries'].push(paragraph)
    else if (line.will) will = spells
    else if (line.times) block.daily[line.times + (line.each ? 'e' : '')] = spells
    else block.spells[line.level ?? 0] = {slots: line.slots && Number(line.slots), spells}
    isBelowLists ||= line !== undefined
  }
  return {...block, will}
}
