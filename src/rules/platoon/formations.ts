import {creatureSides} from '../../model/creature.js'
import {defaultHouseRules} from '../../model/house-rules.js'
import {formatNumber, roundToFive} from '../../model/numbers.js'
import type {Formation, Step} from '../../model/unit.js'
import {isRemoved} from '../overrides.js'
import type {Muster} from '../rule-set.js'

export function platoonFormations(muster: Muster, working: Step[]): Formation[] {
  const {member, rider, count, overrides, houseRules} = muster
  return houseRules.formations
    .filter(({id, name}) => !isRemoved(name, overrides) && !(rider && id === 'shield-wall'))
    .map((rule) => {
      const side = formationSide(muster, rule.k)
      const k = rule.k < 1 && Number.isInteger(1 / rule.k) ? `1/${1 / rule.k}` : rule.k
      working.push({
        field: 'Space',
        text: `${rule.name}: ${creatureSides[member.size]} ft. × √(${formatNumber(count)} × ${k}), to the nearest 5, is ${formatNumber(side)} ft.`,
        source: defaultHouseRules.formations.some(({id, k}) => id === rule.id && k === rule.k) ? 'ours' : 'house'
      })
      return {...rule, side}
    })
}

export function formationSide({member, count}: Muster, k: number): number {
  return Math.max(5, roundToFive(creatureSides[member.size] * Math.sqrt(count * k)))
}
