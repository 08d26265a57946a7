import {withArticle} from '../../diagnostics/words.js'
import type {Creature} from '../../model/creature.js'
import {formatNumber, parseInteger} from '../../model/numbers.js'
import type {UnitOptions} from '../../model/unit.js'
import type {Line} from '../block/describe.js'

export const leaderLabel = 'Leader'

// The 30 of `30 ft., fly 60 ft.`
const speedFigure = /(?<![\d.,])\d{1,4}(?=\s?(?:ft\b|feet\b|foot\b|['’]|,\s|$))/gi

/** `Members 20 (space 45 × 45 ft.), each mounted on a warhorse`, and the line that names a leader. */
export function unitLines(count: number, side: number, {mount, crew = 1, leader}: UnitOptions): Line[] {
  const parts = [`${formatNumber(count)} (space ${formatSpace(side)})`]
  if (mount) parts.push(`each mounted on ${withArticle(mount.name.toLowerCase())}`)
  if (crew > 1) parts.push(`${formatNumber(crew)} to each weapon`)
  const members = {label: 'Members', text: parts.join(', ')}
  return leader ? [members, {label: leaderLabel, text: leader.name}] : [members]
}

/** The figures of a unit's Members line. */
export function readMembers({extraLines}: Creature): {count: number; side: number} | undefined {
  const line = extraLines?.find(({label}) => label === 'Members')?.text ?? ''
  const [count, side] = /^([\d,]+) \(space ([\d,]+) ×/.exec(line)?.slice(1).map(parseInteger) ?? []
  return count && side ? {count, side} : undefined
}

export function formatSpace(side: number): string {
  return `${formatNumber(side)} × ${formatNumber(side)} ft.`
}

/** `swarm of Medium humanoids, unaligned` */
export function swarmTypeLine({
  size,
  type = 'creature',
  alignment = ''
}: Creature): Pick<Creature, 'type' | 'alignment'> {
  const line = {type: `swarm of ${size} ${plural(type)}`}
  return /^any\b/i.test(alignment) ? {...line, alignment: 'unaligned'} : line
}

/** `humanoid (unit)`, and the line that points to its immunities. */
export function platoonLines({
  type = 'creature'
}: Creature): Pick<Creature, 'type' | 'subtype' | 'conditionImmunities'> {
  return {type, subtype: 'unit', conditionImmunities: 'all (see Multi-bodied)'}
}

export function changeSpeeds(speed: string, change: (feet: number) => number): string {
  return speed.replace(speedFigure, (digits) => String(change(Number(digits))))
}

function plural(type: string): string {
  if (/(?:undead|fey|folk|kin|[^su]s)$/i.test(type)) return type
  if (/[^aeiou]y$/i.test(type)) return `${type.slice(0, -1)}ies`
  return /(?:s|x|z|ch|sh)$/i.test(type) ? `${type}es` : `${type}s`
}
