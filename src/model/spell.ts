import type {Action} from './action.js'
import {type Dice, multiplyDice} from './dice.js'
import type {Area, DamagePart, Effect} from './effect.js'

/** What a spell does in a fight, at its own level. One that harms nobody has no attack, save, damage or condition. */
export interface Spell extends Omit<Effect, 'area' | 'creature' | 'level'> {
  /** 0 for a cantrip. */
  level: number
  time: CastingTime
  /** In feet, 5 for a touch. Absent where an area starts from the caster. */
  range?: number
  area?: Area
  attack?: 'melee' | 'ranged'
  /** What the attack does, where `damage` is that of a burst around its target (Ice Knife). */
  hit?: DamagePart[]
  /** What the target takes a turn later, unless it was missed or saved (Acid Arrow). */
  later?: DamagePart[]
  /** Its damage follows a hit: one by the caster (a smite), or one on the caster (Fire Shield). */
  follows?: 'own hit' | 'being hit'
  /** The caster's ability modifier is added to the damage. */
  addsModifier?: boolean
  /** How many different creatures it is aimed at, where that is more than one. */
  targets?: number
  /** How many rays or darts it makes. Each does the damage, and all may strike one creature. */
  rays?: number
  /** How it takes a target out of the fight, where no condition says so. */
  fate?: Fate
  /** It works only on a target with at most so many hit points. */
  hitPointLimit?: number
  growth?: Growth
}

/** `longer` is a minute or more, and so of no use in a fight. */
export type CastingTime = 'action' | 'bonus action' | 'reaction' | 'longer'

/** `delayed` costs the target about one turn (Command). The others last. */
export type Fate = 'killed' | 'banished' | 'transformed' | 'trapped' | 'controlled' | 'delayed'

/** What each higher slot adds, or for a cantrip each of the caster's levels 5, 11 and 17. */
export interface Growth {
  /** Each joins the damage of its type, or else the first. */
  damage?: DamagePart[]
  later?: DamagePart[]
  targets?: number
  rays?: number
  /** In feet. */
  radius?: number
  /** Joins a cap in hit points (Sleep). */
  pool?: Dice
  /** It takes so many slot levels to grow once. */
  every?: number
}

/** A spell as one creature casts it. The action's `targets` counts different creatures, and never rays. */
export interface SpellAction extends Action {
  /** Its figures at the level of the casting. */
  spell: Spell
  /** The trait or action that gives it: `Spellcasting`, or a legendary `Fiery Rays`. */
  source: string
  /** Spells with the same pool spend the same `uses`: the slots of one level, or one action's 3/Day. */
  pool?: string
  /** How many times one use casts it, where that is more than once. */
  casts?: number
}

/** A trait, an action, or a spell as a creature casts it. */
export type Move = Action & Partial<SpellAction>

/** Looks a spell up by the name that a stat block gives it. */
export type FindSpell = (name: string) => Spell | undefined

export const highestSlot = 9

const cantripLevels = [5, 11, 17]

/** The spell as cast with a slot of this level. */
export function upcast(spell: Spell, slot: number): Spell {
  if (spell.level === 0 || slot <= spell.level) return spell
  const steps = Math.floor((slot - spell.level) / (spell.growth?.every ?? 1))
  return {...grow(spell, steps), level: slot}
}

/** A cantrip as cast by a caster of this level. */
export function growCantrip(spell: Spell, casterLevel: number): Spell {
  if (spell.level > 0) return spell
  return grow(spell, cantripLevels.filter((level) => casterLevel >= level).length)
}

/** Whether it can hurt a foe, or take one out of a fight that has begun. */
export function isOffensive({time, damage, conditions, fate}: Spell): boolean {
  return time !== 'longer' && (damage.length > 0 || conditions.length > 0 || fate !== undefined)
}

/** A spell that covers an area, as tables and charts use it. */
export function spellEffect(spell: Spell): Effect | undefined {
  const {name, level, classes, area, areas, cap, damage, save, onSave, dc, conditions, types, spares, lasting} = spell
  // The area rule knows nothing of a limit in hit points.
  if (!area || spell.hitPointLimit) return undefined
  const outcome = {damage, unreadDamage: spell.unreadDamage, save, onSave, dc, conditions, types, spares, lasting}
  return {name, level, classes, area, areas, cap, ...outcome}
}

function grow(spell: Spell, steps: number): Spell {
  const {growth, area, cap} = spell
  if (!growth || steps === 0) return spell
  const grown = {...spell}
  const add = (parts: DamagePart[], {dice, type}: DamagePart) => addDamage(parts, multiplyDice(dice, steps), type)
  if (growth.damage) grown.damage = growth.damage.reduce(add, spell.damage)
  if (growth.later) grown.later = growth.later.reduce(add, spell.later ?? [])
  if (growth.rays) grown.rays = (spell.rays ?? 1) + growth.rays * steps
  if (growth.targets) grown.targets = (spell.targets ?? 1) + growth.targets * steps
  if (growth.radius && area && 'radius' in area) grown.area = {...area, radius: area.radius + growth.radius * steps}
  if (growth.pool && cap && 'pool' in cap) grown.cap = {pool: addDice(cap.pool, multiplyDice(growth.pool, steps))}
  return grown
}

function addDamage(parts: DamagePart[], dice: Dice, type: string | undefined): DamagePart[] {
  const fitting = parts.filter((part) => part.dice.sides === dice.sides || dice.count === 0)
  const joined = fitting.find((part) => type === undefined || part.type === type)
  if (!joined) return [...parts, {dice, type: type ?? parts[0]?.type}]
  return parts.map((part) => (part === joined ? {...part, dice: addDice(part.dice, dice)} : part))
}

function addDice(one: Dice, other: Dice): Dice {
  return {count: one.count + other.count, sides: one.sides, bonus: one.bonus + other.bonus}
}
