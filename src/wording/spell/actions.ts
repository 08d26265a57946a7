import type {Action} from '../../model/action.js'
import type {Creature, EntryList} from '../../model/creature.js'
import type {DamagePart} from '../../model/effect.js'
import {splitUsage} from '../../model/entries.js'
import {type FindSpell, growCantrip, isOffensive, type Spell, type SpellAction, upcast} from '../../model/spell.js'
import {type Caster, type Casting, readCastings} from './read.js'
import {spellTitle, writeSpell} from './write.js'

const listsByTime: Partial<Record<Spell['time'], EntryList>> = {'bonus action': 'bonusActions', reaction: 'reactions'}
// `As a bonus action, it can cast`, `can cast sacred flame as a bonus action`
const castsQuickly = /^As a bonus action\b|\bcasts? [^.:]{1,60} as a bonus action/i

/** Each spell with which a creature can hurt a foe or take one out of the fight, once for each way of casting it. */
export function spellActions(creature: Creature, findSpell: FindSpell): SpellAction[] {
  const subject = `The ${splitUsage(creature.name).title.toLowerCase()}`
  return readCastings(creature, findSpell).flatMap((casting) => {
    const spell = countedSpell(casting, findSpell)
    return spell ? toAction(spell, casting, subject) : []
  })
}

/** The spells that give no action: those that are unknown, and those that heal, guard or hide. */
export function uncountedSpells(creature: Creature, findSpell: FindSpell): string[] {
  const castings = readCastings(creature, findSpell).filter((casting) => !countedSpell(casting, findSpell))
  return [...new Set(castings.map(({name}) => findSpell(name)?.name ?? name))]
}

/** The spell at the level, and with the modifier, of this casting. */
function countedSpell({name, level, selfOnly, caster}: Casting, findSpell: FindSpell): Spell | undefined {
  const known = findSpell(name)
  if (!known || selfOnly || !isOffensive(known)) return undefined
  const spell = upcast(growCantrip(known, caster.level), level ?? known.level)
  return spell.addsModifier ? {...spell, damage: addBonus(spell.damage, caster.modifier)} : spell
}

function toAction(spell: Spell, {source, caster, uses, pool, casts}: Casting, subject: string): SpellAction {
  return {
    name: spellTitle(spell, uses),
    desc: writeSpell(spell, caster, subject),
    list: listOf(spell, source),
    ...figures(spell, caster),
    uses,
    cost: source.cost,
    spell,
    source: source.name,
    pool,
    casts
  }
}

function listOf({follows, time}: Spell, source: Action): EntryList {
  if (follows === 'being hit') return 'reactions'
  if (source.list !== 'traits') return source.list
  return castsQuickly.test(source.desc) ? 'bonusActions' : (listsByTime[time] ?? 'actions')
}

function figures(spell: Spell, {dc, toHit}: Caster): Partial<Action> {
  const {attack, save, damage, later = [], conditions, area, range, targets, onSave = 'half'} = spell
  const action: Partial<Action> = {area, targets}
  if (attack) {
    const hit = spell.hit ?? (save ? [] : [...damage, ...later])
    const distance = attack === 'melee' ? {reach: range ?? 5} : {range: {normal: range ?? 5}}
    action.attack = {kind: attack, toHit, ...distance, damage: hit}
  } else {
    action.range = range
  }
  if (save) {
    action.save = {ability: save, dc, damage, conditions, onSave: damage.length > 0 ? onSave : 'none'}
    return action
  }
  if (!attack && damage.length > 0) action.damage = [...damage, ...later]
  if (conditions.length > 0) action.conditions = conditions
  return action
}

function addBonus([first, ...others]: DamagePart[], bonus: number): DamagePart[] {
  return first ? [{...first, dice: {...first.dice, bonus: first.dice.bonus + bonus}}, ...others] : []
}
