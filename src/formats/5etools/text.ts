import {isRecord} from '../../input/clean-text.js'
import {signed} from '../../model/numbers.js'
import {abilityNames, findAbility} from '../../wording/vocabulary.js'
import {list, words} from '../records.js'

const fixedTags = new Map([
  ['h', 'Hit: '],
  ['m', 'Miss: '],
  ['hom', 'Hit or Miss: '],
  ['actSaveSuccess', 'Success:'],
  ['actSaveSuccessOrFail', 'Failure or Success:'],
  ['actTrigger', 'Trigger:'],
  ['actResponse', 'Response:'],
  ['hitYourSpellAttack', 'your spell attack modifier'],
  ['dcYourSpellSave', 'your spell save DC']
])

/** 5etools entries (text, lists, named items and tables) as paragraphs of Markdown. */
export function renderEntries(entries: unknown): string {
  const paragraphs = list(entries).map((entry) => {
    if (!isRecord(entry)) return Array.isArray(entry) ? entry.map(renderEntries).join(': ') : renderTags(words(entry))
    const name = renderTags(words(entry.name ?? entry.caption)).replace(/[.:]$/, '')
    const body = renderEntries(entry.entries ?? entry.entry ?? entry.items ?? entry.rows)
    return name ? `*${name}.* ${body}` : body
  })
  return paragraphs.filter(Boolean).join('\n\n')
}

/** `{@hit 4}` is `+4`. Tags nest, so the innermost go first. */
export function renderTags(text: string): string {
  let rendered = text
  for (let depth = 0; depth < 5 && rendered.includes('{@'); depth++) {
    rendered = rendered.replace(/\{@(\w{1,30})(?: ([^{}]*))?\}/g, (_, tag, body = '') =>
      renderTag(tag, body.split('|'))
    )
  }
  return rendered
}

function renderTag(tag: string, [first = '', second, third]: string[]): string {
  switch (tag) {
    case 'atk':
    case 'atkr': {
      const kinds = [first.includes('m') && 'Melee', first.includes('r') && 'Ranged'].filter(Boolean).join(' or ')
      const means = first.includes('w') ? ' Weapon' : first.includes('s') ? ' Spell' : ''
      return `${kinds}${means} Attack${tag === 'atkr' ? ' Roll' : ''}:`
    }
    case 'hit':
    case 'd20':
      return second || (/^[+-]?\d+$/.test(first) ? signed(Number(first)) : first)
    case 'dc':
      return `DC ${second || first}`
    case 'recharge':
      return first && first !== '6' ? `(Recharge ${first}–6)` : '(Recharge 6)'
    case 'actSave':
      return `${abilityNames[findAbility(first) ?? 'dex']} Saving Throw:`
    case 'actSaveFail':
      return `${['', 'First ', 'Second ', 'Third '][Number(first)] ?? ''}Failure:`
    case 'actSaveFailBy':
      return `Failure by ${first} or More:`
    case 'damage':
    case 'dice':
      return second || first
    case 'chance':
      return second || `${first} percent`
    case 'b':
    case 'bold':
      return `**${first}**`
    case 'i':
    case 'italic':
    case 'spell':
      return `*${third || first}*`
    case 'filter':
    case 'link':
    case 'book':
    case 'adventure':
    case 'quickref':
      return first
    default:
      return fixedTags.get(tag) ?? (third || first.replace(/ \[Area of Effect\]$/, ''))
  }
}
