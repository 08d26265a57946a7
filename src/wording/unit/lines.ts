import type {Creature} from '../../model/creature.js'
import {formatNumber} from '../../model/numbers.js'

// The 30 of `30 ft., fly 60 ft.`
const speedFigure = /(?<![\d.,])\d{1,4}(?=\s?(?:ft\b|feet\b|foot\b|['’]|,\s|$))/gi

export function membersLine(count: number, side: number): {label: string; text: string} {
  return {label: 'Members', text: `${formatNumber(count)} (space ${formatSpace(side)})`}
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
