import type {Root as HtmlRoot} from 'hast'
import type {Root} from 'mdast'
import {defaultHandlers, type Handler, type State, toHast} from 'mdast-util-to-hast'
import {eachNode} from '../markdown/each-node.js'

/** What remark-rehype does. Its search for definitions takes longer than the rest, so it is shown only those at first. */
export function markdownToHast(tree: Root): HtmlRoot {
  const definitions: Root = {type: 'root', children: []}
  eachNode(tree, (node) => {
    if (node.type === 'definition' || node.type === 'footnoteDefinition') definitions.children.push(node)
  })
  const root = (state: State, node: Root) => defaultHandlers.root(state, node === definitions ? tree : node)
  return toHast(definitions, {allowDangerousHtml: true, handlers: {root: root as Handler}}) as HtmlRoot
}
