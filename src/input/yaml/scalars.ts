import {limits} from '../../diagnostics/limits.js'
import {ProblemError} from '../../diagnostics/problem.js'

export function checkDepth(depth: number, line: number): void {
  if (depth <= limits.nesting) return
  throw new ProblemError('invalid-yaml', `YAML is nested more than ${limits.nesting} deep, which is the limit.`, line)
}

/** Quotes a bare value that YAML would misread. Single quotes fold line breaks just as a bare value does. */
export function protect(value: string, anchors: Set<string>, inBrackets = false): string {
  if (/^[“„‘][^“”]*[”“’]$/.test(value)) return singleQuote(value.slice(1, -1))
  if (value.startsWith('*') && anchors.has(value.slice(1))) return value
  const isMisread =
    /^[*&!%@`|>[\]{}#,'"]|^[-?](?:\s|$)|:(?:\s|$)|\s#/.test(value) || (inBrackets && /[,[\]{}]/.test(value))
  return isMisread ? singleQuote(value) : value
}

function singleQuote(value: string): string {
  return `'${value.replaceAll("'", "''")}'`
}

/** The offset after the quote that closes the one at `start`, or -1. */
export function endOfQuoted(text: string, start: number): number {
  const mark = text[start]
  for (let index = start + 1; index < text.length; index++) {
    if (mark === '"' ? text[index] === '\\' : text.startsWith("''", index)) index++
    else if (text[index] === mark) return index + 1
  }
  return -1
}
