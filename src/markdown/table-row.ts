/** The cells of `| a | b \| c |`, with their spaces. The bars at either end are optional. */
export function splitRow(row: string): string[] {
  const cells = row.trim().split(/(?<!\\)\|/)
  return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1)
}
