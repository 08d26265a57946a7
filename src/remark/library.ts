import {breathsOf} from '../bestiary/breaths.js'
import {srdCreatures, srdEffects} from '../bestiary/srd.js'
import {ProblemError} from '../diagnostics/problem.js'
import {didYouMean} from '../diagnostics/suggest.js'
import type {Creature} from '../rules/creature.js'
import type {Effect} from '../rules/effect.js'
import {effectTitle, type HouseRules, type Unit} from '../rules/index.js'
import {defaultSaveDc} from '../rules/saving-throw.js'
import {toHouseRules} from '../settings/house-rules.js'
import {editionOf, type RulesSettings} from '../settings/schema.js'
import {Definitions, namedIn} from './definitions.js'

/** A stat block that the book prints. */
export interface StatBlock {
  creature: Creature
  unit?: Unit
}

/** Covers every shape, and an effect that only imposes a condition. */
const standardEffects = [
  'Burning Hands',
  'Thunderwave',
  'Fireball',
  'Lightning Bolt',
  'Hypnotic Pattern',
  'Ice Storm',
  'Cone of Cold'
]

/** All that a book can name: its own definitions, then those of its bestiaries, then the SRD. */
export class Library {
  readonly creatures = new Definitions<Creature>('creature')
  readonly bestiary = new Definitions<Creature>('creature')
  readonly units = new Definitions<Unit>('unit')
  readonly effects = new Definitions<Effect>('effect')
  readonly printed: StatBlock[] = []
  readonly edition: 2014 | 2024
  readonly saveDc: number
  readonly houseRules: HouseRules
  /** Whether the book needs the SRD's licence notice. */
  usesSrd = false

  constructor(private readonly settings: RulesSettings) {
    this.edition = editionOf(settings)
    this.saveDc = settings.save_dc ?? defaultSaveDc
    this.houseRules = toHouseRules(settings.house_rules)
  }

  creature(name: string): Creature {
    const creature = this.findCreature(name)
    if (creature) return creature
    if (this.units.has(name)) {
      throw new ProblemError(
        'member-is-swarm',
        `\`${name}\` is a unit, and a unit cannot be a base. Name its member instead.`
      )
    }
    const names = [
      ...this.creatures.names(),
      ...this.bestiary.names(),
      ...srdCreatures().map((each) => each.name.toLowerCase())
    ]
    throw new ProblemError('unknown-creature', `Unknown creature \`${name}\`.${didYouMean(name, names)}`)
  }

  unit(name: string): Unit {
    const unit = this.units.find(name)
    if (unit) return unit
    throw new ProblemError(
      'unknown-unit',
      `This book has no unit called \`${name}\`.${didYouMean(name, this.units.names())}`
    )
  }

  /** The effects that a list names. With no list: the book's `effects` setting, or the standard set and its own. */
  selectEffects(names = this.settings.effects): Effect[] {
    const effects = (names ?? standardEffects).flatMap((name) => this.effectsNamed(name))
    return [...new Set(names ? effects : [...effects, ...this.effects.all()])]
  }

  private effectsNamed(name: string): Effect[] {
    const own = this.effects.find(name)
    if (own) return [own]
    const spell = namedIn(srdEffects(), effectTitle, name)
    if (spell) return [this.fromSrd(spell)]

    const creature = this.findCreature(name)
    const breaths = creature ? breathsOf(creature) : []
    if (breaths.length > 0) return breaths
    if (creature)
      throw new ProblemError('unknown-effect', `\`${creature.name}\` has no breath weapon to use as an effect.`)
    const names = [
      ...this.effects.names(),
      ...srdEffects().map((effect) => (effect.creature ?? effect.name).toLowerCase())
    ]
    const fix =
      didYouMean(name, names) || ` Define it with \`::effect[${name}]{shape=sphere radius=20 damage="8d6 fire"}\`.`
    throw new ProblemError('unknown-effect', `Unknown effect \`${name}\`.${fix}`)
  }

  private findCreature(name: string): Creature | undefined {
    const own = this.creatures.find(name) ?? this.bestiary.find(name)
    const srd = own ? undefined : namedIn(srdCreatures(), (creature) => creature.name, name)
    return own ?? (srd && this.fromSrd(srd))
  }

  private fromSrd<Value>(value: Value): Value {
    this.usesSrd = true
    return value
  }
}
