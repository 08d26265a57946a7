import {nameKey} from '../diagnostics/name-key.js'
import type {Creature} from '../model/creature.js'
import type {Effect} from '../model/effect.js'
import {effectTitle} from '../rules/area/shapes.js'
import {type Catalogue, srd51} from './srd.js'

/** Finds a name in the first catalogue that has it, and remembers whose material was taken. */
export class Catalogues {
  private readonly used = new Set<Catalogue>()

  constructor(private readonly inOrder: Catalogue[] = [srd51]) {}

  creature(name: string): Creature | undefined {
    return this.credit(this.find('creatures', name))
  }

  effect(name: string): Effect | undefined {
    return this.credit(this.find('effects', name))
  }

  /** Asking takes nothing, so it calls for no notice. Nor does `all`. */
  has(kind: Kind, name: string): boolean {
    return this.find(kind, name) !== undefined
  }

  all<Of extends Kind>(kind: Of): Items[Of][] {
    const items = this.inOrder.flatMap((catalogue) => [...indexOf(catalogue, kind).values()])
    return items.filter((item) => this.find(kind, effectTitle(item))?.item === item)
  }

  /** The licence notices of what has been taken so far, or nothing. */
  get notice(): string | undefined {
    return [...this.used].map(({notice}) => notice).join(' ') || undefined
  }

  // A later catalogue is not even parsed while an earlier one has the name.
  private find<Of extends Kind>(kind: Of, name: string) {
    for (const catalogue of this.inOrder) {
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

type Items = {creatures: Creature; effects: Effect}
type Kind = keyof Items

const indexes = new WeakMap<object, Map<string, unknown>>()

function indexOf<Of extends Kind>(catalogue: Catalogue, kind: Of): Map<string, Items[Of]> {
  const items = catalogue[kind]()
  if (!indexes.has(items)) indexes.set(items, new Map(items.map((item) => [nameKey(effectTitle(item)), item])))
  return indexes.get(items) as Map<string, Items[Of]>
}
