import type {Action, Role} from '../model/action.js'
import {abilityModifier, type Creature, creatureSides, hitPointsOf} from '../model/creature.js'
import {entryKey} from '../model/entries.js'
import {sum} from '../model/numbers.js'
import type {FindSpell, Move, SpellAction} from '../model/spell.js'
import type {Defenses, Unit} from '../model/unit.js'
import {printedUnit} from '../rules/printed-unit.js'
import {readActions} from '../wording/action/read.js'
import {readLegendaryUses, readSpeeds} from '../wording/block/line-figures.js'
import {spellActions} from '../wording/spell/actions.js'
import {hidesCaster, mayCastSpells, readCastings} from '../wording/spell/read.js'
import {againstWeapons, readDefenses} from '../wording/unit/defenses.js'

/** A creature or a unit as ratings and battles see it: figures alone. */
export interface Fighter {
  name: string
  block: Creature
  unit: Unit | undefined
  hp: number
  ac: number
  initiative: number
  /** Of its space, in feet. */
  side: number
  /** Its best, in feet. */
  speed: number
  flies: boolean
  defenses: Defenses
  /** Against weapons that are not magical. */
  weaponDefenses: Defenses
  moves: Move[]
  legendaryUses: number
  /** The level of its highest spell slot, or 0. */
  highestSlot: number
  hidesByMagic?: boolean
}

const usualSpeed = 30

export function fighterOf(subject: Creature | Unit, findSpell: FindSpell): Fighter {
  const unit = isUnit(subject) ? subject : printedUnit(subject)
  const block = isUnit(subject) ? subject.block : subject
  const dexterity = abilityModifier(block, 'dex')
  const speeds = readSpeeds(block)
  const defenses = unit?.defenses ?? readDefenses(block)
  const actions = unit?.actions ?? readActions(block)
  const caster = casterOf(block, actions)
  const castings = caster ? readCastings(caster, findSpell, actions) : []
  const slots = castings.filter(({spendsSlot}) => spendsSlot)
  return {
    name: block.name,
    block,
    unit,
    hp: unit?.hp ?? hitPointsOf(block) ?? 0,
    ac: block.ac ?? 10 + dexterity,
    initiative: block.initiative ?? dexterity,
    side: unit?.side ?? creatureSides[block.size ?? 'Medium'],
    speed: block.speed ? Math.max(0, ...Object.values(speeds)) : usualSpeed,
    flies: Boolean(speeds.fly),
    defenses,
    weaponDefenses: againstWeapons(defenses, block),
    moves: unit ? actions : withSpells(actions, caster ? spellActions(caster, findSpell) : []),
    legendaryUses: readLegendaryUses(block),
    highestSlot: Math.max(0, ...slots.map(({level = 0}) => level)),
    hidesByMagic: castings.some(hidesCaster)
  }
}

export function isUnit(subject: Creature | Unit): subject is Unit {
  return 'block' in subject
}

export function withRole({moves}: Fighter, role: Role): Move[] {
  return moves.filter((move) => move.role === role)
}

export function isSpell({spell, castFrom}: Move): boolean {
  return spell !== undefined || castFrom !== undefined
}

export function legendaryResistances(fighter: Fighter): number {
  return sum(withRole(fighter, 'legendary resistance').map(({uses}) => (uses && 'perDay' in uses ? uses.perDay : 1)))
}

/** Moves with the same key spend the same uses. */
export function usesKey({pool, group, name}: Move): string {
  return pool ?? group ?? name
}

/** A block may write out a spell of its list as an action, `Fireball (3rd-Level; V, S)`, which only the list limits. */
function withSpells(actions: Action[], spells: SpellAction[]): Move[] {
  const isRestated = ({name}: Action) =>
    /\(\d\w\w[ -]level/i.test(name) && spells.some((spell) => entryKey(spell.name) === entryKey(name))
  return [...actions.filter((action) => !isRestated(action)), ...spells]
}

// A caster's printed rating would stand in for a level or a DC that its block leaves out, and so measure itself.
function casterOf(block: Creature, actions: Action[]): Creature | undefined {
  return actions.some(mayCastSpells) ? {...block, cr: undefined} : undefined
}
