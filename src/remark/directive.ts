import type {Root, RootContent} from 'mdast'
import type * as z from 'zod'
import {AlreadyReported, type Definitions} from '../catalogue/definitions.js'
import type {Library} from '../catalogue/library.js'
import type {Report} from '../diagnostics/diagnostic.js'
import type {Definition} from '../formats/bestiary.js'
import type {Creature} from '../model/creature.js'

/** One file of a book. */
export interface Document {
  tree: Root
  /** The text that the tree was parsed from. YAML bodies are cut from it, as Markdown parsing would corrupt them. */
  source: string
  report: Report
  /** The creature that a dialect has read already for the directive on a line. */
  definitionAt?(line: number): Definition | undefined
}

/** A directive as data. The one spec drives parsing, validation, suggestions and the reference page. */
export interface Directive<Shape extends z.ZodRawShape = z.ZodRawShape> {
  name: string
  /** `data` has an optional YAML body, `block` holds Markdown, `leaf` has no body, and `inline` stands in a sentence. */
  form: 'data' | 'block' | 'leaf' | 'inline'
  summary: string
  example: string
  options: Shape
  /** Runs for the whole book before anything is expanded, so that definitions may stand anywhere. */
  define?(call: DirectiveCall<Shape>, library: Library): void
  expand(call: DirectiveCall<Shape>, library: Library): RootContent[]
}

/** One place where a directive is used, checked against its spec. */
export interface DirectiveCall<Shape extends z.ZodRawShape = z.ZodRawShape> {
  /** The `[label]`, or the `name` key. */
  label: string
  options: z.output<z.ZodObject<Shape>>
  /** What a `block` or an `inline` directive holds. */
  children: RootContent[]
  /** A stat block pasted as the body. */
  pasted?: Creature
  /** In place of a body, where a dialect has read the creature already. */
  definition?: Definition
  /** True where the options could not be read. That has been reported, and `options` is empty. */
  broken: boolean
  line: number
  /** Those of its whole file, for what the parsed `children` do not say. */
  sourceLines: string[]
  lineOf(...path: PropertyKey[]): number
  /** Takes a problem at the directive's own line, unless the problem has another. */
  report: Report
}

export function directive<Shape extends z.ZodRawShape>(spec: Directive<Shape>): Directive<Shape> {
  return spec
}

/** Names what a directive makes. One whose options are broken has been reported, and makes nothing. */
export function register<Value>(
  definitions: Definitions<Value>,
  call: DirectiveCall,
  name: string,
  make: () => Value
): void {
  definitions.add(call, name, call.report, () => {
    if (call.broken) throw new AlreadyReported()
    return make()
  })
}
