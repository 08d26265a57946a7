import {joined} from '../../diagnostics/words.js'
import {isRecord} from '../../input/clean-text.js'
import {modifier, parseInteger, signed} from '../../model/numbers.js'
import {toPlain} from '../../wording/block/lines.js'
import {rechargeText} from '../../wording/block/phrases.js'
import {abilityNames, findAbility} from '../../wording/vocabulary.js'
import {type Data, flatten, list, record, words} from '../records.js'

export const fixedTags = new Map([
  ['h', 'Hit: '],
  ['m', 'Miss: '],
  ['hom', 'Hit or Miss: '],
  ['actSaveSuccess', 'Success:'],
  ['actSaveSuccessOrFail', 'Failure or Success:'],
  ['actTrigger', 'Trigger:'],
  ['actResponse', 'Response:']
])
/** What a tag shows is its first part, unless this part is there. For a link to a record it is the third. */
const shownParts = new Map([
  ...'filter link 5etools book adventure area color highlight help font style homebrew tip loader'
    .split(' ')
    .map((tag) => [tag, 0] as const),
  ...Object.entries({deity: 3, card: 3, quickref: 4, subclass: 4}),
  ...Object.entries({classFeature: 5, subclassFeature: 7})
])
// `{@hit 4}`, `{@h}` or `{@spell fireball|XPHB}`, with no other tag inside it
const innermostTag = /\{@(?<tag>\w{1,30})(?: (?<body>[^{}]*))?\}/g

/** 5etools entries (text, lists, named items and tables) as paragraphs of Markdown. */
export function renderEntries(entries: unknown): string {
  const paragraphs = list(entries).map((entry) => (isRecord(entry) ? renderBlock(entry) : renderTags(words(entry))))
  return joined(paragraphs, '\n\n')
}

function renderBlock(block: Data): string {
  const name = plainText(words(block.name ?? block.caption)).replace(/[.:]$/, '')
  const body = renderBody(block)
  return name ? `*${name}.*${/^[|•]/.test(body) ? '\n\n' : ' '}${body}` : body
}

function renderBody(block: Data): string {
  switch (block.type) {
    case 'table':
      return joined(
        [renderEntries(block.intro), renderTable(block), renderEntries([block.footnotes, block.outro].flat())],
        '\n\n'
      )
    case 'list':
      return renderEntries(list(block.items).map((item) => (isRecord(item) ? item : `• ${words(item)}`)))
    case 'inline':
    case 'inlineBlock':
      return list(block.entries).map(renderEntries).join('')
    case 'attack':
      return renderTags(
        `{@atk ${words(block.attackType).toLowerCase()}} ${flatten(block.attackEntries, ' ')} {@h}${flatten(block.hitEntries, ' ')}`
      )
    default:
      return renderEntries(block.entries ?? block.entry ?? block.items ?? block.text)
  }
}

function renderTable({colLabels, rows}: Data): string {
  const body = list(rows).map((row) => list(record(row).row ?? row).map(renderCell))
  const width = body.reduce((most, cells) => Math.max(most, cells.length), list(colLabels).length)
  const labels = Array.from({length: width}, (_, column) => renderCell(list(colLabels)[column]))
  return [labels, labels.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

function renderCell(cell: unknown): string {
  const {exact, min, max} = record(record(cell).roll)
  const text = renderEntries(cell) || words(exact) || joined([words(min), words(max)], '–')
  return text.replace(/\n+/g, ' ').replaceAll('|', '\\|')
}

/** A name or a figure's note, which takes no markup. */
export function plainText(text: string): string {
  return toPlain(renderTags(text))
}

/** `{@hit 4}` is `+4`. Tags nest, so the innermost go first. Around them, 5etools has no markup. */
function renderTags(text: string): string {
  let rendered = text.replace(/[\\*<`]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
  for (let depth = 0; depth < 5 && rendered.includes('{@'); depth++) {
    rendered = rendered.replace(innermostTag, (_, tag, body = '') => renderTag(tag, body.split('|')))
  }
  return rendered
}

function renderTag(tag: string, parts: string[]): string {
  const [first = '', second, third] = parts
  const lastNumber = parseInteger(first.split(' ').at(-1))
  switch (tag) {
    case 'atk':
    case 'atkr':
      return attackLabel(first, tag === 'atkr')
    case 'hit':
    case 'd20':
    case 'initiative':
    case 'skillCheck':
    case 'savingThrow':
      return second || (lastNumber === undefined ? first : signed(lastNumber))
    case 'damage':
    case 'dice':
    case 'autodice':
      return second || first.replaceAll(' - ', ' − ')
    case 'ability':
      return second || `${lastNumber ?? 10} (${signed(modifier(lastNumber ?? 10))})`
    case 'dc':
      return `DC ${second || first}`
    case 'recharge':
      return second === 'm' ? rechargeText(Number(first)) : `(${rechargeText(Number(first))})`
    case 'actSave':
      return `${abilityNames[findAbility(first) ?? 'dex']} Saving Throw:`
    case 'actSaveFail':
      return `${['', 'First ', 'Second ', 'Third '][Number(first)] ?? ''}Failure:`
    case 'actSaveFailBy':
      return `Failure by ${first} or More:`
    case 'hitYourSpellAttack':
      return first || 'your spell attack modifier'
    case 'dcYourSpellSave':
      return first || 'your spell save DC'
    case 'chance':
      return second || `${first} percent`
    case 'coinflip':
      return first || 'flip a coin'
    case 'scaledice':
    case 'scaledamage':
      return parts[4] || third || first
    case 'unit':
      return (first === '1' ? second : third) ?? first
    case 'footnote':
      return second ? `${first} (${second})` : first
    case 'b':
    case 'bold':
      return `**${parts.join('|')}**`
    case 'i':
    case 'italic':
    case 'note':
      return `*${parts.join('|')}*`
    case 'spell':
      return `*${third || first}*`
    default:
      return fixedTags.get(tag) ?? (parts[shownParts.get(tag) ?? 2] || first.replace(/ \[\w[\w ]*\]$/, ''))
  }
}

/** `mw,rw` is a melee or ranged weapon attack. */
function attackLabel(letters: string, isRoll: boolean): string {
  const kinds = joined([letters.includes('m') && 'Melee', letters.includes('r') && 'Ranged'], ' or ')
  const means = joined([letters.includes('w') && 'Weapon', letters.includes('s') && 'Spell'], ' or ')
  return `${joined([kinds, means, 'Attack', isRoll && 'Roll'], ' ')}:`
}
