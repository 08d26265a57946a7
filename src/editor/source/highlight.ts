import {HighlightStyle, syntaxHighlighting} from '@codemirror/language'
import type {Extension, Line, Range} from '@codemirror/state'
import {Decoration, type DecorationSet, EditorView} from '@codemirror/view'
import {tags} from '@lezer/highlight'
import {keysAround} from '../help/lines.js'
import type {Help} from '../help/vocabulary.js'

/** Markdown's and CSS's own syntax, as classes for `source.css`. */
export const syntaxClasses = syntaxHighlighting(
  HighlightStyle.define([
    {tag: tags.heading1, class: 'heading chapter'},
    {tag: tags.heading2, class: 'heading section'},
    {tag: [tags.heading3, tags.heading4, tags.heading5, tags.heading6], class: 'heading'},
    {tag: [tags.strong, tags.heading], class: 'strong'},
    {tag: tags.emphasis, class: 'emphasis'},
    {tag: tags.strikethrough, class: 'struck'},
    {tag: tags.monospace, class: 'code'},
    {tag: [tags.processingInstruction, tags.contentSeparator, tags.comment, tags.url], class: 'mark'},
    {tag: [tags.tagName, tags.className], class: 'name'},
    {tag: [tags.propertyName, tags.attributeName], class: 'key'}
  ])
)

// `:::unit[Watch]{base=guard}` or `:::`, and Homebrewery's `{{note`, `}}` and `\page`
const fenceLine = /^[ >]*(?<name>:{2,}[\w-]*|\{\{[\w,-]*|\}\}|\\(?:page|column)\w*)/
// `:ref[The Ford]{to=ford}`
const inlineDirective = /(?<![\w:])(?<name>:[a-z]+)\[[^\]\n]*\](?:\{[^}\n]*\})?/g
// `base=` in braces
const optionKey = /[\w-]+(?==)/g
// `  - name:` in YAML
const yamlKey = /(?<=^[\s-]*)[\w-]+(?=:)/g

const unchecked = {spellcheck: 'false'}
const directiveLine = Decoration.line({class: 'directive', attributes: unchecked})
const dataLine = Decoration.line({class: 'data'})
const tableLine = Decoration.line({class: 'table-row'})
const nameMark = Decoration.mark({class: 'name', attributes: unchecked})
const keyMark = Decoration.mark({class: 'key', attributes: unchecked})

/** Sets directives, their YAML and tables apart from prose, and keeps the spelling check off what is not words. */
export function directiveLines(help: Help): Extension {
  return visibleLines((view, line) => {
    const name = fenceLine.exec(line.text)
    if (name) {
      const nameRange = nameMark.range(line.from, line.from + name[0].length)
      return [directiveLine.range(line.from), nameRange, ...marks(line, optionKey)]
    }
    if (keysAround(view.state.doc, line.number, help.vocabulary)) {
      return [dataLine.range(line.from), ...marks(line, yamlKey)]
    }
    const inline = [...line.text.matchAll(inlineDirective)].map(({index, groups}) =>
      nameMark.range(line.from + index, line.from + index + (groups?.name?.length ?? 1))
    )
    return line.text.startsWith('|') ? [tableLine.range(line.from), ...inline] : inline
  })
}

export const yamlKeys = visibleLines((_, line) => marks(line, yamlKey))

function marks(line: Line, pattern: RegExp): Range<Decoration>[] {
  const found = [...line.text.slice(0, 1000).matchAll(pattern)]
  return found.map(({index, 0: text}) => keyMark.range(line.from + index, line.from + index + text.length))
}

function visibleLines(decorate: (view: EditorView, line: Line) => Range<Decoration>[]): Extension {
  return EditorView.decorations.of((view): DecorationSet => {
    const {doc} = view.state
    const ranges: Range<Decoration>[] = []
    const last = doc.lineAt(view.viewport.to).number
    for (let number = doc.lineAt(view.viewport.from).number; number <= last; number++) {
      ranges.push(...decorate(view, doc.line(number)))
    }
    return Decoration.set(ranges, true)
  })
}
