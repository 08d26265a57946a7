import type {RootContent} from 'mdast'
import {capitalize, joined} from '../../diagnostics/words.js'
import {flag, text} from '../../input/values.js'
import {parseInline} from '../../markdown/parse.js'
import {directive} from '../directive.js'
import {box, classes, labelled, optionalHeading, optionalLine} from '../nodes.js'
import {placementClasses, placementOptions} from './placement.js'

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
    return [entry('mb-item', label, (joined([type, rarity], ', ') + needs).trim(), children)]
  }
})

export const feat = directive({
  name: 'feat',
  form: 'block',
  summary: 'A feat entry.',
  example:
    ':::feat[Shield Brother]{prerequisite="Strength 13 or higher"}\nWhile you hold a shield, an ally beside you gains a +1 bonus to AC.\n:::',
  options: {
    category: text.optional().describe('Its kind in the 2024 rules: `Origin`, `General`, `Fighting Style`.'),
    prerequisite: text.optional().describe('What a character needs to take it.')
  },
  expand({label, options: {category, prerequisite}, children}) {
    const kind = category && `${category.replace(/ feat$/i, '')} Feat`
    const needs = prerequisite && `Prerequisite: ${prerequisite}`
    return [entry('mb-feat', label, kind && needs ? `${kind} (${needs})` : kind || needs || '', children)]
  }
})

export const background = directive({
  name: 'background',
  form: 'block',
  summary: 'A background entry.',
  example:
    ':::background[Levy Veteran]{skills="Athletics, Survival" tools="Vehicles (land)" equipment="A spear, a blanket and 10 gp"}\nYou marched when your lord called, and you came home.\n:::',
  options: {
    abilities: text.optional().describe('The ability scores that it raises, in the 2024 rules.'),
    feat: text.optional().describe('The feat that it grants.'),
    skills: text.optional().describe('Its skill proficiencies.'),
    tools: text.optional().describe('Its tool proficiencies.'),
    languages: text.optional().describe('Its languages.'),
    equipment: text.optional().describe('Its starting equipment.')
  },
  expand({label, options, children}) {
    const facts = {
      'Ability Scores': options.abilities,
      Feat: options.feat,
      'Skill Proficiencies': options.skills,
      'Tool Proficiencies': options.tools,
      Languages: options.languages,
      Equipment: options.equipment
    }
    return [entry('mb-background', label, '', [...details(facts), ...children])]
  }
})

export const spellList = directive({
  name: 'spell-list',
  form: 'block',
  summary: 'A class’s spells: a heading for each level, over a list that is set in narrow columns.',
  example:
    ':::spell-list[Warden Spells]\n##### Cantrips\n- Guidance\n- Mending\n\n##### 1st Level\n- Bless\n- Cure Wounds\n- Heroism\n:::',
  options: {wide: placementOptions.wide},
  expand: ({label, options, children}) => [
    entry(classes('mb-spell-list', placementClasses(options)), label, '', children)
  ]
})

export function details(facts: Record<string, string | undefined>): RootContent[] {
  const lines = Object.entries(facts).flatMap(([name, value]) =>
    value ? labelled(`${name}:`, parseInline(value)) : []
  )
  return lines.length > 0 ? [box('div', 'mb-details', lines)] : []
}

export function entry(className: string, name: string, kind: string, content: RootContent[]): RootContent {
  const head = [...optionalHeading(4, 'mb-name', name), ...optionalLine('mb-type', capitalize(kind))]
  return box('section', className, [...head, ...content])
}
