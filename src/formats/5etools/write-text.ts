import {findDamageRolls} from '../../wording/action/damage-rolls.js'
import {abilityNames, conditionNames} from '../../wording/vocabulary.js'
import {splitBlocks, writeInline} from '../inline.js'
import {plainDice} from '../records.js'
import {fixedTags} from './text.js'

/** Patterns of our prose, and the tags that make them roll or link in 5etools. */
const tagged: [RegExp, (...parts: string[]) => string][] = [
  // `Melee or Ranged Weapon Attack:` and `Melee Attack Roll:`
  [/\b(Melee or Ranged|Melee|Ranged) (?:(Weapon|Spell) Attack|Attack Roll):/g, attackTag],
  [/(?<=\{@atkr? [\w,]+\} )[+−-]\d+|[+−-]\d+(?= to hit)/g, (bonus) => `{@hit ${Number(bonus.replace('−', '-'))}}`],
  [/\bDC (\d+)/g, (_, dc) => `{@dc ${dc}}`],
  [/\(Recharge ([1-5])–6\)|\(Recharge 6\)/g, (_, lowest) => (lowest ? `{@recharge ${lowest}}` : '{@recharge}')],
  [new RegExp(`\\b(${Object.values(abilityNames).join('|')}) Saving Throw:`, 'g'), saveTag],
  [new RegExp(`(?<!or )\\b(?:${[...fixedTags.values()].join('|')})`, 'g'), fixedTag],
  [/(?<!(?:First|Second|Third) )\bFailure:/g, () => '{@actSaveFail}'],
  [new RegExp(`\\b(?:${conditionNames.join('|')})\\b`, 'gi'), (name) => `{@condition ${name}}`]
]

/** An entry's paragraphs and tables. In a list of spells, what stands in italics is a spell. */
export function toEntries(desc: string, listsSpells = false): unknown[] {
  return splitBlocks(desc).map((block) => {
    if (typeof block === 'string') return toTags(block, listsSpells)
    const [colLabels, ...rows] = block.map((cells) => cells.map((cell) => toTags(cell)))
    return {type: 'table', colLabels, rows}
  })
}

export function toTags(markdown: string, listsSpells = false): string {
  return writeInline(markdown, {
    text: (words) => addTags(tagDamage(inert(words))),
    strong: (words) => `{@b ${words}}`,
    emphasis: (words) => `{@${listsSpells && /^[\p{L}'’/ -]+$/u.test(words) ? 'spell' : 'i'} ${words}}`
  })
}

export function toName(name: string): string {
  return inert(name).replace(/\(Recharge (?:[1-5]–)?6\)/, addTags)
}

/** 5etools would take a typed `{@` for a tag of its own, and `<b>` for HTML. A space of no width disarms both. */
function inert(words: string): string {
  return words.replace(/(?<=\{)(?=[@=])|(?<=<)(?=[a-z/!?])/gi, '\u200b')
}

function addTags(text: string): string {
  return tagged.reduce((written, [pattern, tag]) => written.replace(pattern, tag), text)
}

function tagDamage(text: string): string {
  let written = text
  for (const {dice, start, rollEnd} of findDamageRolls(text).reverse()) {
    const roll = text.slice(start, rollEnd).replace(/\d*d\d+(?: ?[+−–-] ?[\d,]+)?/i, `{@damage ${plainDice(dice)}}`)
    written = written.slice(0, start) + roll + written.slice(rollEnd)
  }
  return written
}

function attackTag(_: string, kinds = '', means?: string): string {
  const letters = kinds.split(' or ').map((kind) => (kind.charAt(0) + (means?.charAt(0) ?? '')).toLowerCase())
  return `{@${means ? 'atk' : 'atkr'} ${letters.join(',')}}`
}

function saveTag(_: string, ability = ''): string {
  return `{@actSave ${ability.slice(0, 3).toLowerCase()}}`
}

function fixedTag(label: string): string {
  return `{@${[...fixedTags].find(([, text]) => text === label)?.[0]}}`
}
