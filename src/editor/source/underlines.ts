import type {Diagnostic as Underline} from '@codemirror/lint'
import type {Text} from '@codemirror/state'
import type {EditorView} from '@codemirror/view'
import type {Diagnostic} from '../../diagnostics/diagnostic.js'
import {escapePattern} from '../../wording/patterns.js'
import {writeValue} from '../help/template.js'
import {sentence} from '../interface/dom.js'

interface Span {
  from: number
  to: number
}

export function toUnderline(diagnostic: Diagnostic, doc: Text): Underline {
  const {severity, message, fix} = diagnostic
  const slip = findSlip(diagnostic, doc)
  const apply = (view: EditorView, from: number, to: number) => replace(view, {from, to}, diagnostic)
  return {
    ...(slip ?? restOfLine(diagnostic, doc)),
    severity,
    message,
    renderMessage: () => sentence(message, 'span'),
    actions: slip && fix ? [{name: fixLabel(diagnostic), apply}] : []
  }
}

export function fixLabel({fix}: Diagnostic): string {
  return `Change to “${fix?.meant}”`
}

/** Where the text that a fix replaces stands in its line, as a word of its own. */
export function findSlip({line, column, fix}: Diagnostic, doc: Text): Span | undefined {
  if (!fix || line > doc.lines) return undefined
  const {from, text} = doc.line(line)
  const escaped = escapePattern(fix.found)
  const found = [...text.matchAll(new RegExp(`(?<![\\p{L}\\d_])${escaped}(?![\\p{L}\\d_])`, 'giu'))]
  const later = found.filter(({index}) => index >= column - 1)
  // In `::unit[Gaurd]{base=gaurd}` it is the option that is wrong, and a label is free text.
  const match = later.find(({index}) => index > text.indexOf(']{') && text.includes(']{')) ?? later[0] ?? found[0]
  return match && {from: from + match.index, to: from + match.index + match[0].length}
}

export function replace(view: EditorView, {from, to}: Span, {fix}: Diagnostic): void {
  const meant = fix?.meant ?? ''
  const isBareOption = view.state.sliceDoc(from - 1, from) === '='
  const insert = isBareOption ? writeValue(meant) : meant
  view.dispatch({changes: {from, to, insert}, selection: {anchor: from + insert.length}, userEvent: 'input.fix'})
  view.focus()
}

function restOfLine({line, column}: Diagnostic, doc: Text): Span {
  const {from, to, text} = doc.line(Math.min(line, doc.lines))
  const indent = text.length - text.trimStart().length
  return {from: Math.min(to, from + Math.max(indent, column - 1)), to}
}
