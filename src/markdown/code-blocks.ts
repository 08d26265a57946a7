/** A line of backticks or tildes. */
export interface CodeFence {
  /** The indentation and `> ` before it. */
  prefix: string
  mark: string
  /** In lower case. */
  language: string
}

export interface CodeBlock extends CodeFence {
  /** Indexes of lines: of the opening fence, and of the closing one or else the first line after the block. */
  start: number
  end: number
  isClosed: boolean
}

// "> ```statblock", but not `~~~ The End ~~~`
const fenceLine = /^(?<prefix>[\s>]{0,40})(?<mark>`{3,50}(?=[^`]*$)|~{3,50}(?!~|[^~]{1,200}~+\s*$))(?<language>.*)/

export function readCodeFence(line: string): CodeFence | undefined {
  const {prefix = '', mark, language = ''} = fenceLine.exec(line)?.groups ?? {}
  return mark ? {prefix, mark, language: language.trim().toLowerCase()} : undefined
}

/** The fenced code of a text, in quotations too. */
export function findCodeBlocks(lines: string[]): CodeBlock[] {
  const blocks: CodeBlock[] = []
  for (let index = 0; index < lines.length; index++) {
    const block = codeBlockAt(lines, index)
    if (!block) continue
    blocks.push(block)
    index = block.isClosed ? block.end : block.end - 1
  }
  return blocks
}

/** The block that opens on a line, if one does. Left open, it ends with its quotation or with the text. */
export function codeBlockAt(lines: string[], start: number): CodeBlock | undefined {
  const opening = readCodeFence(lines[start] ?? '')
  if (!opening) return undefined
  const isQuoted = opening.prefix.includes('>')
  let end = start + 1
  for (; end < lines.length && (!isQuoted || lines[end]?.trimStart().startsWith('>')); end++) {
    const fence = readCodeFence(lines[end] ?? '')
    if (!fence?.mark.startsWith(opening.mark) || fence.language || fence.prefix.includes('>') !== isQuoted) continue
    if (fence.prefix.length < opening.prefix.length + 4) return {...opening, start, end, isClosed: true}
  }
  return {...opening, start, end, isClosed: false}
}

/** What a block holds, without the prefix of a quotation or a list around it. */
export function codeOf({prefix, start, end}: CodeBlock, lines: string[]): string {
  const unprefixed = (line: string) => line.slice(Math.min(prefix.length, line.search(/[^ >]|$/)))
  return lines
    .slice(start + 1, end)
    .map(unprefixed)
    .join('\n')
}

/** The lines, with fenced code blanked out. */
export function withoutCode(lines: string[]): string[] {
  const prose = [...lines]
  for (const {start, end, isClosed} of findCodeBlocks(lines)) prose.fill('', start, isClosed ? end + 1 : end)
  return prose
}
