import type {Creature} from '../../model/creature.js'
import {readCount} from '../../model/numbers.js'
import {findMatches} from '../patterns.js'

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
  const {count, uses} = legendaryPattern.exec(legendaryDescription)?.groups ?? {}
  return readCount(count ?? uses ?? '') ?? usualLegendaryActions
}
