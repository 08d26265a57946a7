import type {Nodes} from 'mdast'
import type {Directives} from 'mdast-util-directive'
import * as z from 'zod'
import {isError, type Report} from '../diagnostics/diagnostic.js'
import {nameKey} from '../diagnostics/name-key.js'
import {closest} from '../diagnostics/suggest.js'
import {isRecord} from '../input/clean-text.js'
import {validate} from '../input/validate.js'
import {text} from '../input/values.js'
import {readYaml} from '../input/yaml/read.js'
import {readCodeFence} from '../markdown/code-blocks.js'
import {isStatBlock, readStatBlock} from '../wording/block/read.js'
import type {Directive, DirectiveCall, Document} from './directive.js'
import {bodyOf, checkFences, plainBody} from './fences.js'
import {type Opening, readOpening} from './read-opening.js'

interface Body {
  data: Record<string, unknown>
  pasted?: DirectiveCall['pasted']
  lineOf(path: readonly PropertyKey[]): number | undefined
}

/** Every directive takes these, as hooks for links and for an author's CSS. */
const commonOptions = {
  id: text.optional().describe('An id to link to.'),
  class: text.optional().describe('Class names for your own CSS.')
}

export const nameOption = {name: text.optional().describe('Its name, in place of a label.')}

const flagNames = new WeakMap<object, string[]>()
const schemas = new WeakMap<Directive, z.ZodType<DirectiveCall['options']>>()

/** Reads a directive's label, attributes and body into one checked set of options. */
export function readCall(
  node: Directives,
  spec: Directive,
  lines: string[],
  parent: Nodes,
  {report: fileReport, definitionAt}: Pick<Document, 'report' | 'definitionAt'>
): DirectiveCall {
  const {line = 1, column = 1} = node.position?.start ?? {}
  let broken = false
  const report: Report = ({line: at = line, ...problem}) => fileReport({...problem, line: at}, at === line ? column : 1)
  const reject: Report = (problem) => {
    broken ||= isError(problem)
    report(problem)
  }

  const isFlag = (word: string) => closest(word, flagsOf(spec)) !== undefined
  const {fence, label, attributes, children} = readOpening(node, lines, isFlag)
  if (fence) checkFences(node, fence, spec, lines, parent, reject)

  const definition = definitionAt?.(line)
  const typedBody = () => (fence ? bodyOf(node, lines) : plainBody(children, reject))
  const body = spec.form === 'data' && !broken && !definition ? readBody(typedBody(), line, reject) : undefined
  const data = withAttributes(body?.data ?? {}, attributes, reject)

  const lineOf = (...path: PropertyKey[]) => body?.lineOf(path) ?? line

  // A forgotten indent leaves `member:` empty, and would turn the member's figures into the whole unit's.
  if ([...data].some(([key, value]) => value === null && nameKey(key) === 'member')) {
    const message = '`member:` is empty. Indent the lines that belong to it.'
    reject({rule: 'invalid-value', message, line: lineOf('member')})
  }

  const checked = fence?.fault ? undefined : validate(schemaOf(spec), Object.fromEntries(data))
  for (const problem of checked?.problems ?? []) report({...problem, line: lineOf(...problem.path)})

  const options = checked?.value ?? {}
  const name = typeof options.name === 'string' ? options.name : undefined
  if (label && name && nameKey(label) !== nameKey(name)) {
    const message = `The label \`${label}\` and the name \`${name}\` differ. Keep one of them.`
    report({rule: 'name-conflict', message, line: lineOf('name')})
  }
  return {
    label: label || name || '',
    options,
    children,
    pasted: body?.pasted,
    definition,
    broken: broken || !checked?.value,
    line,
    sourceLines: lines,
    lineOf,
    report
  }
}

/** A body's keys, and then the options in braces. Classes add up, and any other key has one value. */
function withAttributes(body: Body['data'], attributes: Opening['attributes'], report: Report): Map<string, unknown> {
  const data = new Map(Object.entries(body))
  const spellings = new Map([...data.keys()].map((key) => [nameKey(key), key]))
  for (const [key, value] of attributes) {
    const known = spellings.get(nameKey(key))
    if (known === undefined) {
      spellings.set(nameKey(key), key)
      data.set(key, value)
    } else if (key === 'class') {
      data.set(known, `${data.get(known)} ${value}`)
    } else if (String(data.get(known)) !== value) {
      report({rule: 'invalid-value', message: `\`${key}\` is given twice, with different values. Keep one of them.`})
    }
  }
  return data
}

// The options that may stand alone, as `wide` does.
function flagsOf({options}: Directive): string[] {
  const flags =
    flagNames.get(options) ??
    Object.entries(options).flatMap(([key, schema]) => (z.safeParse(schema, '').data === true ? key : []))
  flagNames.set(options, flags)
  return flags
}

function schemaOf(spec: Directive): z.ZodType<DirectiveCall['options']> {
  const schema = schemas.get(spec) ?? z.strictObject({...spec.options, ...commonOptions})
  schemas.set(spec, schema)
  return schema
}

function readBody(source: string, fenceLine: number, report: Report): Body | undefined {
  if (!source.trim()) return undefined
  const shifted: Report = (problem) => report({...problem, line: fenceLine + (problem.line ?? 1)})
  // The lines of a code fence stay as blank lines, to keep the numbering.
  const lines = source.split('\n')
  const isFenced = readCodeFence(source.trimStart().split('\n', 1)[0] ?? '')
  const content = isFenced ? lines.map((line) => (readCodeFence(line) ? '' : line)).join('\n') : source

  if (isStatBlock(content)) {
    const {creature, problems} = readStatBlock(content)
    for (const problem of problems) shifted(problem)
    return {data: {}, pasted: creature, lineOf: () => undefined}
  }

  const {data = {}, problems, lineOf} = readYaml(content)
  for (const problem of problems) shifted(problem)
  if (!isRecord(data)) {
    const message = 'Expected `key: value` lines or a whole stat block here. Prose goes after the closing `:::`.'
    shifted({rule: 'invalid-yaml', message})
    return undefined
  }
  return {
    data,
    lineOf(path) {
      const line = lineOf(path)
      return line && fenceLine + line
    }
  }
}
