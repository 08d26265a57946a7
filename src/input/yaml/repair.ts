import type {Problem} from '../../diagnostics/problem.js'
import {quote} from '../clean-text.js'
import {repairFlow} from './flow.js'
import {checkDepth, endOfQuoted, protect} from './scalars.js'

interface Context {
  key: string
  line: number
  anchors: Set<string>
  problems: Problem[]
}

// `name: `, `"Keen Smell": ` or `“name”: `
const keyPattern = /^(?<key>"[^"]{0,200}"|'[^']{0,200}'|[“‘][^“”:]{0,200}[”’]|[^\s'"“‘[{#*&!|>:][^:]{0,200}):(?:\s|$)/
// Converters for Obsidian write `"ac": !!int "12"`. The schemas know each key's type already.
const typeTag = /^(?<before> {0,99}(?:- )?(?:"?\w{1,40}"?: )?)!![a-z][\w.]{1,99}(?: (?=")|$)/
// `hp:45`
const tightKeyPattern = /^(?<key>[a-z_][\w-]{0,40}(?: \w{1,20})?):(?=[\w+−½¼⅛"'“[{])/i

/**
 * Rewrites what people type into YAML that means the same, line for line:
 * `desc: Hit: 5` gains quotes, `hp:45` a space, and a tab becomes two spaces.
 */
export function repairYaml(typed: string[]): {source: string; problems: Problem[]} {
  const lines = typed.map((line) => line.trimEnd().replace(/^[ \t]+/, (indent) => indent.replaceAll('\t', '  ')))
  const context: Context = {key: '', line: 0, anchors: new Set(), problems: []}
  const output: string[] = []
  const columns: number[] = []

  for (let index = 0; index < lines.length; ) {
    const line = (lines[index] ?? '').replace(typeTag, '$<before>')
    if (/^ *(?:#|$)|^(?:---|\.\.\.)$/.test(line)) {
      output.push(line)
      index++
      continue
    }
    const {head, key, value, column, dashes} = splitLine(line)
    while ((columns.at(-1) ?? -1) >= column) columns.pop()
    columns.push(column)
    checkDepth(columns.length + dashes, index + 1)

    const anchor = /^&(?<name>[\w-]{1,60})(?: +|$)/.exec(value)
    if (anchor?.groups?.name) context.anchors.add(anchor.groups.name)
    const first = value.slice(anchor?.[0].length)
    const isEmpty = /^(?:$|#\s|#$)/.test(first)
    // A value on a line of its own runs on at its own depth.
    const outerColumn = key || dashes ? column : column - 1
    const end = isEmpty ? index + 1 : endOfValue(lines, index, outerColumn, first)
    const whole = [first, ...lines.slice(index + 1, end)].join('\n')
    const repaired = isEmpty ? whole : repairValue(whole, {...context, key, line: index + 1})
    output.push(head + (anchor?.[0] ?? '') + repaired)
    index = end
  }
  return {source: output.join('\n'), problems: context.problems}
}

function splitLine(line: string) {
  const lead = /^ *(?:-(?:[ \t]+|$))*/.exec(line)?.[0].replaceAll('\t', ' ') ?? ''
  const rest = line.slice(lead.length)
  const match = tightKeyPattern.exec(rest) ?? keyPattern.exec(rest)
  const key = match?.groups?.key?.replace(/^[“‘](.*)[”’]$/, '$1') ?? ''
  return {
    head: match ? `${lead}${key.includes('#') && !/^['"]/.test(key) ? JSON.stringify(key) : key}: ` : lead,
    key,
    value: rest.slice(match?.[0].length).trimStart(),
    column: match || !lead.includes('-') ? lead.length : lead.lastIndexOf('-'),
    dashes: lead.split('-').length - 1
  }
}

function endOfValue(lines: string[], start: number, column: number, first: string): number {
  let end = start + 1
  for (let index = end; index < lines.length; index++) {
    const line = lines[index] ?? ''
    const indent = line.search(/\S/)
    if (indent < 0 || (line[indent] === '#' && !/^[|>]/.test(first))) continue
    if (indent <= column && !(/^[[{]/.test(first) && /[\]}]/.test(line.charAt(indent)))) break
    end = index + 1
  }
  return end
}

function repairValue(value: string, context: Context): string {
  if (/^[|>][+\d-]{0,2}(?: +#.*)?(?:\n|$)/.test(value)) return value
  if (/^['"]/.test(value)) {
    const end = endOfQuoted(value, 0)
    if (end < 0 || isOnlyComment(value.slice(end))) return value
  }
  if (/^[[{]/.test(value)) {
    const repaired = repairFlow(value, context.anchors, context.line)
    if (repaired && isOnlyComment(repaired.rest)) return repaired.flow + repaired.rest
    if (!repaired || value.startsWith('{')) {
      const message = `The brackets of ${quote(value)} do not match. Close each one, or put the whole text in quotes.`
      context.problems.push({rule: 'invalid-yaml', message, line: context.line})
    }
  }
  return repairBare(value, context)
}

function repairBare(value: string, context: Context): string {
  const lines = value.split('\n')
  const first = lines[0] ?? ''
  // Prose may run on with `Hit: 5`. A key after a short value, or a lower-case one, has slipped to the right.
  const strayKey = first.split(' ').length > 3 ? /^ *(?:- )?[a-z_]{1,40}:(?: |$)/ : /^ *(?:- |[\w ]{1,40}:(?: |$))/
  const stray = lines.findIndex((line, index) => index > 0 && strayKey.test(line.trimStart()))
  if (stray > 0) {
    const [found, line] = context.key ? [lines[stray] ?? '', context.line + stray] : [first, context.line]
    const fix = context.key
      ? 'is indented under a key that has a value. Line it up with the keys beside it'
      : 'is not a `key: value` line. Add the colon'
    context.problems.push({rule: 'invalid-yaml', message: `${quote(found.trim())} ${fix}.`, line})
  }
  const last = lines.at(-1) ?? ''
  const comment = startOfComment(last, context)
  const text = value.slice(0, value.length - last.length + comment).trimEnd()
  return protect(text, context.anchors) + value.slice(text.length)
}

/** `20 # twenty` has a comment, and `Company #3` has none. */
function startOfComment(line: string, {key, line: lineNumber, problems}: Context): number {
  const afterNumber = /^(?:[\d.,/]{1,20}|true|false)\s+(?=#)/.exec(line)
  if (afterNumber) return afterNumber[0].length
  const index = line.search(/\s#(?:\s|$)/)
  if (index < 0) return line.length
  const isSetOff = /[\s.!?]/.test(line.charAt(index - 1))
  const isProse = /desc|title/i.test(key) || (/name/i.test(key) && /^ ?(?:\d|$)/.test(line.slice(index + 2)))
  if (isProse && !isSetOff) {
    const message =
      `YAML would drop ${quote(line.slice(index + 1))} as a comment. To keep it, write ` +
      `\`${key}: ${JSON.stringify(line.trim().slice(0, 200))}\`. For a comment, put two spaces before the \`#\`.`
    problems.push({rule: 'invalid-yaml', message, line: lineNumber})
  }
  return index
}

function isOnlyComment(text: string): boolean {
  return text.split('\n').every((line) => /^\s*(?:#|$)/.test(line))
}
