import type {MarkdownIt, StateBlock} from 'markdown-it'

export type BlockRule = (state: StateBlock, line: number, endLine: number, silent: boolean) => boolean

/** Replaces one of markdown-it's block rules with one that is built around it. */
export function wrapBlockRule(markdown: MarkdownIt, name: string, wrap: (rule: BlockRule) => BlockRule): void {
  const {ruler} = markdown.block
  const rule = ruler.__rules__[ruler.__find__(name)]
  if (!rule) throw new Error(`markdown-it has no ${name} rule`)
  ruler.at(name, wrap(rule.fn), {alt: rule.alt})
}

/** Keeps a block rule off the lines that are prose. */
export function exceptWhere(markdown: MarkdownIt, name: string, isProse: (state: StateBlock, line: number) => boolean) {
  wrapBlockRule(markdown, name, (rule) => (state, line, endLine, silent) => {
    return !isProse(state, line) && rule(state, line, endLine, silent)
  })
}

/** Where a line's own text starts, after any indentation or `> `. */
export function startOfLine(state: StateBlock, line: number): number {
  return (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)
}

export function lineAt(state: StateBlock, line: number): string {
  return state.src.slice(startOfLine(state, line), state.eMarks[line])
}
