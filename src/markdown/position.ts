import type {Node} from 'mdast'

/** Diagnostics need only lines and columns, but hast's HTML parser insists that a position has offsets. */
export function positionAt(line: number, column = 1, endLine = line): NonNullable<Node['position']> {
  return {start: {line, column, offset: 0}, end: {line: endLine, column, offset: 0}}
}
