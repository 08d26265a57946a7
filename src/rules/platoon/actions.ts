import {multiplyDice} from '../../model/dice.js'
import {splitUsage} from '../../model/entries.js'
import {clamp, formatNumber, roundRatio} from '../../model/numbers.js'
import {type Scale, type Sheet, type SheetEntry, scaledDamage} from '../../model/sheet.js'
import type {Step} from '../../model/unit.js'
import {changeDamageRolls} from '../../wording/action/damage-rolls.js'
import {isMultiattack} from '../../wording/action/mentions.js'
import {listActions} from '../../wording/action/read.js'
import {isSpellcasting} from '../../wording/unit/inherit.js'
import {platoonMultiattack} from '../../wording/unit/traits.js'
import {multiattackEntry} from '../rule-set.js'
import {timesUsed, turnOf} from '../turn.js'

const attacksOnEach = 3

export function platoonActions(sheet: Sheet, count: number, working: Step[]): SheetEntry[] {
  const note = (field: string, text: string) => working.push({field, text, source: 'ours'})
  const pool = Math.max(1, roundRatio(6 * count, 100))
  const targets = clamp(roundRatio(24 * count, 100 * pool), 1, 4)
  const turn = turnOf(listActions(sheet))
  note(
    'Damage',
    `Dice and bonus × ${formatNumber(pool)}, the members that one attack pools: 0.06 × ${formatNumber(count)}, rounded, at least 1`
  )
  const actions = sheet.actions
    .filter((entry) => !isMultiattack(entry))
    .map((entry) => {
      const times = timesUsed(turn, entry)
      if (times > 1)
        note('Damage', `${splitUsage(entry.name).title}: × ${times} again, for its uses in the member's Multiattack`)
      return isSpellcasting(entry) ? entry : scaleEntry(entry, (dice) => multiplyDice(dice, pool * times))
    })
  const attacks = turn.attacks.flatMap(({attack}) => attack ?? [])
  if (attacks.length === 0) return actions
  note(
    'Multiattack',
    `Targets: 0.24 × ${formatNumber(count)} / ${formatNumber(pool)}, rounded, from 1 to 4, is ${targets}`
  )
  return [multiattackEntry(platoonMultiattack(targets, attacksOnEach, attacks), attacksOnEach, targets), ...actions]
}

function scaleEntry({name, desc, figures}: SheetEntry, scale: Scale): SheetEntry {
  const scaled = figures.map((each) => ({...each, ...scaledDamage(each, scale)}))
  return {name, desc: changeDamageRolls(desc, scale), figures: scaled}
}
