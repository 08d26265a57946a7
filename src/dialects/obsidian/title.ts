import {nameKey} from '../../diagnostics/name-key.js'
import type {Context} from '../context.js'
import {asBlock, headingOf, isBlank, isTitle, type Line, shownText} from '../text/lines.js'

/**
 * Puts a note's title first, so that an infobox or a banner above it shares its page. In a folder, a note whose `#`
 * headings are only its sections takes its file's name, as Obsidian shows it.
 */
export function titleNote(lines: Line[], {name, needsTitle}: Context): Line[] {
  const titles = lines.filter(isTitle)
  const [first] = titles
  // `01 Town` is called Town.
  const shownName = name.replace(/^\d{1,3}[ ._-]{1,3}(?=\p{L})/u, '')
  const isDate = /\d{4}\D\d\d?\D\d|\d\D\d\d?\D\d{4}/.test(name)
  const saysName = nameKey(headingOf(first)?.title ?? '').includes(nameKey(shownName))
  const leads = first !== undefined && !hasProse(lines.slice(0, lines.indexOf(first)))
  const namesNote = leads && (saysName || !needsTitle || !/\p{L}|\d{4}/u.test(name) || (titles.length === 1 && !isDate))
  if (first && namesNote)
    return [...asBlock(first), ...lines.map((line) => (line === first ? {...line, text: ''} : line))]
  if (!needsTitle) return lines
  return [...asBlock({text: `# ${shownName}`, line: 1}), ...(first ? lines.map(lowerHeading) : lines)]
}

// Boxes, pictures and a line of tags or links may stand above a title. A section or a paragraph is part of the note.
function hasProse(lines: Line[]): boolean {
  let openBoxes = 0
  let length = 0
  for (const line of lines) {
    if (line.kind === 'directive' && line.text.startsWith(':::')) openBoxes += /^:+$/.test(line.text) ? -1 : 1
    if (openBoxes > 0 || line.kind || isBlank(line)) continue
    if (headingOf(line)) return true
    length += shownText(line.text).length
  }
  return length > 300
}

function lowerHeading(line: Line): Line {
  const depth = headingOf(line)?.depth ?? 6
  // `#####` titles a table, so those that are deeper stay as they are.
  return depth < 4 ? {...line, text: `#${line.text.trimStart()}`} : line
}
