import type {Nodes, Parent, Root, RootContent} from 'mdast'
import type {Directives} from 'mdast-util-directive'
import type {Plugin} from 'unified'
import {openingLine} from './fences.js'
import {line, text} from './nodes.js'

/**
 * Turns directives that no plugin took back into text. remark-directive reads the `:45` of `6:45` as one, and it would
 * vanish. Use this after every plugin that handles directives.
 */
export const remarkRestoreDirectives: Plugin<[], Root> = () => (tree, file) => restoreDirectives(tree, String(file))

export function restoreDirectives(tree: Root, source: string, onRestore?: (node: Directives) => void): void {
  let lines: string[] | undefined

  function restore(node: Nodes): RootContent | RootContent[] {
    if ('children' in node) (node as Parent).children = node.children.flatMap(restore)
    if (!node.type.endsWith('Directive') || node.data) return node as RootContent
    const directive = node as Directives
    const {position} = directive
    onRestore?.(directive)
    if (directive.type === 'textDirective') return text(source.slice(position?.start.offset, position?.end.offset))
    lines ??= source.split(/\r\n?|\n/)
    const opening = {...line('', openingLine(directive, lines)), position}
    if (directive.type === 'leafDirective') return opening
    const content = directive.children.filter((child) => !(child.type === 'paragraph' && child.data?.directiveLabel))
    return [opening, ...content, line('', ':::')]
  }
  restore(tree)
}
