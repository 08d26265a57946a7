import {joined} from '../../diagnostics/words.js'
import {average} from '../../model/dice.js'
import {type Area, type DamagePart, extentOf} from '../../model/effect.js'
import {splitUsage} from '../../model/entries.js'
import type {Move} from '../../model/spell.js'
import {isSpellAttack} from '../../wording/action/attack.js'
import {damageTypes} from '../../wording/vocabulary.js'
import {type Data, plainDice} from '../records.js'
import {inertName} from './documents.js'

const activations = {
  traits: 'special',
  actions: 'action',
  bonusActions: 'bonus',
  reactions: 'reaction',
  legendaryActions: 'legendary'
}
/** Foundry refuses to roll more in one term. */
const mostDice = 999

/** What can be rolled for a move: at full strength, and again where it differs at half its hit points or fewer. */
export function toActivities(move: Move, isOneOfSeveral: boolean, effectId: (condition: string) => string): Data[] {
  const title = isOneOfSeveral ? splitUsage(move.name).title : ''
  const {halved = false, ...weakened} = move.bloodied ?? {}
  const states = [{move, isHalved: false, note: ''}]
  if (move.bloodied) states.push({move: {...move, ...weakened}, isHalved: halved, note: '(half strength)'})
  return states.flatMap(({move, isHalved, note}) =>
    toRolls(move, isHalved, effectId).map(({label, ...roll}, place) => {
      // A save that follows a hit is part of the same action, and spends nothing more.
      const isFirst = place === 0
      return {
        ...roll,
        name: inertName(joined([isFirst && title ? title : joined([title, label], ': '), note], ' ')),
        activation: {
          type: isFirst ? activations[move.list] : '',
          value: move.list === 'legendaryActions' ? (move.cost ?? 1) : null
        },
        consumption: {targets: isFirst && move.uses ? [{type: 'itemUses', target: '', value: '1'}] : []}
      }
    })
  )
}

function toRolls(move: Move, isHalved: boolean, effectId: (condition: string) => string): Data[] {
  const {attack, save, damage, conditions = []} = move
  const parts = (list: DamagePart[]) => list.map((part) => toPart(part, isHalved))
  const effects = (names: string[]) => names.map((name) => ({_id: effectId(name)}))
  const rolls: Data[] = []
  if (attack) {
    const isSpell = move.spell !== undefined || isSpellAttack(move)
    const type = {value: attack.kind === 'ranged' ? 'ranged' : 'melee', classification: isSpell ? 'spell' : 'weapon'}
    rolls.push({
      label: 'Attack',
      type: 'attack',
      attack: {flat: true, bonus: String(attack.toHit), type},
      damage: {includeBase: false, parts: parts(attack.damage)},
      effects: effects(conditions),
      ...toAim(move)
    })
  }
  if (save) {
    rolls.push({
      label: 'Save',
      type: 'save',
      save: {ability: [save.ability], dc: {calculation: '', formula: String(save.dc)}},
      damage: {onSave: save.onSave, parts: parts(save.damage)},
      effects: effects(save.conditions),
      ...toAim(move)
    })
  }
  if (damage?.length) rolls.push({label: 'Damage', type: 'damage', damage: {parts: parts(damage)}, ...toAim(move)})
  if (move.lingering?.length) rolls.push({label: 'Each turn', type: 'damage', damage: {parts: parts(move.lingering)}})
  const canBeUsed = move.list !== 'traits' || move.uses
  if (rolls.length === 0 && canBeUsed)
    rolls.push({label: 'Use', type: 'utility', effects: effects(conditions), ...toAim(move)})
  if (move.occasional?.length)
    rolls.push({label: 'Extra damage', type: 'damage', damage: {parts: parts(move.occasional)}})
  return rolls
}

function toPart({dice, type = ''}: DamagePart, isHalved: boolean): Data {
  const types = damageTypes.includes(type) ? [type] : []
  const isRolled = dice.count > 0 && dice.count <= mostDice
  if (isRolled && !isHalved)
    return {number: dice.count, denomination: dice.sides, bonus: String(dice.bonus || ''), types}
  const whole = isRolled ? plainDice(dice) : String(average(dice))
  return {custom: {enabled: true, formula: isHalved ? `floor((${whole}) / 2)` : whole}, types}
}

/** A weapon's reach and range are its item's. */
function toAim({area, range, targets, spell, attack}: Move): Data {
  const feet = range ?? (spell && (attack?.range?.normal ?? attack?.reach))
  const aim: Data = {}
  if (feet) aim.range = {override: true, value: String(feet), units: 'ft'}
  if (area) aim.target = {override: true, template: toTemplate(area)}
  else if (targets) aim.target = {override: true, affects: {type: 'creature', count: String(targets)}}
  return aim
}

function toTemplate(area: Area): Data {
  const type = area.shape === 'emanation' ? 'radius' : area.shape
  const size = String(extentOf(area))
  if (!('length' in area)) return {type, size, units: 'ft'}
  return {type, size, width: 'width' in area ? String(area.width) : '', units: 'ft'}
}
