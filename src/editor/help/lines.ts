import type {Text} from '@codemirror/state'
import {readFence} from '../../markdown/fence.js'
import {findDirective, type OptionHelp, type Vocabulary} from './vocabulary.js'

const longestBody = 300

/** The keys of the YAML that a line of a chapter stands in: a directive's body or front matter. Nothing in prose. */
export function keysAround(doc: Text, lineNumber: number, vocabulary: Vocabulary): OptionHelp[] | undefined {
  if (isInFrontMatter(doc, lineNumber)) return vocabulary.settings
  for (let number = lineNumber - 1; number >= Math.max(1, lineNumber - longestBody); number--) {
    const text = doc.line(number).text.trimStart()
    if (!text.startsWith(':::')) continue
    const directive = findDirective(vocabulary, readFence(text)?.name)
    return directive?.form === 'data' ? directive.options : undefined
  }
  return undefined
}

/** The keys that a line of YAML stands under, from the outermost. */
export function parentKeys(doc: Text, lineNumber: number): string[] {
  const parents: string[] = []
  let indent = indentOf(doc.line(lineNumber).text)
  for (let number = lineNumber - 1; number >= 1 && indent > 0; number--) {
    const {text} = doc.line(number)
    if (!text.trim() || indentOf(text) >= indent) continue
    indent = indentOf(text)
    parents.unshift(text.trim().split(':', 1)[0] ?? '')
  }
  return parents
}

function isInFrontMatter(doc: Text, lineNumber: number): boolean {
  if (doc.line(1).text !== '---' || lineNumber > longestBody) return false
  for (let number = 2; number <= Math.min(doc.lines, longestBody); number++) {
    if (doc.line(number).text === '---') return lineNumber > 1 && lineNumber < number
  }
  return false
}

function indentOf(text: string): number {
  return text.length - text.trimStart().length
}
