import type {Effect} from '../model/effect.js'
import {formatNumber} from '../model/numbers.js'
import {type Step, takesAreaRule} from '../model/unit.js'
import {saveDamage} from '../rules/area/save-damage.js'
import {outcomeOf, percent, situationsOf, type Target} from './outcome.js'

/** The steps that lead to each of a mob's columns: Fail Chance, Failed, Saved, Expected and Share. */
const stepsByColumn = [
  ['Save'],
  ['Damage'],
  ['Damage'],
  ['Save', 'Damage', 'Expected'],
  ['Save', 'Damage', 'Expected', 'Share']
]

/** The steps that end in one cell of a damage table. `column` counts from its first figure. */
export function cellWorking(unit: Target, effect: Effect, column: number, saveDc: number): Step[] {
  if (takesAreaRule(unit)) return outcomeOf(unit, effect, situationsOf(unit)[column]?.state ?? {}, saveDc).working
  const {working, expected, share} = saveDamage(unit, effect, saveDc)
  // Its row is words, and not the five figures.
  if (!working.some(({field}) => field === 'Damage')) return column === 0 && effect.save ? working.slice(0, 1) : working
  const limit = expected > unit.hp ? ', at most all' : ''
  const text = `${formatNumber(expected)} of ${formatNumber(unit.hp)} hit points${limit}: ${percent(share)}`
  const steps: Step[] = [...working, {field: 'Share', text, source: 'ours'}]
  return steps.filter(({field}) => stepsByColumn[column]?.includes(field))
}
