import type {Creature, Size} from '../../model/creature.js'
import {readCount} from '../../model/numbers.js'
import {findMatches} from '../patterns.js'
import {findSize} from '../vocabulary.js'

export type Speeds = Partial<Record<'walk' | 'burrow' | 'climb' | 'fly' | 'swim', number>>

// `30 ft.`, `fly 60 ft. (hover)`
const speedPattern = /(?:\b(?<mode>burrow|climb|fly|swim)(?:ing| speed)?:? )?(?<![\d.])(?<feet>\d{1,4})\b/gi
// `The dragon can take 3 legendary actions`, `Legendary Action Uses: 3 (4 in Lair)`
const legendaryPattern = /\btakes? (?<count>\w{1,5}) legendary action|\bUses[*_]{0,3}:[*_ ]{1,4}(?<uses>\d)/i
const usualLegendaryActions = 3

/** In feet. Where a line gives one way to move twice, as a shapechanger's does, the first counts. */
export function readSpeeds({speed = ''}: Pick<Creature, 'speed'>): Speeds {
  const speeds: Speeds = {}
  for (const {groups} of findMatches(speed, speedPattern)) {
    const mode = (groups?.mode?.toLowerCase() ?? 'walk') as keyof Speeds
    speeds[mode] ??= Number(groups?.feet)
  }
  return speeds
}

/** How many legendary actions it takes in a round, outside its lair. */
export function readLegendaryUses({legendaryActions, legendaryDescription = ''}: Creature): number {
  if (legendaryActions.length === 0) return 0
  // Some bestiaries give the opening as the first entry.
  const opening = `${legendaryDescription} ${legendaryActions[0]?.name} ${legendaryActions[0]?.desc}`
  const {count, uses} = legendaryPattern.exec(opening)?.groups ?? {}
  return readCount(count ?? uses ?? '') ?? usualLegendaryActions
}

// `darkvision 60 ft.`, and `blindsight 30 ft. (blind beyond this radius)` with its note
const sensePattern =
  /^(?<sense>blindsight|darkvision|tremorsense|truesight) (?<feet>\d{1,5}) ?(?:ft\.?|feet)?(?<note>.*)/i

/** The range of each standard sense in feet, and whatever else the line says. */
export function readSenses({senses = ''}: Pick<Creature, 'senses'>): {
  ranges: Record<string, number>
  others: string[]
} {
  const ranges: Record<string, number> = {}
  const others: string[] = []
  for (const item of splitList(senses)) {
    const {sense, feet, note = item} = sensePattern.exec(item)?.groups ?? {}
    if (sense) ranges[sense.toLowerCase()] ??= Number(feet)
    if (note) others.push(item)
  }
  return {ranges, others}
}

/** `swarm of Tiny beasts` is made of the size `Tiny` and the type `beast`. */
export function readSwarm({type = ''}: Pick<Creature, 'type'>): {size: Size; type: string} | undefined {
  const {members = '', kind = ''} = /^swarm of (?<members>\w+) (?<kind>.+)$/i.exec(type)?.groups ?? {}
  const size = findSize(members)
  return size && {size, type: kind.toLowerCase().replace(/ies$/, 'y').replace(/s$/, '')}
}

/** The items of `Common, Elvish`. A comma in brackets parts none. */
export function splitList(line = ''): string[] {
  return line.split(/, (?![^()]{0,200}\))/).filter(Boolean)
}
