import type {Creature} from '../../model/creature.js'
import type {Effect} from '../../model/effect.js'
import {splitUsage} from '../../model/entries.js'
import {isBreath, readActions} from './read.js'

/** A creature's breath weapons, as effects. */
export function breathsOf(creature: Creature): Effect[] {
  return readActions(creature).flatMap((action) => {
    const {list, area, save, damage = [], conditions = []} = action
    if (!area || !isBreath(action) || (list !== 'actions' && list !== 'bonusActions')) return []
    const effect = {name: splitUsage(action.name).title, creature: creature.name, area, damage}
    if (!save) return [{...effect, conditions}]
    if (save.damage.length > 0) effect.damage = save.damage
    const onSave = effect.damage.length > 0 && save.onSave === 'none' ? {onSave: save.onSave} : {}
    return [{...effect, save: save.ability, dc: save.dc, ...onSave, conditions: save.conditions}]
  })
}
