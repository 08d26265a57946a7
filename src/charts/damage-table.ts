import {capitalize, joined} from '../diagnostics/words.js'
import type {Effect} from '../model/effect.js'
import type {HouseRules} from '../model/house-rules.js'
import {formatNumber} from '../model/numbers.js'
import {bloodiedAt, membersLost, takesAreaRule} from '../model/unit.js'
import {areaDamage} from '../rules/area/area-damage.js'
import {isSpared} from '../rules/area/defenses.js'
import {saveDamage} from '../rules/area/save-damage.js'
import {describeArea, effectTitle} from '../rules/area/shapes.js'
import {
  bloodiedName,
  either,
  isRolled,
  type LineRoll,
  outcomeOf,
  percent,
  situationsOf,
  type Target
} from './outcome.js'

/** The words and figures of a table, for a page, a terminal or Markdown to set. */
export interface DamageTable {
  title: string
  header: string[]
  /** A row with too few cells has its last one run to the edge. */
  rows: {name: string; detail: string; cells: {figure: string; note?: string}[]}[]
  note: string
}

export const lastingNote = 'A lasting effect counts each time it applies.'
const sparedNote = 'No effect on its type of creature'

/** What each effect does to a unit: by saving throw for a mob, and by the area rule for a platoon. */
export function damageTable(unit: Target, effects: Effect[], saveDc: number): DamageTable {
  const {header, rows, notes} = (takesAreaRule(unit) ? areaRule : savingThrows)(unit, effects, saveDc)
  const lasting = effects.some((effect) => effect.lasting) && lastingNote
  return {title: `${unit.name}: Area Damage`, header, rows, note: joined([...notes, lasting], ' ')}
}

/** What becomes of an effect's main condition on a unit that saves: `Charmed`, `Immune to charmed`. */
export function conditionText(unit: Target, effect: Effect, saveDc: number): string | undefined {
  if (isSpared(unit.defenses, effect)) return 'No effect'
  if (effect.unreadDamage) return 'See its text'
  const {condition} = saveDamage(unit, effect, saveDc)
  const [main = ''] = effect.conditions
  if (condition === 'immune') return `Immune to ${main}`
  if (condition === 'stopped') return `${unit.traits.massResistance} stops ${main}`
  if (condition === 'outlasted') return 'No effect: too many hit points'
  return condition && capitalize(main)
}

/** What it takes for that condition to hold: `on a failure`. */
export function conditionTerms(
  unit: Target,
  effect: Effect,
  saveDc: number,
  ofPool = 'if the roll covers its hit points'
) {
  if (effect.unreadDamage || saveDamage(unit, effect, saveDc).condition !== 'applies') return undefined
  if (effect.cap && 'pool' in effect.cap) return ofPool
  return effect.save && 'on a failure'
}

function savingThrows(unit: Target, effects: Effect[], saveDc: number) {
  const rows = effects.map((effect) => {
    const {dc, failed, saved, chanceToFail, expected, share, condition} = saveDamage(unit, effect, saveDc)
    const shownDc = dc === saveDc ? '' : ` ${dc},`
    const save = effect.save ? `${capitalize(effect.save)}${shownDc} ${percent(chanceToFail)}` : 'No save'
    const imposed = conditionText(unit, effect, saveDc)
    if (isSpared(unit.defenses, effect)) return row(effect, [], [{figure: sparedNote}])
    if (effect.damage.length === 0) {
      const words = joined([imposed ?? 'No damage', conditionTerms(unit, effect, saveDc)], ' ')
      return row(effect, [], [{figure: save}, {figure: words}])
    }
    const figures = [save, formatNumber(failed), effect.save ? formatNumber(saved) : '—']
    const cells = [...figures, formatNumber(expected), percent(share)].map((figure) => ({figure}))
    return row(effect, [condition === 'stopped' ? imposed : imposed?.toLowerCase()], cells)
  })
  const {leaderBonus} = unit.defenses
  const led =
    leaderBonus && effects.some(({save}) => save === 'wis') && `Wisdom saves include the leader’s +${leaderBonus}.`
  const ownDc = effects.some(({dc = saveDc}) => dc !== saveDc) ? ' unless shown' : ''
  return {
    header: ['Effect', 'Fail Chance', 'Failed', 'Saved', 'Expected', 'Share'],
    rows,
    notes: [`Saves are DC ${saveDc}${ownDc}. Share is of the unit’s ${formatNumber(unit.hp)} hit points.`, led]
  }
}

function areaRule(unit: Target, effects: Effect[], saveDc: number) {
  const situations = situationsOf(unit)
  let hasRoll = false
  const rows = effects.map((effect) => {
    const {dice, maximized, conditionOnly, immune, exempt, line, perTarget, targets} = areaDamage(unit, effect)
    if (exempt) return row(effect, [], [{figure: exempt === 'spared' ? sparedNote : 'No damage: it works as written'}])
    const cells = situations.map(({state}) => {
      const {figures} = outcomeOf(unit, effect, state, saveDc)
      return {figure: either(figures), note: `${either(figures.map((damage) => membersLost(unit, damage)))} lost`}
    })
    if (immune) return row(effect, ['immune'], cells)
    if (perTarget !== undefined)
      return row(effect, [`${formatNumber(perTarget)} a target, up to ${formatNumber(targets ?? 0)}`], cells)
    hasRoll ||= isRolled(line)
    return row(
      effect,
      [maximized ? `${dice} max.` : dice, conditionOnly && 'halved', line && describeRoll(line)],
      cells
    )
  })
  return {
    header: ['Effect', ...situations.map(({label}) => label)],
    rows,
    notes: [
      'No save.',
      !unit.defenses.neverBloodied && `${bloodiedName(unit)} at ${formatNumber(bloodiedAt(unit))} hit points.`,
      `Losses are out of ${formatNumber(unit.count)} members.`,
      hasRoll && lineNote(unit.houseRules)
    ]
  }
}

export function lineNote({lineTarget}: HouseRules): string {
  return `A line deals its higher figure on a total of ${lineTarget} or more.`
}

function describeRoll({bonus, chanceHigh}: LineRoll): string {
  if (chanceHigh === 1) return 'always doubled'
  return chanceHigh === 0 ? 'always halved' : `d20 + ${bonus} (${percent(chanceHigh)})`
}

function row(effect: Effect, details: (string | false | undefined)[], cells: DamageTable['rows'][number]['cells']) {
  const detail = joined([describeArea(effect), effect.lasting && 'lasting', ...details], ', ')
  return {name: effectTitle(effect), detail, cells}
}
