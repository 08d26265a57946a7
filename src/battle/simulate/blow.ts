import type {Action} from '../../model/action.js'
import {mean} from '../../model/dice.js'
import type {DamagePart, Impact} from '../../model/effect.js'
import {clamp, sum} from '../../model/numbers.js'
import type {Move} from '../../model/spell.js'
import {conditionDamage, type Formation, takesAreaRule} from '../../model/unit.js'
import {type AreaDamage, areaDamage} from '../../rules/area/area-damage.js'
import {isHarmless, isImmuneToCondition} from '../../rules/area/defenses.js'
import {type DamageGroup, damageGroups, savingThrow, shareTaken} from '../../rules/area/saving-throw.js'
import {type Fighter, isSpell, withRole} from '../fighter.js'
import {conditionsOf, damageOf} from './weapon.js'

/** A fighter in the formation that it keeps for a battle. */
export interface Stand {
  fighter: Fighter
  formation: Formation | undefined
}

/** What one move does to one kind of target, with everything but the dice worked out. */
export interface Blow {
  /** The lowest d20 that hits. */
  hitsOn: number
  fresh: Rolls
  /** While its owner is bloodied. */
  weakened: Rolls
  /** From 0 to 1, with and without the target's leader. It is 1 where there is no save. */
  chanceToFail: number
  chanceToFailLed: number
  /** What each outcome of the save leaves of its damage. */
  failedShare: number
  savedShare: number
  /** The most that it deals, under Unit Resistance. */
  cap: number
  /** What its condition deals to a platoon. */
  conditionDamage: number
  /** In place of all dice, against a fresh and a bloodied target. */
  areaRule: [AreaDamage, AreaDamage] | undefined
  stopsRegeneration: boolean
  /** With disadvantage, with neither and with advantage. */
  expected: [number, number, number]
}

export interface Rolls {
  /** What a hit deals, or what needs neither a hit nor a save. */
  direct: DamageGroup[]
  afterSave: DamageGroup[]
  isHalved: boolean
}

export function blowOf(move: Move, attacker: Fighter, {fighter: target, formation}: Stand): Blow {
  const {unit} = target
  const effect = effectOf(move, attacker, [...(move.damage ?? []), ...(move.save?.damage ?? [])])
  const isMundane = isWeaponDamage(move) && withRole(attacker, 'magic weapons').length === 0
  const defenses = isMundane ? target.weaponDefenses : target.defenses
  const groupsOf = (damage: DamagePart[] = []) => damageGroups(defenses, {...effect, damage})
  const rollsOf = ({attack, save, damage}: Partial<Action>, isHalved = false): Rolls => ({
    direct: groupsOf(attack?.damage ?? damage),
    afterSave: groupsOf(save?.damage),
    isHalved
  })
  const failures = (leaderBonus?: number) =>
    savingThrow(target.block, {...defenses, leaderBonus}, effect, 0)?.failures ?? 400
  const resists = unit?.traits.unitResistance !== undefined
  const imposes = !isHarmless({...effect, damage: [], cap: undefined}) && !isImmuneToCondition(defenses, effect)
  const area = move.attack ? undefined : move.area
  const byArea = (bloodied: boolean) =>
    unit && area && takesAreaRule(unit)
      ? areaDamage(unit, {...effect, area}, {formation: formation?.id, bloodied})
      : undefined
  const [whole, bloodied] = [byArea(false), byArea(true)]

  const blow: Blow = {
    hitsOn: move.attack ? clamp(target.ac + (formation?.acBonus ?? 0) - move.attack.toHit, 2, 20) : 0,
    fresh: rollsOf(move),
    weakened: rollsOf({...move, ...move.bloodied}, move.bloodied?.halved),
    chanceToFail: failures() / 400,
    chanceToFailLed: failures(defenses.leaderBonus) / 400,
    failedShare: shareTaken(defenses, effect, false),
    savedShare: shareTaken(defenses, effect, true),
    cap: unit && resists && !attacker.unit?.traits.unitDestroyer ? unit.memberHp : Number.POSITIVE_INFINITY,
    conditionDamage: unit && resists && imposes ? conditionDamage(unit) : 0,
    areaRule: whole && bloodied && [whole, bloodied],
    stopsRegeneration: stopsRegeneration(move, target),
    expected: [0, 0, 0]
  }
  blow.expected = [expectedDamage(blow, -1), expectedDamage(blow, 0), expectedDamage(blow, 1)]
  return blow
}

function effectOf(move: Move, attacker: Fighter, damage: DamagePart[]): Impact {
  const {name, save, spell} = move
  return {
    ...spell,
    name,
    creature: isSpell(move) ? undefined : attacker.name,
    damage,
    save: save?.ability,
    dc: save?.dc,
    onSave: save?.onSave,
    conditions: conditionsOf(move)
  }
}

function isWeaponDamage(move: Move): boolean {
  return !isSpell(move) && (move.attack !== undefined || move.role === 'extra damage')
}

function stopsRegeneration(move: Move, target: Fighter): boolean {
  const stoppers = withRole(target, 'regeneration').flatMap(({regains}) => regains?.stoppedBy ?? [])
  return damageOf(move).some(({type = ''}) => stoppers.includes(type))
}

function expectedDamage(blow: Blow, edge: number): number {
  const {hitsOn, fresh, chanceToFail, failedShare, savedShare, cap, areaRule} = blow
  if (areaRule) return areaRule[0].average
  const afterSave = meanOf(fresh.afterSave, 1) * (chanceToFail * failedShare + (1 - chanceToFail) * savedShare)
  const dealt = (times: number) =>
    Math.min(cap, meanOf(fresh.direct, times) + afterSave) + blow.conditionDamage * chanceToFail
  if (hitsOn === 0) return dealt(1)
  const critical = chanceOfAtLeast(20, edge)
  return (chanceOfAtLeast(hitsOn, edge) - critical) * dealt(1) + critical * dealt(2)
}

function chanceOfAtLeast(face: number, edge: number): number {
  const once = (21 - face) / 20
  if (edge === 0) return once
  return edge > 0 ? 1 - (1 - once) ** 2 : once ** 2
}

function meanOf(groups: DamageGroup[], times: number): number {
  return sum(
    groups.map(({dice, resistant, vulnerable}) => {
      const rolled = sum(dice.map((each) => mean({...each, count: each.count * times})))
      return Math.max(0, rolled) * (resistant ? 0.5 : 1) * (vulnerable ? 2 : 1)
    })
  )
}
