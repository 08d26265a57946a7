import type {PhrasingContent, RootContent, TableCell} from 'mdast'
import {parseInline} from '../markdown/parse.js'
import type {Effect} from '../rules/effect.js'
import {areaDamage, bloodiedAt, describeArea, effectTitle, membersLost, saveDamage, type Unit} from '../rules/index.js'
import {formatNumber} from '../rules/numbers.js'
import {box, cell, classes, inline, line, rowHeader, table, text} from './nodes.js'

interface Contents {
  header: string[]
  rows: TableCell[][]
  notes: string[]
}

interface Situation {
  label: string
  state: {formation?: string; bloodied: boolean}
}

/** What each effect does to a unit: by saving throw for a mob, and by the area rule for a platoon. */
export function damageTableNode(
  unit: Unit,
  effects: Effect[],
  saveDc: number,
  extraClasses: string,
  label?: string
): RootContent {
  const {header, rows, notes} = unit.area === 'save' ? savingThrows(unit, effects, saveDc) : areaRule(unit, effects)
  const title = label || `${unit.name}: Area Damage`
  const content = [
    line('', parseInline(title), 'figcaption'),
    table('', [header.map(cell), ...rows]),
    line('mb-table-note', notes.join(' '))
  ]
  return box('figure', classes('mb-table mb-damage-table', extraClasses), content, {dataContinued: title})
}

function savingThrows(unit: Unit, effects: Effect[], saveDc: number): Contents {
  const rows = effects.map((effect) => {
    const {dc, failed, saved, chanceToFail, expected, share, membersLost, condition} = saveDamage(unit, effect, saveDc)
    const [main = ''] = effect.conditions
    const outcome =
      condition &&
      {
        stopped: `Mass Resistance stops ${main}`,
        immune: `Immune to ${main}`,
        applies: `${capitalize(main)} on a failure`
      }[condition]
    const chance = withNote(percent(chanceToFail), effect.save ? `${capitalize(effect.save)} ${dc}` : 'no save')
    if (effect.damage.length === 0) {
      const span = {...cell(outcome ?? 'No damage'), data: {hProperties: {colSpan: 4}}}
      return [effectCell(effect), cell(chance), span]
    }
    const figures = [
      formatNumber(failed),
      effect.save ? formatNumber(saved) : '—',
      formatNumber(expected),
      withNote(percent(share), `${formatNumber(membersLost)} lost`)
    ]
    return [effectCell(effect, [], outcome), cell(chance), ...figures.map(cell)]
  })
  return {
    header: ['Effect', 'Chance to Fail', 'Failed', 'Saved', 'Expected', 'Share'],
    rows,
    notes: [
      `Share is the expected damage out of the unit’s ${formatNumber(unit.hp)} hit points, with the members lost.`
    ]
  }
}

function areaRule(unit: Unit, effects: Effect[]): Contents {
  const situations = situationsOf(unit)
  const results = effects.map((effect) => ({
    effect,
    damages: situations.map(({state}) => areaDamage(unit, effect, state))
  }))
  const rows = results.map(({effect, damages}) => {
    const {dice, maximized, conditionOnly, immune, line: roll, perTarget} = damages[0] ?? areaDamage(unit, effect)
    const how = [maximized && 'maximized', conditionOnly && 'halved'].filter(Boolean).join(' and ')
    const details = immune ? ['immune'] : perTarget === undefined ? [`${dice} ${how}`.trim()] : []
    const odds =
      roll && !immune ? `d20 + ${roll.bonus}: higher on ${roll.target}+ (${percent(roll.chanceHigh)})` : undefined
    return [effectCell(effect, details, odds), ...damages.map((damage) => cell(damageFigures(unit, damage)))]
  })
  const notes = [`No saving throw. Small figures are the members lost, out of ${formatNumber(unit.count)}.`]
  if (unit.rules === 'platoon') notes.push(`The unit is bloodied at ${formatNumber(bloodiedAt(unit))} hit points.`)
  return {header: ['Effect', ...situations.map(({label}) => label)], rows, notes}
}

function damageFigures(unit: Unit, {low, high, average, perTarget}: ReturnType<typeof areaDamage>): PhrasingContent[] {
  if (perTarget !== undefined) return withNote(formatNumber(perTarget), 'a target')
  const outcomes = low === high ? [average] : [low, high]
  const either = (figures: number[]) => figures.map(formatNumber).join(' or ')
  return withNote(either(outcomes), `${either(outcomes.map((damage) => membersLost(unit, damage)))} lost`)
}

// Formations that take area damage alike share a column, as does being bloodied with those that resist.
function situationsOf({formations, rules}: Unit): Situation[] {
  if (rules !== 'platoon') return [{label: 'Damage', state: {bloodied: false}}]
  const group = (area: string) => formations.filter((formation) => formation.area === area)
  const [normal, resistant, vulnerable] = [group('normal'), group('resistant'), group('vulnerable')]
  const names = (list: Unit['formations']) => list.map(({name}) => name).join(' or ')
  const situation = (label: string, [first]: Unit['formations'], bloodied: boolean) =>
    first ? [{label, state: {formation: first.id, bloodied}}] : []
  return [
    ...situation(names(normal), normal, false),
    ...situation(['Bloodied', names(resistant)].filter(Boolean).join(' or '), [...normal, ...resistant], true),
    ...situation(names(vulnerable), vulnerable, false),
    ...situation(`Bloodied in ${names(vulnerable)}`, vulnerable, true)
  ]
}

function effectCell(effect: Effect, details: string[] = [], more?: string): TableCell {
  const small = [[describeArea(effect), ...details].join(', '), ...(more ? [more] : [])]
  return rowHeader([text(effectTitle(effect)), ...small.flatMap((each) => [text(' '), inline('small', '', each)])])
}

function withNote(figure: string, note: string): PhrasingContent[] {
  return [text(`${figure} `), inline('small', '', note)]
}

function percent(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${formatNumber(Math.round(share * 100))}%`
}

function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1)
}
