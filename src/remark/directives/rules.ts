import type {RootContent} from 'mdast'
import type {Library} from '../../catalogue/library.js'
import {sharedTable} from '../../charts/shared-table.js'
import {capitalize} from '../../diagnostics/words.js'
import {emptyCreature} from '../../model/creature.js'
import {type RuleSet, ruleSetNames, type UnitTrait} from '../../model/unit.js'
import {ruleSets} from '../../rules/rule-sets.js'
import {reword} from '../../wording/edition/reword.js'
import {areaRuleRows, writeSharedTraits} from '../../wording/unit/shared-rules.js'
import {tableFigure} from '../damage-table.js'
import {directive} from '../directive.js'
import {heading, table, tableBox} from '../nodes.js'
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
    const units = library.units.all()
    const used = ruleSetNames.filter((name) => units.some(({rules}) => rules === name))
    // A page of a site may hold the rules alone.
    const names = used.length > 0 ? used : ruleSetNames
    const traitsOf = (name: RuleSet) => ruleSets[name].traits(library.houseRules)
    const title = label || 'Unit Rules'
    const common = ruleSetNames.map(traitsOf).reduce((shared, own) => shared.filter((trait) => own.includes(trait)))
    const opening: UnitTrait[] = units.some(({leader}) => leader) ? [...common, 'leader'] : common
    const sections = names.flatMap((name) => {
      const own = traitsOf(name).filter((trait) => !common.includes(trait))
      return [heading(3, '', `${capitalize(name)}s`, {id: rulesId(name)}), ...traitNodes(own, library)]
    })
    return [heading(2, 'mb-rules-title', title), ...traitNodes(opening, library), ...sections]
  }
})

/** The id of the heading that a stat block points to. */
export function rulesId(name: RuleSet): string {
  return `rules-of-the-${name}`
}

function traitNodes(traits: UnitTrait[], library: Library): RootContent[] {
  const {houseRules, saveDc} = library
  const shared = {...emptyCreature(''), traits: writeSharedTraits(traits, houseRules)}
  const nodes = reword(shared, library.edition).traits.flatMap(entryNodes)
  if (!traits.includes('areaWeakness')) return nodes
  nodes.push(tableBox('The Area Rule', '', [table('', areaRuleRows(houseRules))]))
  const effects = library.selectEffects()
  return effects.length > 0 ? [...nodes, tableFigure(sharedTable(houseRules, effects, saveDc), 'mb-by-area')] : nodes
}
