import type {Node} from 'mdast'

type Position = NonNullable<Node['position']>

/** For a node that we make. Diagnostics need only its line, but hast's HTML parser insists on offsets. */
export function positionAt(line: number): Position {
  return {start: {line, column: 1, offset: 0}, end: {line, column: 1, offset: 0}}
}

/** A text by its lines, which count from 1. */
export class SourceLines {
  private readonly lines: string[]
  private readonly offsets = [0]

  constructor(text: string) {
    this.lines = text.split('\n')
    for (const line of this.lines) this.offsets.push((this.offsets.at(-1) ?? 0) + line.length + 1)
  }

  text(line: number): string {
    return this.lines[line - 1] ?? ''
  }

  /** From a column of one line to the end of the same line or a later one. */
  span(line: number, column = 1, endLine = line): Position {
    return {start: this.point(line, column), end: this.point(endLine, this.text(endLine).length + 1)}
  }

  point(line: number, column: number): Position['start'] {
    return {line, column, offset: (this.offsets[line - 1] ?? 0) + column - 1}
  }
}
