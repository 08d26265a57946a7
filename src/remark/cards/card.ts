import type {RootContent} from 'mdast'
import {toString as textOf} from 'mdast-util-to-string'
import {armorClasses, averagesByAc} from '../../charts/by-armor-class.js'
import {hitPointBoxes} from '../../charts/hit-point-boxes.js'
import {bloodiedName} from '../../charts/outcome.js'
import {abilityRows} from '../../formats/markdown/write.js'
import {parseInline} from '../../markdown/parse.js'
import {abilityModifier} from '../../model/creature.js'
import type {Edition} from '../../model/edition.js'
import {formatNumber, signed, sum} from '../../model/numbers.js'
import {bloodiedAt, type Unit} from '../../model/unit.js'
import {ruleSets} from '../../rules/rule-sets.js'
import {type AbilityColumn, describeStatBlock, type Line, type Section} from '../../wording/block/describe.js'
import {cardBlock} from '../../wording/unit/card.js'
import {box, classes, inline, line, rowHeader, strong, table, text} from '../nodes.js'
import {sectionEntries} from '../stat-block.js'

export interface Card {
  node: RootContent
  /** About how many lines it takes in one column. */
  lines: number
}

const lettersInLine = 72
/** Its name, its type and its scores. */
const headLines = 6
const boxesInRow = 10
/** Hit points from here on need wider boxes. */
const vastHitPoints = 100_000
/** A figure from here on is too wide for a table with every Armor Class side by side. */
const wideFigure = 1000

/** One unit, with all that is needed to run it. Its name is no heading, so the contents and links keep to its block. */
export function cardOf(unit: Unit, edition: Edition): Card {
  const {block, rules} = cardBlock(unit, ruleSets[unit.rules].traits(unit.houseRules))
  const {name, typeLine, vitals, abilities, details, sections} = describeStatBlock(block, edition)
  const initiative = {label: 'Initiative', text: signed(block.initiative ?? abilityModifier(block, 'dex'))}
  const hasInitiative = vitals.some(({label}) => label === initiative.label)
  const head = box('header', '', [line('mb-card-name', parseInline(name)), line('mb-card-type', parseInline(typeLine))])
  const figures = runOn([...vitals, ...(hasInitiative ? [] : [initiative]), ...details])
  const entries = sections.flatMap(sectionNodes)
  const shared = rules.length > 0 ? [runOn(rules, 'mb-card-rules')] : []
  const tables = abilities ? [scores(abilities, edition)] : []
  const boxes = hitPoints(unit)
  const averages = damageByAc(unit)

  const content = [head, figures, ...tables, ...boxes.nodes, ...entries, ...averages.nodes, ...shared]
  const prose = [figures, ...entries, ...shared].map((node) => Math.ceil(textOf(node).length / lettersInLine))
  return {
    node: box('section', 'mb-card', content, {dataContinued: textOf(parseInline(name))}),
    lines: sum(prose) + boxes.lines + averages.lines + headLines
  }
}

/** Labelled lines as one paragraph, since a card has no room to give each its own. */
function runOn(lines: Line[], className = 'mb-card-figures'): RootContent {
  const parts = lines.flatMap(({label, text: words}, place) => [
    text(place > 0 ? ' ' : ''),
    inline('span', '', [strong(label), text(' '), ...parseInline(words)])
  ])
  return line(className, parts)
}

// A block of 2014 has a line for its saves, and one of 2024 has them here.
function scores(abilities: AbilityColumn[], edition: Edition): RootContent {
  const rows = abilityRows(abilities, 2014)
  if (edition === 2024) rows.push(abilities.map(({save}) => `save ${save}`))
  return table('mb-card-scores', rows)
}

function sectionNodes(section: Section): RootContent[] {
  if (section.entries.length === 0) return []
  return [line('mb-card-title', section.title || 'Traits'), ...sectionEntries(section)]
}

function hitPoints(unit: Unit): {nodes: RootContent[]; lines: number} {
  const {step, isMember, boxes} = hitPointBoxes(unit)
  const each = isMember ? `a box is one member, or ${formatNumber(step)}` : `a box is ${formatNumber(step)}`
  const note = `${each}; shaded is ${bloodiedName(unit).toLowerCase()}`
  const squares = boxes.flatMap((hp) => [
    inline('span', hp <= bloodiedAt(unit) ? 'mb-card-bloodied' : '', formatNumber(hp)),
    text(' ')
  ])
  return {
    nodes: [
      titled('Hit Points', note),
      line(classes('mb-card-boxes', unit.hp >= vastHitPoints && 'mb-card-vast'), squares)
    ],
    lines: 1 + 1.1 * Math.ceil(boxes.length / boxesInRow)
  }
}

function damageByAc(unit: Unit): {nodes: RootContent[]; lines: number} {
  const attacks = averagesByAc(unit)
  if (attacks.length === 0) return {nodes: [], lines: 0}
  const isWide = attacks.some(({fresh}) => fresh.some((damage) => damage >= wideFigure))
  const middle = Math.ceil(armorClasses.length / 2)
  const spans = isWide ? [[0, middle], [middle]] : [[0]]
  const tables = spans.map(([from, to]) => {
    const figures = (list: number[]) => list.slice(from, to).map(formatNumber)
    const rows = attacks.flatMap(({name, times, fresh, bloodied}) => [
      [rowHeader(parseInline(times > 1 ? `${name} × ${times}` : name)), ...figures(fresh)],
      ...(bloodied ? [[rowHeader([inline('em', '', bloodiedName(unit))]), ...figures(bloodied)]] : [])
    ])
    return table('mb-card-averages', [['AC', ...figures(armorClasses)], ...rows])
  })
  const whom = unit.actions.some(({routines, targets = 1}) => routines && targets > 1) ? 'to each target, ' : ''
  const hasSave = attacks.some((attack) => attack.hasSave)
  const note = `${whom}counting misses${hasSave ? ', before any save’s damage' : ' and critical hits'}`
  return {nodes: [titled('Average Damage', note), ...tables], lines: 1 + spans.length * (1 + 2 * attacks.length)}
}

function titled(title: string, note: string): RootContent {
  return line('mb-card-title', [text(`${title} `), inline('small', '', note)])
}
