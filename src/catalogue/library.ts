import type {Side} from '../battle/sides.js'
import {nameKey} from '../diagnostics/name-key.js'
import {ProblemError} from '../diagnostics/problem.js'
import {askAbout, findFix} from '../diagnostics/suggest.js'
import type {Creature} from '../model/creature.js'
import type {Effect} from '../model/effect.js'
import type {FindSpell} from '../model/spell.js'
import {defaultSaveDc} from '../rules/area/saving-throw.js'
import {effectTitle, type HouseRules, type Unit} from '../rules/index.js'
import {toHouseRules} from '../settings/house-rules.js'
import {editionOf, type RulesSettings} from '../settings/schema.js'
import {breathsOf} from '../wording/action/breaths.js'
import type {Edition} from '../wording/block/describe.js'
import {Catalogues} from './catalogues.js'
import {AlreadyReported, Definitions} from './definitions.js'
import {closestGroup, effectGroup, selectionHint, standardEffects} from './select-effects.js'

/** A stat block that the book prints. */
export interface StatBlock {
  creature: Creature
  unit?: Unit
}

/** A unit's stat block, or with `effects` its damage table, which the web edition brings to life. */
interface Playable {
  node: {data?: {hProperties?: object}}
  unit: Unit
  effects?: Effect[]
}

/** A battle's box, from which the web edition starts a game. */
interface PrintedBattle {
  node: Playable['node']
  title: string
  /** With their leaders. */
  sides: Side[]
}

/** All that a book can name: its own definitions, then those of its bestiaries, then the catalogues. */
export class Library {
  readonly creatures = new Definitions<Creature>('creature')
  readonly bestiary = new Definitions<Creature>('creature')
  readonly units = new Definitions<Unit>('unit')
  readonly effects = new Definitions<Effect>('effect')
  readonly printed: StatBlock[] = []
  readonly playable: Playable[] = []
  readonly battles: PrintedBattle[] = []
  readonly catalogues = Catalogues.of(2014)
  readonly edition: Edition
  readonly saveDc: number
  readonly houseRules: HouseRules
  /** Whether the book has a `rules` directive, so that its stat blocks leave the shared rules out. */
  printsRules = false

  constructor(readonly settings: RulesSettings & {paper?: string}) {
    this.edition = editionOf(settings)
    this.saveDc = settings.save_dc ?? defaultSaveDc
    this.houseRules = toHouseRules(settings.house_rules)
  }

  get usesSrd(): boolean {
    return this.catalogues.notice !== undefined
  }

  creature(name: string): Creature {
    const creature = this.findCreature(name)
    if (creature) return creature
    if (this.units.has(name)) {
      throw new ProblemError(
        'member-is-swarm',
        `\`${name}\` is a unit, and a unit cannot be a base, a mount or a leader. Name its member instead.`
      )
    }
    const fix = findFix(name, this.creatureNames())
    const hint =
      askAbout(fix) ||
      ' It is not in the SRD or the files of this book. Paste it into a `:::creature`, or add a `bestiary`.'
    throw new ProblemError('unknown-creature', `Unknown creature \`${name}\`.${hint}`, undefined, fix)
  }

  hasCreature(name: string): boolean {
    return this.creatures.has(name) || this.bestiary.has(name) || this.catalogues.has('creatures', name)
  }

  creatureNames(): string[] {
    const published = this.catalogues.all('creatures').map(({name}) => name.toLowerCase())
    return [...this.creatures.names(), ...this.bestiary.names(), ...published]
  }

  /** Every stat block that the book defines: those that it prints, and then the hidden ones. */
  statBlocks(): StatBlock[] {
    const printed = new Set(this.printed.map(({creature}) => creature))
    const hidden = this.creatures.all().filter((creature) => !printed.has(creature))
    return [...this.printed, ...hidden.map((creature) => ({creature}))]
  }

  /** A spell that a stat block names. It is bound, so that it can be handed to `spellActions`. */
  readonly findSpell: FindSpell = (name) => this.catalogues.spell(name)

  unit(name: string): Unit {
    const unit = this.units.find(name)
    if (unit) return unit
    const fix = findFix(name, this.units.names())
    throw new ProblemError('unknown-unit', `This book has no unit called \`${name}\`.${askAbout(fix)}`, undefined, fix)
  }

  /** The units that a list names, or with no list all of them. */
  selectUnits(names = ['all']): Unit[] {
    const units = names.flatMap((name) =>
      nameKey(name) === 'all' && !this.units.has(name) ? this.units.all() : this.unit(name)
    )
    // A unit that the book prints twice is still one unit.
    if (units.length > 0) return [...new Map(units.map((unit) => [JSON.stringify(unit), unit])).values()]
    const [known] = this.units.names()
    if (known !== undefined && names.length > 0) throw new AlreadyReported()
    const fix = known
      ? `Name one, such as \`${known}\`, or write \`all\`.`
      : 'Add one to the book, such as `::unit{base=guard}`.'
    throw new ProblemError('unknown-unit', `There is no unit to chart. ${fix}`)
  }

  /** Like `selectEffects`, for a table or a chart that would be nothing without them. */
  requireEffects(names?: string[]): Effect[] {
    const effects = this.selectEffects(names)
    if (effects.length > 0) return effects
    throw new ProblemError('unknown-effect', `The list of effects is empty. ${selectionHint}`)
  }

  /** The effects that a list names. With no list: the book's `effects` setting, or the standard set and its own. */
  selectEffects(names = this.settings.effects): Effect[] {
    const effects = (names ?? standardEffects).flatMap((name) => this.effectsNamed(name))
    const chosen = names ? effects : [...effects, ...this.effects.all()]
    return [...new Map(chosen.map((effect) => [effectTitle(effect), effect])).values()]
  }

  private effectsNamed(name: string): Effect[] {
    const named = this.effects.find(name) ?? this.catalogues.effect(name)
    if (named) return [named]

    const creature = this.findCreature(name)
    const breaths = creature ? breathsOf(creature) : []
    if (breaths.length > 0) return breaths
    const published = this.catalogues.first('effects')
    const shared = published.filter((effect) => !this.effects.has(effectTitle(effect)))
    const everything = [...shared, ...this.effects.all()]
    const group = effectGroup(name, everything)
    // Taking one by its name is what calls for its catalogue's notice.
    if (group)
      return group.map((effect) => (shared.includes(effect) && this.catalogues.effect(effectTitle(effect))) || effect)
    if (creature)
      throw new ProblemError('unknown-effect', `\`${creature.name}\` has no breath weapon to use as an effect.`)
    const names = [
      ...this.effects.names(),
      ...published.map((effect) => (effect.creature ?? effect.name).toLowerCase())
    ]
    const meant = closestGroup(name, everything)
    const fix = findFix(name, meant ? [...names, meant] : names)
    const hint =
      askAbout(fix) ||
      ` The SRD has no area spell of that name. Define your own like this: \`::effect[${name}]{shape=sphere radius=20 damage="8d6 fire"}\`.`
    throw new ProblemError('unknown-effect', `Unknown effect \`${name}\`.${hint}`, undefined, fix)
  }

  findCreature(name: string): Creature | undefined {
    return this.creatures.find(name) ?? this.bestiary.find(name) ?? this.catalogues.creature(name)
  }
}
