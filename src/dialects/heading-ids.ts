import type {Root} from 'mdast'
import {eachNode} from '../markdown/each-node.js'

/** Reads `## Races {#races}`, which Pandoc and many others know, as a heading with that id. */
export function readHeadingIds(tree: Root): void {
  eachNode(tree, (node) => {
    const last = node.type === 'heading' ? node.children.at(-1) : undefined
    if (last?.type !== 'text') return
    const match = /\{#(?<id>[\p{L}\d_:.-]{1,100})\}$/u.exec(last.value)
    if (!match) return
    last.value = last.value.slice(0, match.index).trimEnd()
    node.data = {...node.data, hProperties: {id: match.groups?.id}}
  })
}
