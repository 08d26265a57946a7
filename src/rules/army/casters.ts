import {averageDamage} from '../../model/action.js'
import type {CreatureChanges} from '../../model/creature.js'
import {multiplyDice} from '../../model/dice.js'
import type {DamagePart} from '../../model/effect.js'
import {allEntries, entryKey} from '../../model/entries.js'
import {mapSheet, type Sheet, type SheetEntry, scaledDamage} from '../../model/sheet.js'
import type {FindSpell, Spell, SpellAction} from '../../model/spell.js'
import type {Step} from '../../model/unit.js'
import {findDamageRolls} from '../../wording/action/damage-rolls.js'
import {spellActions} from '../../wording/spell/actions.js'
import {mayCastSpells} from '../../wording/spell/read.js'
import {writeSpell} from '../../wording/spell/write.js'
import {isSpellcasting} from '../../wording/unit/inherit.js'
import {volleyName} from '../../wording/unit/mob-action.js'
import {sharedUses, spellsInCommon, withRiders} from '../../wording/unit/spells.js'
import {isRemoved} from '../overrides.js'
import type {Muster} from '../rule-set.js'

/** The spells that a unit casts as one: its members' strongest at will, and their two strongest others. */
export function chooseSpells(
  {member, rider = member, inherited, overrides}: Muster,
  findSpell: FindSpell | undefined,
  working: Step[]
): SpellAction[] {
  if (!findSpell || !allEntries(rider).some(mayCastSpells)) return []
  const ranked = spellActions(rider, findSpell)
    .filter((action) => isTurnOfDamage(action) && !hasLostList(action, overrides))
    .sort((one, other) => strength(other) - strength(one))
  const ownActions = inherited.actions.filter((entry) => !ranked.some((action) => onlyCasts(entry, action)))
  const taken = new Set(ownActions.map(({name}) => entryKey(name)))
  const chosen: SpellAction[] = []
  const take = (candidates: SpellAction[]) => {
    const best = candidates.find(({name}) => !taken.has(entryKey(name)))
    if (!best) return
    taken.add(entryKey(best.name))
    chosen.push(best)
  }
  take(ranked.filter(({uses}) => !uses))
  take(ranked)
  take(ranked)
  if (chosen.length > 0) {
    const names = chosen.map((action) => `${action.spell.name} (${strength(action)})`).join(', ')
    working.push({
      field: 'Spells',
      text: `The strongest at will, then the two strongest others: ${names}`,
      source: 'ours'
    })
  }
  return chosen
}

/** The member's sheet with these spells as actions, still of one member's strength. */
export function addSpells({inherited, overrides}: Muster, chosen: SpellAction[]): Sheet {
  // One that the author removes is added too, so that it is there to remove, but nothing speaks of it.
  const kept = chosen.filter(({name}) => !isRemoved(name, overrides) && !isRemoved(volleyName(name), overrides))
  const result = mapSheet(inherited, (entry) => {
    const spells = kept.filter(({source}) => source === entry.name).map(({spell}) => spell)
    return spells.length > 0 && isSpellcasting(entry) ? {...entry, desc: spellsInCommon(entry.desc, spells)} : entry
  })
  const spells = chosen.map((action) => {
    const entry = spellEntry(action, kept)
    const own = [...inherited.actions, ...inherited.bonusActions].find((each) => onlyCasts(each, action))
    return own ? {...entry, desc: withRiders(entry.desc, own.desc)} : entry
  })
  const isLeft = (entry: SheetEntry) => !chosen.some((action) => onlyCasts(entry, action))
  return {
    ...result,
    actions: [...result.actions.filter(isLeft), ...spells],
    bonusActions: result.bonusActions.filter(isLeft)
  }
}

/** An entry that is named for a spell and casts it, with no figures of its own. The spell takes its place. */
function onlyCasts({name, desc}: SheetEntry, {source, spell}: SpellAction): boolean {
  return name === source && entryKey(name) === entryKey(spell.name) && findDamageRolls(desc).length === 0
}

/** A list that the author removes or retypes on the unit no longer gives it spells. */
function hasLostList({source}: SpellAction, overrides: CreatureChanges): boolean {
  const typed = [...(overrides.traits ?? []), ...(overrides.actions ?? [])]
  const isRetyped = typed.some(({name}) => entryKey(name) === entryKey(source))
  return isSpellcasting({name: source, desc: ''}) && (isRetyped || isRemoved(source, overrides))
}

function isTurnOfDamage(action: SpellAction): boolean {
  return (action.list === 'actions' || action.list === 'bonusActions') && !action.spell.follows && strength(action) > 0
}

function strength(action: SpellAction): number {
  const {attack, save, damage} = action
  return rollsOf(action) * averageDamage([...(attack?.damage ?? []), ...(save?.damage ?? []), ...(damage ?? [])])
}

function rollsOf({spell, casts = 1}: SpellAction): number {
  return (spell.rays ?? 1) * casts
}

/** A spell's rays become one roll, as the uses of an attack in a Multiattack do. */
function spellEntry(action: SpellAction, chosen: SpellAction[]): SheetEntry {
  const {name, desc, list, spell, source, casts, ...figures} = action
  const pool = (part: DamagePart) => ({...part, dice: multiplyDice(part.dice, rollsOf(action))})
  const pooled: Spell = {
    ...spell,
    rays: undefined,
    damage: spell.damage.map(pool),
    hit: spell.hit?.map(pool),
    later: spell.later?.map(pool)
  }
  const prose = writeSpell(pooled, {dc: action.save?.dc ?? 0, toHit: action.attack?.toHit ?? 0}, 'The unit')
  const partner = action.pool && chosen.find((other) => other !== action && other.pool === action.pool)
  return {
    name,
    desc: partner ? sharedUses(prose, partner.spell) : prose,
    figures: [{...figures, ...scaledDamage(action, (dice) => multiplyDice(dice, rollsOf(action))), castFrom: source}]
  }
}
