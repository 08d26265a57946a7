import type {Nodes} from 'mdast'

/** Visits a node and all within it. unist-util-visit names a function for each node, which takes several times as long. */
export function eachNode(node: Nodes, visit: (node: Nodes) => void): void {
  visit(node)
  if ('children' in node) for (const child of node.children) eachNode(child, visit)
}
