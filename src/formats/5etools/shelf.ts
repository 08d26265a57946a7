import {nameKey} from '../../diagnostics/name-key.js'
import {type Data, flatten, list, record, words} from '../records.js'

const kinds = ['monster', 'monsterTemplate', 'legendaryGroup'] as const
export type Kind = (typeof kinds)[number]

/** The 5etools records of a book's bestiaries, which refer to each other by name and source, across files too. */
export class Shelf {
  private readonly byName = new Map<string, Data[]>()

  add(file: Data): void {
    for (const kind of kinds) {
      for (const item of list(file[kind]).map(record)) {
        if (!this.byName.get(keyOf(kind, item))?.push(item)) this.byName.set(keyOf(kind, item), [item])
      }
    }
  }

  holds(monster: Data): boolean {
    return this.named('monster', monster).includes(monster)
  }

  named(kind: Kind, reference: Data): Data[] {
    return this.byName.get(keyOf(kind, reference)) ?? []
  }

  /** Where either has no source, the name is enough. A copy never finds itself. */
  find(kind: Kind, reference: Data, copy?: Data): Data | undefined {
    const wanted = nameKey(words(reference.source))
    const others = this.named(kind, reference).filter((item) => item !== copy)
    return others.find(({source}) => nameKey(words(source)) === wanted) ?? others.find(({source}) => !source || !wanted)
  }
}

function keyOf(kind: Kind, {name}: Data): string {
  return `${kind} ${nameKey(flatten(name))}`
}
