import type {Nodes, Parent, Root, RootContent} from 'mdast'
import type {Directives, TextDirective} from 'mdast-util-directive'
import {toString as textOf} from 'mdast-util-to-string'
import type {Plugin} from 'unified'
import {closingBracket, spellAttributes, spellFence} from '../markdown/fence.js'
import {openingLine} from './fences.js'
import {line, text} from './nodes.js'
import {splitLabel} from './read-opening.js'
import {keepSource, linesOf, sourceOf} from './source.js'

/**
 * Turns directives that no plugin took back into text. remark-directive reads the `:45` of `6:45` as one, and it would
 * vanish. Use this after every plugin that handles directives.
 */
export const remarkRestoreDirectives: Plugin<[], Root> = function () {
  keepSource(this)
  return (tree, file) => restoreDirectives(tree, sourceOf(tree, file))
}

export function restoreDirectives(tree: Root, source: string, onRestore?: (node: Directives) => void): void {
  let lines: string[] | undefined

  function restore(node: Nodes): RootContent | RootContent[] {
    if ('children' in node) (node as Parent).children = node.children.flatMap(restore)
    if (!node.type.endsWith('Directive') || node.data) return node as RootContent
    const directive = node as Directives
    const {position} = directive
    if (directive.type === 'textDirective') return asText(directive, source)
    onRestore?.(directive)
    lines ??= linesOf(source)
    const {label, children} = splitLabel(directive)
    const colons = directive.type === 'leafDirective' ? 2 : 3
    const spelled =
      spellFence({colons, name: directive.name, label: textOf(label), attributes: ''}) + attributesOf(directive)
    const opening = {...line('', openingLine(directive, lines) || spelled), position}
    return colons === 2 ? opening : [opening, ...children, line('', ':::')]
  }
  restore(tree)
}

// The label keeps its emphasis and links, and the rest prints as it was typed.
function asText(directive: TextDirective, source: string): RootContent[] {
  const {name, children, position} = directive
  const typed = source.slice(position?.start.offset ?? 0, position?.end.offset ?? 0)
  const isKnown = typed.toLowerCase().startsWith(`:${name.toLowerCase()}`)
  if (isKnown && children.length === 0) return [text(typed)]
  const opening = isKnown ? typed.slice(0, name.length + 1) : `:${name}`
  const options = isKnown ? typed.slice(closingBracket(typed, name.length + 1) + 1) : attributesOf(directive)
  return children.length > 0 ? [text(`${opening}[`), ...children, text(`]${options}`)] : [text(opening + options)]
}

function attributesOf({attributes}: Directives): string {
  return spellAttributes(Object.entries(attributes ?? {}))
}
