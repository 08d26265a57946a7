import type {Action} from '../../model/action.js'
import type {Creature} from '../../model/creature.js'
import type {Area, Effect} from '../../model/effect.js'
import {splitUsage} from '../../model/entries.js'
import {isBreath, readActions} from './read.js'

// `taking fire damage equal to its hit points`, but not `until it takes damage`
const dealsDamage =
  /\b(?:tak(?:es?|ing)|deals?|suffers?|Failure:[*_]{0,3}) (?!(?:any|no|half) )[^.,]{1,40}\s(?:damage|dmg)\b|\bdamage equal to\b/i

/** Each action or trait of a creature that covers an area, as an effect: a breath, a roar, a burst when it dies. */
export function areaEffects(creature: Creature): Effect[] {
  return effectsOf(readActions(creature), creature)
}

/** What a creature's name stands for. Beside a breath, a dragon's presence and its wings would only pad a table. */
export function mainEffects(creature: Creature): Effect[] {
  const all = areaEffects(creature)
  if (!all.some(({breath}) => breath)) return all
  const ownTurn = readActions(creature).filter(({list}) => list !== 'legendaryActions')
  return effectsOf(ownTurn, creature).filter(
    ({breath, damage, unreadDamage}) => breath || damage.length > 0 || unreadDamage
  )
}

function effectsOf(actions: Action[], creature: Creature): Effect[] {
  return actions.flatMap((action) => {
    const {area, name} = action
    return area && name ? {...toEffect(action, area), creature: creature.name} : []
  })
}

function toEffect(action: Action, area: Area): Effect {
  const {save, damage = [], conditions = [], targets} = action
  const effect: Effect = {name: splitUsage(action.name).title, area, damage, conditions}
  if (save) {
    Object.assign(effect, {save: save.ability, dc: save.dc, conditions: save.conditions})
    if (save.damage.length > 0) effect.damage = save.damage
    if (effect.damage.length > 0 && save.onSave === 'none') effect.onSave = 'none'
  }
  if (effect.damage.length === 0 && dealsDamage.test(action.desc)) effect.unreadDamage = true
  if (targets) effect.cap = {targets}
  if (action.role === 'aura') effect.lasting = true
  if (isBreath(action)) effect.breath = true
  return effect
}
