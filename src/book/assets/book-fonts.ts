import type {Element, ElementContent} from 'hast'
import type {Manuscript} from '../read.js'
import {fontsFor} from './fonts.js'

const codeTags = new Set(['code', 'pre', 'kbd', 'samp'])

/** The `@font-face` rules that a book needs. It warns of characters that no font has. */
export async function bookFonts(
  manuscript: Manuscript,
  {blocks, title, css, ownFonts}: {blocks: Element[]; title: string; css: string; ownFonts: Uint8Array[]}
): Promise<string> {
  // Every font has the plain letters, which are most of a book.
  let text = ''
  const add = (value: unknown) => {
    if (typeof value === 'string' && /[^\0-~]/.test(value)) text += value
  }
  let hasCode = false
  function gather(node: ElementContent): void {
    if (node.type === 'text') add(node.value)
    if (node.type !== 'element') return
    hasCode ||= codeTags.has(node.tagName)
    // CSS can print an attribute.
    for (const key in node.properties) add(node.properties[key])
    node.children.forEach(gather)
  }
  blocks.forEach(gather)

  const fonts = await fontsFor(manuscript.host, text + title + css, css, {hasCode, ownFonts})
  const missing = fonts.missing.filter((character) => text.includes(character))
  if (missing.length > 0) reportMissing(missing, manuscript)
  return fonts.css
}

function reportMissing(characters: string[], {chapters}: Manuscript): void {
  // A book in another script would otherwise get thousands of warnings.
  const shown = characters
    .slice(0, 12)
    .map((character) => `${character} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`)
  const more = characters.length > shown.length ? ` and ${characters.length - shown.length} more` : ''
  const message = `No font of this book has ${shown.join(', ')}${more}, so how it prints depends on the machine. Add a font with \`css\`.`
  const [first = ''] = characters
  const chapter = chapters.find(({source}) => source.includes(first)) ?? chapters[0]
  const line = chapter?.source.slice(0, Math.max(0, chapter.source.indexOf(first))).split('\n').length
  chapter?.report({rule: 'missing-glyph', message, line})
}
