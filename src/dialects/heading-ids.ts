import type {Root} from 'mdast'
import {visit} from 'unist-util-visit'

/** Reads `## Races {#races}`, which Pandoc and many others know, as a heading with that id. */
export function readHeadingIds(tree: Root): void {
  visit(tree, (node) => {
    if (node.type !== 'heading') return node.type === 'paragraph' || node.type === 'table' ? 'skip' : true
    const last = node.children.at(-1)
    if (last?.type !== 'text') return 'skip'
    const match = /\{#(?<id>[\p{L}\d_:.-]{1,100})\}$/u.exec(last.value)
    if (match) {
      last.value = last.value.slice(0, match.index).trimEnd()
      node.data = {...node.data, hProperties: {id: match.groups?.id}}
    }
    return 'skip'
  })
}
