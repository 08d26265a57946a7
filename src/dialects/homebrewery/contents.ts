import {headingOf, isBlank, type Line, labelOf, optionsOf, shownText} from '../text/lines.js'

/** As a heading, the title of the contents would be their first entry. */
export function titleContents(page: Line[]): Line[] {
  const contents = page.find(({text}) => text === '::toc')
  const above =
    contents && page.slice(0, page.indexOf(contents)).findLast((line) => !isBlank(line) && line.kind !== 'space')
  const title = headingOf(above)?.title
  if (!contents || !title || /[<{]/.test(title)) return page
  contents.text += labelOf(title)
  return page.filter((line) => line !== above)
}

/** Keeps the live contents to the depth that the typed ones had. */
export function limitContents(lines: Line[], entries: Line[]): void {
  const contents = lines.find(({text, kind}) => kind === 'directive' && /^::toc(?:\[.*\])?$/.test(text))
  const depth = listedDepth(lines, entries) ?? countLevels(entries)
  if (contents && depth) contents.text += optionsOf({depth: String(depth)})
}

/** The deepest level of heading of which a fair share was listed. */
function listedDepth(lines: Line[], entries: Line[]): number | undefined {
  const listed = new Set(entries.map(({text}) => lettersOf(text)))
  const headings = lines.flatMap((line) => headingOf(line) ?? [])
  return [6, 5, 4, 3, 2, 1].find((depth) => {
    const level = headings.filter((heading) => heading.depth === depth)
    const found = level.filter(({title}) => lettersOf(title) && listed.has(lettersOf(title)))
    return found.length > 0.4 * level.length
  })
}

// Where the headings are in other files, the indents and heading marks of the entries tell their levels.
function countLevels(entries: Line[]): number {
  const items = entries.flatMap(({text}) => /^\s*(?:[-*+]|\d{1,3}\.) +#*/.exec(text)?.[0].replace(/\d/g, '') ?? [])
  return Math.min(6, new Set(items).size)
}

// Without an entry's page number, link and markup
function lettersOf(text: string): string {
  return shownText(text)
    .replace(/\{#[^{}]{0,100}\}|\P{L}/gu, '')
    .toLowerCase()
}
