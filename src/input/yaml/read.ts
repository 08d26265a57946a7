import {type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type YAMLError} from 'yaml'
import {nameKey} from '../../diagnostics/name-key.js'
import {type Problem, ProblemError} from '../../diagnostics/problem.js'
import {cleanText, quote} from '../clean-text.js'
import {repairYaml} from './repair.js'

interface YamlResult {
  /** Undefined where the text is empty or has an error. */
  data: unknown
  problems: Problem[]
  /** The line of a key or item, or else of the nearest one around it. Keys match as names do. */
  lineOf(path: readonly PropertyKey[]): number | undefined
}

const maximumAliases = 100

/** Reads YAML as its author meant it, where plain YAML would refuse a value or lose part of it. */
export function readYaml(text: string): YamlResult {
  try {
    return parse(text)
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    return {data: undefined, problems: [{rule: error.rule, message: error.message, line: error.line}], lineOf: () => 1}
  }
}

function parse(text: string): YamlResult {
  const lines = cleanText(text).split('\n')
  const {source, problems} = repairYaml(lines)
  const lineCounter = new LineCounter()
  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(source, {
    lineCounter,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error'
  })
  const lineAt = (offset = 0) => Math.min(lineCounter.linePos(offset).line, lines.length)

  // One slip sets off a run of errors, so only the first says anything.
  const [error] = document.errors
  if (error && problems.length === 0) problems.push(syntaxProblem(error, lines, lineAt(error.pos[0])))
  if (!error) for (const problem of checkNodes(document, lineAt)) problems.push(problem)
  return {
    data: problems.length > 0 ? undefined : toData(document),
    problems,
    lineOf(path) {
      const offset = offsetOf(document, path)
      return offset === undefined ? undefined : lineAt(offset)
    }
  }
}

function syntaxProblem(error: YAMLError, lines: string[], line: number): Problem {
  const reason =
    error.code === 'MULTIPLE_DOCS' ? 'a line of `---` starts a second document' : error.message.slice(0, 200)
  const message =
    `Cannot read the YAML at ${quote(lines[line - 1]?.trim() ?? '')} (${reason}). Expected \`key: value\` lines, ` +
    'with the keys of one level indented alike and any quotes or brackets closed.'
  return {rule: 'invalid-yaml', message, line}
}

function checkNodes(document: Document, lineAt: (offset?: number) => number): Problem[] {
  const problems: Problem[] = []
  let aliases = 0
  visit(document, {
    Scalar(_, node) {
      // `1.10` and `007` may be text, and the readers of numbers take text too.
      if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source
    },
    Alias(_, node, ancestors) {
      const line = lineAt(node.range?.[0])
      if (++aliases > maximumAliases) throw tooManyAliases(line)
      if (ancestors.some((ancestor) => isNode(ancestor) && ancestor.anchor === node.source)) {
        throw new ProblemError('invalid-yaml', `The alias ${quote(`*${node.source}`)} is inside its own anchor.`, line)
      }
    },
    Map(_, node) {
      const seen = new Set<string>()
      for (const {key} of node.items) {
        if (!isScalar(key)) continue
        const name = String(key.source)
        const message = `The key ${quote(name)} is given twice. Keep one of them.`
        if (seen.has(name)) problems.push({rule: 'invalid-yaml', message, line: lineAt(key.range?.[0])})
        seen.add(name)
      }
    }
  })
  return problems
}

function toData(document: Document): unknown {
  try {
    return document.toJS({maxAliasCount: maximumAliases}) ?? undefined
  } catch (error) {
    const {message} = error as Error
    throw /excessive/i.test(message) ? tooManyAliases(1) : new ProblemError('invalid-yaml', `${message}.`, 1)
  }
}

function tooManyAliases(line: number): ProblemError {
  const message = `YAML aliases expand more than ${maximumAliases} times, which is the limit. Write the values out.`
  return new ProblemError('invalid-yaml', message, line)
}

function offsetOf(document: Document, path: readonly PropertyKey[]): number | undefined {
  let node: unknown = document.contents
  let offset: number | undefined
  for (const step of path) {
    const wanted = nameKey(String(step))
    const pair = isMap(node) ? node.items.find(({key}) => nameKey(String(key)) === wanted) : undefined
    const marker = isSeq(node) ? node.items[Number(step)] : pair?.key
    if (!isNode(marker)) break
    offset = marker.range?.[0]
    node = pair ? pair.value : marker
  }
  return offset
}
