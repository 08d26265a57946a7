/**
 * `flatMap` for the children of a node, which gives the very same list if nothing in it is replaced. A new list for
 * every node of a book takes several times as long.
 */
export function replaceEach<Node extends object>(nodes: Node[], change: (node: Node) => Node | Node[]): Node[] {
  let changed: Node[] | undefined
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index] as Node
    const result = change(node)
    if (result !== node) changed ??= nodes.slice(0, index)
    if (Array.isArray(result)) for (const each of result) changed?.push(each)
    else changed?.push(result)
  }
  return changed ?? nodes
}
