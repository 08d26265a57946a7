import type {Report} from '../diagnostics/diagnostic.js'
import {limits} from '../diagnostics/limits.js'
import {nameKey} from '../diagnostics/name-key.js'
import {ProblemError} from '../diagnostics/problem.js'

/** Thrown in place of a problem that has been reported where it stands, so that its dependents stay quiet. */
export class AlreadyReported extends Error {}

interface Definition<Value> {
  name: string
  make(): Value
  report: Report
  result?: {value: Value} | 'failed'
}

/** Named things that are worked out on first use, so that one may build on another further down the book. */
export class Definitions<Value> {
  private readonly byName = new Map<string, Definition<Value>[]>()
  private readonly byOwner = new Map<object, Definition<Value>>()
  private readonly making: Definition<Value>[] = []
  private isScratch = false

  constructor(private readonly kind: string) {}

  /** A copy in which a new definition takes the place of any with its name. */
  scratch(): Definitions<Value> {
    const maps = {byName: new Map(this.byName), byOwner: new Map(this.byOwner)}
    return Object.assign(new Definitions<Value>(this.kind), maps, {isScratch: true})
  }

  /** `owner` is what made the definition, and gets its value back from `of`. */
  add(owner: object, name: string, report: Report, make: () => Value): void {
    const definition = {name, make, report}
    this.byOwner.set(owner, definition)
    const namesakes = this.byName.get(nameKey(name))
    if (namesakes && !this.isScratch) namesakes.push(definition)
    else this.byName.set(nameKey(name), [definition])
  }

  of(owner: object): Value {
    const definition = this.byOwner.get(owner)
    if (!definition) throw new AlreadyReported()
    return this.resolve(definition)
  }

  has(name: string): boolean {
    return this.byName.has(nameKey(name))
  }

  /** A definition never finds itself: `creature[Guard]{base=guard}` builds on the guard of the SRD. */
  find(name: string): Value | undefined {
    const namesakes = this.byName.get(nameKey(name)) ?? []
    const current = this.making.at(-1)
    if (current && namesakes.includes(current)) return undefined
    const values = namesakes.map((definition) => this.resolve(definition))
    if (values.length < 2 || new Set(values.map((value) => JSON.stringify(value))).size === 1) return values[0]
    throw new ProblemError(
      'name-conflict',
      `${values.length} different ${this.kind}s are called \`${name}\`. Rename all but one.`
    )
  }

  /** Like `find`, where namesakes are no fault: a book may print a spell as it was, and again as it is now. */
  first(name: string): Value | undefined {
    const [definition] = this.byName.get(nameKey(name)) ?? []
    return definition && this.resolve(definition)
  }

  names(): string[] {
    return [...this.byOwner.values()].map(({name}) => name)
  }

  /** Every value that could be made, in the book's order. `skip` takes the faults that are left to whoever asks. */
  all(skip?: Report): Value[] {
    return [...this.byOwner.keys()].flatMap((owner) => this.tryOf(owner, skip) ?? [])
  }

  /** Like `of`, but gives nothing where the definition has a fault. */
  tryOf(owner: object, skip?: Report): Value | undefined {
    try {
      return this.of(owner)
    } catch (error) {
      if (skip && error instanceof ProblemError) skip(error)
      else if (!(error instanceof AlreadyReported)) throw error
      return undefined
    }
  }

  private resolve(definition: Definition<Value>): Value {
    if (definition.result === 'failed') throw new AlreadyReported()
    if (definition.result) return definition.result.value
    if (this.making.includes(definition)) {
      const cycle = [...this.making.slice(this.making.indexOf(definition)), definition].map(({name}) => name)
      throw new ProblemError('base-cycle', `These creatures are based on each other: ${cycle.join(' → ')}.`)
    }
    if (this.making.length >= limits.nesting) {
      throw new ProblemError('limit-exceeded', `Bases are chained past the nesting limit of ${limits.nesting}.`)
    }

    this.making.push(definition)
    try {
      definition.result = {value: definition.make()}
      return definition.result.value
    } catch (error) {
      definition.result = 'failed'
      if (!(error instanceof ProblemError)) throw error
      definition.report(error)
      throw new AlreadyReported()
    } finally {
      this.making.pop()
    }
  }
}

/** Runs a lookup, and gives any problem with it the line of the key that asked. */
export function atLine<Value>(line: number, lookUp: () => Value): Value {
  try {
    return lookUp()
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    throw new ProblemError(error.rule, error.message, error.line ?? line, error.fix)
  }
}
