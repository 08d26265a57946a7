import type {Creature} from '../../model/creature.js'
import type {Effect} from '../../model/effect.js'
import {splitUsage} from '../../model/entries.js'
import {isBreath, readActions} from './read.js'

// `taking fire damage equal to its hit points`, but not `until it takes damage`
const dealsDamage =
  /\b(?:tak(?:es?|ing)|deals?|suffers?|Failure:[*_]{0,3}) (?!(?:any|no|half) )[^.,]{1,40}\s(?:damage|dmg)\b|\bdamage equal to\b/i

/** A creature's breath weapons, as effects. */
export function breathsOf(creature: Creature): Effect[] {
  return readActions(creature).flatMap((action) => {
    const {list, area, save, damage = [], conditions = []} = action
    if (!area || !isBreath(action) || (list !== 'actions' && list !== 'bonusActions')) return []
    const effect: Omit<Effect, 'conditions'> = {
      name: splitUsage(action.name).title,
      creature: creature.name,
      area,
      damage
    }
    if (save?.damage.length) effect.damage = save.damage
    if (effect.damage.length === 0 && dealsDamage.test(action.desc)) effect.unreadDamage = true
    if (!save) return [{...effect, conditions}]
    const onSave = effect.damage.length > 0 && save.onSave === 'none' ? {onSave: save.onSave} : {}
    return [{...effect, save: save.ability, dc: save.dc, ...onSave, conditions: save.conditions}]
  })
}
