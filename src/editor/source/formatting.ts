import {snippet} from '@codemirror/autocomplete'
import {EditorSelection} from '@codemirror/state'
import type {Command, EditorView} from '@codemirror/view'
import {escapeBraces} from '../help/template.js'

/** Puts `*` or `**` around the selection or the word at the cursor, or takes it away. */
export function toggleMark(mark: '*' | '**'): Command {
  return (view) => {
    const {state} = view
    const size = mark.length
    const toggled = state.changeByRange((range) => {
      const chosen = (range.empty && state.wordAt(range.from)) || range
      const text = state.sliceDoc(chosen.from, chosen.to)
      // Markdown reads no emphasis that ends in a space, and a double click often selects one.
      const to = chosen.from + text.trimEnd().length
      const from = Math.min(to, chosen.to - text.trimStart().length)
      const stars = Math.min(
        /\**$/.exec(state.sliceDoc(Math.max(0, from - 3), from))?.[0].length ?? 0,
        /^\**/.exec(state.sliceDoc(to, to + 3))?.[0].length ?? 0
      )
      const isMarked = stars === size || stars === 3
      const changes = state.changes([
        isMarked ? {from: from - size, to: from} : {from, insert: mark},
        isMarked ? {from: to, to: to + size} : {from: to, insert: mark}
      ])
      const shift = isMarked ? -size : size
      const [anchor, head] = range.empty ? [range.from, range.from] : [from, to]
      return {changes, range: EditorSelection.range(anchor + shift, head + shift)}
    })
    view.dispatch(toggled, {userEvent: 'input.format'})
    return true
  }
}

/** Text becomes a `##` heading, then `###`, `####` and text again. `#` starts a chapter, and is left to the author. */
export const cycleHeading: Command = (view) =>
  restartLines(view, /^#* ?/, (start) => {
    const depth = start.trim().length
    return depth >= 4 ? '' : `${'#'.repeat(Math.max(2, depth + 1))} `
  })

export const toggleList: Command = (view) => restartLines(view, /^(?:[-*+] )?/, (start) => (start ? '' : '- '))

export const insertLink: Command = (view) => {
  const label = escapeBraces(selectedText(view))
  insertInline(view, `[${label || field(1, 'text')}](${field(2, 'https://')})\${0}`)
  return true
}

export const insertTable: Command = (view) => {
  const rows = [1, 2, 3, 4].map((roll) => `| ${roll} | ${field(roll + 2, '')} |`)
  insertBlock(view, [`| ${field(1, 'd4')} | ${field(2, 'Result')} |`, '|:-:|---|', ...rows].join('\n'))
  return true
}

export function selectedText({state}: EditorView): string {
  return state.sliceDoc(state.selection.main.from, state.selection.main.to)
}

/** Writes a snippet in place of the selection. */
export function insertInline(view: EditorView, template: string): void {
  const {from, to} = view.state.selection.main
  view.focus()
  snippet(template)(view, null, from, to)
}

/** Writes a snippet between blank lines: after the cursor's paragraph, or with `replaces` in place of the selection. */
export function insertBlock(view: EditorView, template: string, replaces = false): void {
  const {doc, selection} = view.state
  const {from, to} = replaces ? selection.main : endOfParagraph(view)
  const gapBefore = from === 0 ? '' : missingBreaks(/\n*$/, doc.sliceString(Math.max(0, from - 2), from))
  const gapAfter = missingBreaks(/^\n*/, doc.sliceString(to, to + 2))
  const start = from + gapBefore.length
  // A snippet takes on the indent of the line that it starts in, so it gets an empty one.
  view.dispatch({changes: {from, to, insert: gapBefore + gapAfter}, selection: {anchor: start}})
  insertInline(view, template)
}

// From the start of a paragraph, a block goes before it. A table or a directive's body is never cut in two.
function endOfParagraph({state: {doc, selection}}: EditorView): {from: number; to: number} {
  const {head} = selection.main
  let line = doc.lineAt(head)
  const startsParagraph = head === line.from && (line.number === 1 || !doc.line(line.number - 1).text.trim())
  if (!line.text.trim()) return {from: line.from, to: line.to}
  if (startsParagraph) return {from: head, to: head}
  while (line.number < doc.lines && doc.line(line.number + 1).text.trim()) line = doc.line(line.number + 1)
  return {from: line.to, to: line.to}
}

function missingBreaks(breaks: RegExp, beside: string): string {
  return '\n'.repeat(2 - (breaks.exec(beside)?.[0].length ?? 0))
}

function restartLines(view: EditorView, start: RegExp, next: (start: string) => string): boolean {
  const {doc, selection} = view.state
  const edits = []
  for (let number = doc.lineAt(selection.main.from).number; number <= doc.lineAt(selection.main.to).number; number++) {
    const {from, text} = doc.line(number)
    const found = start.exec(text)?.[0] ?? ''
    if (text || selection.main.empty) edits.push({from, to: from + found.length, insert: next(found)})
  }
  const changes = view.state.changes(edits)
  view.dispatch({changes, selection: selection.map(changes, 1), userEvent: 'input.format'})
  return true
}

function field(order: number, text: string): string {
  return `\${${order}:${text}}`
}
