import type {RootContent} from 'mdast'
import {capitalize} from '../../diagnostics/words.js'
import {flag, integer, text} from '../../input/values.js'
import {parseInline} from '../../markdown/parse.js'
import {directive} from '../directive.js'
import {box, heading, labelled, line} from '../nodes.js'

export const spell = directive({
  name: 'spell',
  form: 'block',
  summary: 'A spell entry. To use the spell in tables, define it with `effect` too.',
  example:
    ':::spell[Scorcher]{level=2 school=evocation time="1 action" range="Self (30-foot line)" components="V, S" duration=Instantaneous}\nA line of flame roars from your hand.\n:::',
  options: {
    level: integer(0, 9).optional().describe('0 for a cantrip.'),
    school: text.optional().describe('Its school of magic.'),
    ritual: flag.optional().describe('Marks it as a ritual.'),
    time: text.optional().describe('Its casting time.'),
    range: text.optional().describe('Its range.'),
    components: text.optional().describe('Its components.'),
    duration: text.optional().describe('Its duration.'),
    classes: text.optional().describe('Who can learn it.')
  },
  expand({label, options, children}) {
    const {level, school, ritual, time, range, components, duration, classes} = options
    const ordinal = level && `${level}${['st', 'nd', 'rd'][level - 1] ?? 'th'}-level`
    const kind = [ordinal, school?.toLowerCase(), level === 0 && 'cantrip', ritual && '(ritual)']
      .filter(Boolean)
      .join(' ')
    const facts = Object.entries({
      'Casting Time': time,
      Range: range,
      Components: components,
      Duration: duration,
      Classes: classes
    })
    const lines = facts.flatMap(([name, value]) => (value ? labelled(`${name}:`, parseInline(value)) : []))
    return [entry('mb-spell', label, kind, [box('div', 'mb-details', lines), ...children])]
  }
})

export const item = directive({
  name: 'item',
  form: 'block',
  summary: 'A magic item entry.',
  example: ':::item[Horn of the Ford]{type="Wondrous item" rarity=rare attunement}\nIts note carries a mile.\n:::',
  options: {
    type: text.optional().describe('Its kind: `Wondrous item`, `Weapon (spear)`.'),
    rarity: text.optional().describe('Its rarity.'),
    attunement: flag.or(text).optional().describe('Alone, or with who can attune: `attunement="by a paladin"`.')
  },
  expand({label, options: {type, rarity, attunement}, children}) {
    const needs = attunement ? ` (requires attunement${attunement === true ? '' : ` ${attunement}`})` : ''
    return [entry('mb-item', label, ([type, rarity].filter(Boolean).join(', ') + needs).trim(), children)]
  }
})

function entry(className: string, name: string, kind: string, content: RootContent[]): RootContent {
  return box('section', className, [
    ...(name ? [heading(4, 'mb-name', parseInline(name))] : []),
    ...(kind ? [line('mb-type', parseInline(capitalize(kind)))] : []),
    ...content
  ])
}
