import type {Creature} from '../model/creature.js'
import {listedPerception, passivePerception} from '../model/creature.js'
import {mapEntryLists} from '../model/entries.js'
import {signed} from '../model/numbers.js'
import {attackBonus, readBonus} from '../wording/action/attack.js'
import {replaceMatches, surroundings} from '../wording/patterns.js'

const attackBonuses = new RegExp(attackBonus, 'gi')
// A save that the unit itself makes, such as a swallower's against regurgitating, is no ability's DC. The unit must
// open the clause: in "each creature within 10 feet of the unit must succeed", others roll.
const clauseStart = String.raw`(?:^|[.,;:!?*_\n]\s?|\b(?:and|but|or|then|if|when|unless)\s)`
const unitIsHurt = String.raw`\b(?:if|when|whenever) the unit (?:takes|starts|ends|drops|is reduced)\b[^.,]{0,80}, it`
const rolls = '(?:must (?:succeed on|make)|makes|succeeds on|can, with) an? (?:successful )?$'
const ownSave = new RegExp(`(?:${clauseStart}(?:the|this) unit|${unitIsHurt}) ${rolls}`, 'i')

/** The creature with a higher proficiency bonus: its attacks, listed saves and skills, and DCs all rise. */
export function raiseProficiency(creature: Creature, gain: number): Creature {
  if (gain <= 0) return creature
  const raise = (bonuses: object) =>
    Object.fromEntries(Object.entries(bonuses).map(([key, bonus]) => [key, bonus + gain]))
  const raiseBonus = (bonus: string) => `${/^\s/.test(bonus) ? ' ' : ''}${signed(readBonus(bonus) + gain)}`
  const raiseText = (text: string) =>
    replaceMatches(
      text.replace(attackBonuses, raiseBonus),
      /\b(DC[*_]{0,3}:?\s?[*_]{0,3})(\d{1,2})(?!\d|\s?\+)/g,
      (match) => (ownSave.test(surroundings(match, 150).before) ? match[0] : `${match[1]}${Number(match[2]) + gain}`)
    )
  const result = mapEntryLists(creature, (entries) => entries.map(({name, desc}) => ({name, desc: raiseText(desc)})))
  if (creature.verbatim) {
    result.verbatim = {...creature.verbatim}
    for (const line of ['saves', 'skills'] as const) {
      const text = creature.verbatim[line]
      if (text) result.verbatim[line] = text.replace(/[+−–-]\d{1,2}(?![\dd])/g, raiseBonus)
    }
  }
  return {
    ...result,
    saves: raise(creature.saves),
    skills: raise(creature.skills),
    passivePerception: passivePerception(creature) + (listedPerception(creature) === undefined ? 0 : gain)
  }
}
