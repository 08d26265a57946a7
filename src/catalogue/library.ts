import type {Side} from '../battle/sides.js'
import type {Remember} from '../battle/simulate/simulate.js'
import {nameKey} from '../diagnostics/name-key.js'
import {ProblemError} from '../diagnostics/problem.js'
import {askAbout, findFix} from '../diagnostics/suggest.js'
import type {Creature} from '../model/creature.js'
import {type Edition, toEdition} from '../model/edition.js'
import {actsOnCreatures, type Effect} from '../model/effect.js'
import {type FindSpell, isOffensive, type Spell, spellEffect} from '../model/spell.js'
import {defaultSaveDc} from '../rules/area/saving-throw.js'
import {effectTitle, type HouseRules, type Unit} from '../rules/index.js'
import {toHouseRules} from '../settings/house-rules.js'
import {editionOf, type RulesSettings} from '../settings/schema.js'
import {Catalogues} from './catalogues.js'
import {AlreadyReported, Definitions} from './definitions.js'
import {effectsNamed} from './find-effects.js'
import {selectionHint, standardEffects} from './select-effects.js'

/** A stat block that the book prints. */
export interface StatBlock {
  creature: Creature
  unit?: Unit
}

/** A stat block, or with `effects` a unit's damage table, which the web edition brings to life. */
interface Playable {
  node: {data?: {hProperties?: object}}
  subject: Creature | Unit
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
  readonly spells = new Definitions<Spell>('spell')
  readonly printed: StatBlock[] = []
  readonly playable: Playable[] = []
  readonly battles: PrintedBattle[] = []
  /** The effects that a unit names for itself. */
  readonly unitEffects = new Map<Unit, Effect[]>()
  readonly catalogues: Catalogues
  /** The edition of the book's wording. */
  readonly edition: Edition
  readonly saveDc: number
  readonly houseRules: HouseRules
  /** Whether the book has a `rules` directive, so that its stat blocks leave the shared rules out. */
  printsRules = false

  constructor(
    readonly settings: RulesSettings & {paper?: string},
    /** Hears how far a long simulation has come. */
    readonly onProgress: (message: string) => void = () => {},
    readonly remember?: Remember
  ) {
    this.catalogues = Catalogues.of(toEdition(settings.edition))
    this.edition = editionOf(settings)
    this.saveDc = settings.save_dc ?? defaultSaveDc
    this.houseRules = toHouseRules(settings.house_rules)
  }

  get usesSrd(): boolean {
    return this.catalogues.notice !== undefined
  }

  /** For reading a part of the book again. What that defines or prints leaves this library as it is. */
  scratch(): Library {
    const own = {creatures: this.creatures.scratch(), units: this.units.scratch(), effects: this.effects.scratch()}
    return Object.assign(Object.create(this), own, {
      spells: this.spells.scratch(),
      printed: [...this.printed],
      playable: [],
      battles: [],
      unitEffects: new Map()
    })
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
  readonly findSpell: FindSpell = (name) => {
    const entry = this.spells.first(name)
    // An `effect` is a spell if it has a level or an entry.
    const effect = this.effects.find(name)
    const level = effect?.level ?? entry?.level
    if (effect && level !== undefined) return {time: 'action', ...entry, ...effect, level}
    // An entry whose figures could not be read leaves them to the catalogue.
    return entry && isOffensive(entry) ? entry : (this.catalogues.spell(name) ?? entry)
  }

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
  selectEffects(names = this.settings.effects, catalogues = this.catalogues): Effect[] {
    const {effects: defined, spells, findSpell} = this
    const findCreature = (name: string) => this.findCreature(name, catalogues)
    const sources = {effects: defined, spells, catalogues, findSpell, findCreature, ownEffects: () => this.ownEffects()}
    const effects = (names ?? standardEffects).flatMap((name) => effectsNamed(name, sources))
    const chosen = names ? effects : [...effects, ...this.ownEffects()]
    return [...new Map(chosen.map((effect) => [effectTitle(effect), effect])).values()]
  }

  /** What the book defines with `effect`, and its spell entries that act on an area. */
  ownEffects(): Effect[] {
    const spells = this.spells
      .all()
      .filter((spell) => spell === this.spells.first(spell.name) && !this.effects.has(spell.name))
    return [...this.effects.all(), ...spells.flatMap((spell) => spellEffect(spell) ?? []).filter(actsOnCreatures)]
  }

  findCreature(name: string, catalogues = this.catalogues): Creature | undefined {
    return this.creatures.find(name) ?? this.bestiary.find(name) ?? catalogues.creature(name)
  }
}
