import {averageDamage} from '../model/action.js'
import type {Effect} from '../model/effect.js'
import type {HouseRules} from '../model/house-rules.js'
import {formatNumber, half, signed} from '../model/numbers.js'
import type {Unit} from '../model/unit.js'
import {turnOf} from '../rules/turn.js'
import {formatDamage} from '../wording/action/damage-rolls.js'
import type {Target} from './outcome.js'

/** What the web edition's script needs, with each effect and each unit given once. */
export interface PlayData {
  saveDc: number
  houseRules: HouseRules
  effects: Effect[]
  units: PlayUnit[]
  /** By the `mb-play` attribute of a stat block or a table: its unit and effects, as places in the lists above. */
  places: [unit: number, effects: number[]][]
}

export interface PlayUnit extends Omit<Target, 'houseRules'> {
  ac?: number
  attacks: {name: string; toHit: string; full: string; bloodied: string}[]
}

export function playData(places: {unit: Unit; effects: Effect[]}[], saveDc: number, houseRules: HouseRules): PlayData {
  const [units, effects] = [new Map<Unit, number>(), new Map<Effect, number>()]
  const numbered = places.map(({unit, effects: own}): PlayData['places'][number] => [
    placeIn(units, unit),
    own.map((effect) => placeIn(effects, effect))
  ])
  return {saveDc, houseRules, effects: [...effects.keys()], units: [...units.keys()].map(playUnit), places: numbered}
}

function placeIn<Item>(list: Map<Item, number>, item: Item): number {
  const place = list.get(item) ?? list.size
  list.set(item, place)
  return place
}

function playUnit({name, traits, area, count, hp, memberHp, formations, defenses, block, actions}: Unit): PlayUnit {
  const attacks = turnOf(actions).attacks.flatMap(({name, attack, bloodied}) => {
    if (!attack || attack.damage.length === 0) return []
    const full = formatDamage(attack.damage)
    const lesser = bloodied?.halved
      ? `${formatNumber(half(averageDamage(attack.damage)))}, half of ${full}`
      : formatDamage((bloodied?.attack ?? attack).damage)
    return {name, toHit: signed(attack.toHit), full, bloodied: lesser}
  })
  const {ac, saves, scores} = block
  return {name, traits, area, count, hp, memberHp, formations, defenses, block: {saves, scores}, ac, attacks}
}
