import type {PhrasingContent} from 'mdast'
import {parseInline} from '../markdown/parse.js'
import {splitRow} from '../markdown/table-row.js'

/** How another tool writes text and emphasis. `words` are those inside the emphasis, already written. */
interface InlineMarkup {
  text(words: string): string
  strong(words: string): string
  emphasis(words: string): string
}

/** An entry's paragraphs, and its tables as rows of cells with the header first. */
export function splitBlocks(desc: string): (string | string[][])[] {
  const isTable = (paragraph: string) => paragraph.startsWith('|') && paragraph.includes('\n')
  return (desc ? desc.split('\n\n') : []).map((paragraph) => (isTable(paragraph) ? tableRows(paragraph) : paragraph))
}

/** The cells of a table in an entry, without the `|---|` under its header. A pasted table may lack that. */
export function tableRows(markdown: string): string[][] {
  const rows = markdown.split('\n')
  const rule = rows.findIndex((row) => row.includes('-') && !/[^\s|:-]/.test(row))
  return rows.filter((_, place) => place !== rule).map((row) => splitRow(row).map((cell) => cell.trim()))
}

/** Inline Markdown in another markup. A link keeps only its words, since it leads into the book. */
export function writeInline(markdown: string, markup: InlineMarkup): string {
  function write(node: PhrasingContent): string {
    if ('value' in node) return markup.text(node.value.replaceAll('\n', ' '))
    if (!('children' in node)) return markup.text(('alt' in node && node.alt) || ' ')
    const words = node.children.map(write).join('')
    return node.type === 'strong' || node.type === 'emphasis' ? markup[node.type](words) : words
  }
  return parseInline(markdown).map(write).join('')
}
