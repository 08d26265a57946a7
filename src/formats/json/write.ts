import {average} from '../../model/dice.js'
import type {DamagePart} from '../../model/effect.js'
import {proseOf} from '../../model/entries.js'
import type {Move} from '../../model/spell.js'
import {listKeys} from '../../wording/vocabulary.js'
import {exportKeys} from '../keys/write.js'
import type {ExportItem} from '../publication.js'
import {plainDice} from '../records.js'

/** Rises only when a key is removed or changes its meaning. */
export const exportVersion = 1

/** One stat block in the JSON export. */
export function exportJson({creature, unit, actions, measured}: ExportItem) {
  return {
    format: 'musterbook',
    version: exportVersion,
    ...exportKeys(creature),
    verbatim: creature.verbatim,
    extra_lines: creature.extraLines,
    extra_sections: creature.extraSections?.map(({title, entries}) => ({title, entries: entries.map(proseOf)})),
    measured,
    plays_as: creature.playsAs,
    structured_actions: actions?.filter(hasFigures).map(exportAction),
    unit: unit && {
      rules: unit.rules,
      count: unit.count,
      member: unit.member.name,
      member_hp: unit.memberHp,
      side: unit.side,
      formations: unit.formations.map(({id, name, side}) => ({id, name, side}))
    }
  }
}

function hasFigures({attack, save, damage, area, uses, routines}: Move): boolean {
  return [attack, save, damage, area, uses, routines].some(Boolean)
}

/** Each key is named here, so that the export stays as it is when the model changes. */
function exportAction(move: Move) {
  const {name, list, area, range, targets, uses, cost, conditions, routines, bloodied, spell} = move
  return {
    name,
    list: listKeys[list],
    ...exportRolls(move),
    conditions,
    area,
    range,
    targets,
    recharge: uses && 'recharge' in uses ? uses.recharge : undefined,
    per_day: uses && 'perDay' in uses ? uses.perDay : undefined,
    shares_uses: move.pool ?? move.group,
    cost,
    spell: spell && {name: spell.name, level: spell.level, rays: spell.rays},
    routines: routines?.map((slots) => slots.map(({count, choices}) => ({count, choices}))),
    bloodied: bloodied && {...exportRolls(bloodied), halved: bloodied.halved}
  }
}

function exportRolls({attack, save, damage}: Pick<Move, 'attack' | 'save' | 'damage'>) {
  const parts = (list: DamagePart[]) =>
    list.map(({dice, type}) => ({dice: plainDice(dice), average: average(dice), type}))
  return {
    attack: attack && {
      kind: attack.kind,
      to_hit: attack.toHit,
      reach: attack.reach,
      range: attack.range,
      damage: parts(attack.damage)
    },
    save: save && {
      ability: save.ability,
      dc: save.dc,
      damage: parts(save.damage),
      on_save: save.onSave,
      conditions: save.conditions
    },
    damage: damage && parts(damage)
  }
}
