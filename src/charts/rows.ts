import type {Effect} from '../model/effect.js'
import type {Unit} from '../model/unit.js'
import {describeArea, effectTitle} from '../rules/area/shapes.js'
import {trackedDamage} from '../rules/area/tracked-damage.js'
import {outcomeOf} from './outcome.js'

export type Row = ReturnType<typeof chartRows>[number]

/** One row for each effect, formation and bloodied state. `compare` adds what tracking every member would give. */
export function chartRows(unit: Unit, effects: Effect[], saveDc: number, compare: boolean) {
  const formations = unit.formations.length > 0 ? unit.formations.map(({id}) => id) : ['']
  return effects.flatMap((effect) => {
    const [title, area] = [effectTitle(effect), describeArea(effect)]
    return formations.flatMap((formation) => {
      const tracked = compare ? trackedDamage(unit, effect, formation, saveDc) : undefined
      return [false, true].map((bloodied) => {
        const {average, low, high, membersLost} = outcomeOf(unit, effect, {formation, bloodied}, saveDc)
        return {
          unit: unit.name,
          rules: unit.rules,
          effect: title,
          formation,
          bloodied,
          average,
          low,
          high,
          members_lost: membersLost,
          area,
          hit_points: unit.hp,
          members: unit.count,
          // The comparison starts from a whole unit, so it has nothing to say of a bloodied one.
          ...(tracked && {
            covered: bloodied ? null : tracked.covered,
            tracked: bloodied ? null : Math.round(tracked.expected)
          })
        }
      })
    })
  })
}
