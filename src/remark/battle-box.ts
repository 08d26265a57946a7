import {h} from 'hastscript'
import type {PhrasingContent, RootContent} from 'mdast'
import {
  describeDifficulty,
  describeDraws,
  describeLosses,
  describeMethod,
  describeNotCounted,
  describeRounds,
  formatChance
} from '../battle/describe.js'
import type {Difficulty} from '../battle/difficulty.js'
import {ratingOf} from '../battle/rating/rating.js'
import type {Force, Side} from '../battle/sides.js'
import type {BattleResult, ForceResult} from '../battle/simulate/simulation.js'
import {parseInline} from '../markdown/parse.js'
import {formatChallenge} from '../model/challenge.js'
import {formatNumber} from '../model/numbers.js'
import type {FindSpell} from '../model/spell.js'
import {
  cell,
  classes,
  drawn,
  inline,
  labelled,
  line,
  mention,
  rowHeader,
  strong,
  table,
  tableBox,
  text
} from './nodes.js'

interface BattleReport {
  title: string
  /** With their leaders. */
  sides: Side[]
  /** Absent where there is one side. */
  result?: BattleResult
  difficulty?: Difficulty & {levels: number[]}
}

export function battleNode(report: BattleReport, extraClasses: string, findSpell: FindSpell): RootContent {
  const {title, sides, result, difficulty} = report
  const content = result ? odds(result) : []
  content.push(...sides.map((side, index) => orderOfBattle(side, result?.sides[index]?.forces, findSpell)))
  if (result) content.push(labelled('Length.', describeRounds(result)))
  if (result?.draws) content.push(labelled('Draws.', describeDraws(result)))
  if (difficulty) content.push(labelled('Difficulty.', describeDifficulty(difficulty, difficulty.levels)))
  if (result) content.push(smallPrint(result, difficulty !== undefined))
  return tableBox(title, classes('mb-battle', extraClasses), content)
}

function odds({sides, draws, fights}: BattleResult): RootContent[] {
  const [first = 0, second = 0] = sides.map(({wins}) => wins)
  const chances = sides.flatMap(({name, wins}) => [
    inline('span', 'mb-battle-chance', [strong(formatChance(wins, fights)), text(' '), ...parseInline(name)]),
    text(' ')
  ])
  const shares = Object.entries({first, drawn: draws, second}).filter(([, count]) => count > 0)
  const parts = shares.map(([name, count]) => h(`span.mb-battle-${name}`, {style: `flex-grow:${count}`}))
  return [line('mb-battle-odds', chances), drawn('mb-battle-bar', [], parts)]
}

function orderOfBattle({name, forces}: Side, results: ForceResult[] | undefined, findSpell: FindSpell): RootContent {
  const header = [cell(parseInline(name)), 'CR', results ? 'Losses' : 'XP']
  const rows = forces.map((force, index) => {
    const {measured, xp} = ratingOf(force.subject, findSpell)
    const result = results?.[index]
    const last = result ? describeLosses(result) : formatNumber(xp * (force.count ?? 1))
    return [rowHeader(forceName(force, result)), formatChallenge(measured), last]
  })
  return table('mb-battle-side', [header, ...rows])
}

function forceName({subject: {name}, count = 1, formation}: Force, result?: ForceResult): PhrasingContent[] {
  const words: PhrasingContent[] = [mention(name)]
  if (count > 1) words.unshift(text(`${formatNumber(count)} × `))
  if (formation) words.push(text(`, in ${result?.formation ?? formation}`))
  return words
}

function smallPrint(result: BattleResult, hasParty: boolean): RootContent {
  const party = hasParty ? ', without the characters' : ''
  const words: PhrasingContent[] = [text(`${describeMethod(result)}${party}. Each CR is the measured one.`)]
  const notCounted = describeNotCounted(result)
  if (notCounted) words.push(text(' '), strong('Not counted.'), text(' '), ...parseInline(notCounted))
  return line('mb-table-note', words)
}
