import type {Heading, RootContent} from 'mdast'
import type {Library} from '../../catalogue/library.js'
import {sharedTable} from '../../charts/shared-table.js'
import {type RuleSet, ruleSetNames, type UnitTrait} from '../../model/unit.js'
import {ruleSets} from '../../rules/rule-sets.js'
import {areaRuleRows, rulesTitle, writeSharedTraits} from '../../wording/unit/shared-rules.js'
import {tableFigure} from '../damage-table.js'
import {directive} from '../directive.js'
import {box, cell, heading, line, table} from '../nodes.js'
import {entryNodes} from '../stat-block.js'

export const rules = directive({
  name: 'rules',
  form: 'leaf',
  summary:
    'The rules that the book’s units share, printed once. Each stat block then gives only its figures, and points here. A label is its title.',
  example: '::rules\n\n::unit[Pike Company]{base=guard rules=platoon}',
  options: {},
  define(_, library) {
    library.printsRules = true
  },
  expand({label}, library) {
    const used = ruleSetNames.filter((name) => library.units.all().some(({rules}) => rules === name))
    // A page of a site may hold the rules alone.
    const sections = (used.length > 0 ? used : ruleSetNames).flatMap((name) => section(name, label ? 3 : 2, library))
    return label ? [heading(2, 'mb-rules-title', label), ...sections] : sections
  }
})

/** The id of the heading that a stat block points to. */
export function rulesId(name: RuleSet): string {
  return `rules-of-the-${name}`
}

function section(name: RuleSet, depth: Heading['depth'], library: Library): RootContent[] {
  const {houseRules, saveDc} = library
  const traits: UnitTrait[] = [...ruleSets[name].traits(houseRules)]
  if (library.units.all().some(({rules, leader}) => rules === name && leader)) traits.push('leader')
  const entries = writeSharedTraits(traits, houseRules)
  const nodes = [
    heading(depth, 'mb-rules-title', rulesTitle(name), {id: rulesId(name)}),
    ...entries.flatMap(entryNodes)
  ]
  if (!traits.includes('areaWeakness')) return nodes
  const title = 'The Area Rule'
  const rows = areaRuleRows(houseRules).map((row) => row.map(cell))
  nodes.push(box('figure', 'mb-table', [line('', title, 'figcaption'), table('', rows)], {dataContinued: title}))
  const effects = library.selectEffects()
  return effects.length > 0 ? [...nodes, tableFigure(sharedTable(houseRules, effects, saveDc), 'mb-by-area')] : nodes
}
