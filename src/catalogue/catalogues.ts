import {nameKey} from '../diagnostics/name-key.js'
import type {Creature} from '../model/creature.js'
import type {Edition} from '../model/edition.js'
import type {Effect} from '../model/effect.js'
import {isOffensive, type Spell} from '../model/spell.js'
import {effectTitle} from '../rules/area/shapes.js'
import {type Catalogue, srds} from './srd.js'

/** Finds a name in the first catalogue that has it, and remembers whose material was taken. */
export class Catalogues {
  private readonly used = new Set<Catalogue>()

  constructor(private readonly inOrder: Catalogue[]) {}

  /** An edition's own catalogue, and then the other. */
  static of(edition: Edition): Catalogues {
    return new Catalogues([srds[edition], srds[edition === 2014 ? 2024 : 2014]])
  }

  /** With an `edition`, only that one's catalogue is tried. */
  creature(name: string, edition?: Edition): Creature | undefined {
    return this.credit(this.find('creatures', name, edition && [srds[edition]]))
  }

  effect(name: string): Effect | undefined {
    return this.credit(this.find('effects', name))
  }

  /** The SRD prints Melf's Acid Arrow as Acid Arrow, and Bigby's Hand as Arcane Hand. */
  spell(name: string): Spell | undefined {
    const unowned = name.replace(/^\p{L}+['’]s /u, '')
    const names = unowned === name ? [name] : [name, unowned, `arcane ${unowned}`]
    const known = names.find((each) => this.has('spells', each))
    const found = known ? this.find('spells', known) : undefined
    // No figure is taken from a spell that has none.
    return found && (isOffensive(found.item) || found.item.area) ? this.credit(found) : found?.item
  }

  /** Asking takes nothing, so it calls for no notice. Nor does `all`. */
  has(kind: Kind, name: string): boolean {
    return this.find(kind, name) !== undefined
  }

  all<Of extends Kind>(kind: Of): Items[Of][] {
    const items = this.inOrder.flatMap((catalogue) => [...indexOf(catalogue, kind).values()])
    return items.filter((item) => this.find(kind, effectTitle(item))?.item === item)
  }

  /** Those of the first catalogue alone, so that a group such as `level 3` never mixes editions. */
  first<Of extends Kind>(kind: Of): Items[Of][] {
    return this.inOrder.slice(0, 1).flatMap((catalogue) => [...indexOf(catalogue, kind).values()])
  }

  /** Only those that have been taken from, so that taking more calls for no further notice. */
  credited(): Catalogues {
    return new Catalogues(this.inOrder.filter((catalogue) => this.used.has(catalogue)))
  }

  /** The licence notice of each catalogue that has been taken from so far. */
  get notices(): string[] {
    return this.credited().inOrder.map(({notice}) => notice)
  }

  /** The same as one text, or nothing. */
  get notice(): string | undefined {
    return this.notices.join(' ') || undefined
  }

  // A later catalogue is not even parsed while an earlier one has the name.
  private find<Of extends Kind>(kind: Of, name: string, catalogues = this.inOrder) {
    for (const catalogue of catalogues) {
      const item = indexOf(catalogue, kind).get(nameKey(name))
      if (item) return {item, catalogue}
    }
    return undefined
  }

  private credit<Item>(found: {item: Item; catalogue: Catalogue} | undefined): Item | undefined {
    if (found) this.used.add(found.catalogue)
    return found?.item
  }
}

type Items = {creatures: Creature; effects: Effect; spells: Spell}
type Kind = keyof Items

const indexes = new WeakMap<object, Map<string, unknown>>()

function indexOf<Of extends Kind>(catalogue: Catalogue, kind: Of): Map<string, Items[Of]> {
  const items = catalogue[kind]()
  if (!indexes.has(items)) indexes.set(items, new Map(items.map((item) => [nameKey(effectTitle(item)), item])))
  return indexes.get(items) as Map<string, Items[Of]>
}
