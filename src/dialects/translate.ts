import type {Context, Surroundings} from './context.js'
import {type HeaderSettings, takeHeader} from './homebrewery/header.js'
import {translatePages} from './homebrewery/pages.js'
import {expandVariables} from './homebrewery/variables.js'
import {parseBlocks} from './markup/blocks.js'
import {render} from './markup/render.js'
import {translateFantasy} from './obsidian/fantasy.js'
import {markBlockIds, markComments, markInlineNotes} from './obsidian/marks.js'
import {fillProperties} from './obsidian/properties.js'
import {titleNote} from './obsidian/title.js'
import {styleElement} from './styles/stylesheet.js'
import {type Line, type Mapped, toLines, toMapped} from './text/lines.js'
import {scan} from './text/scan.js'
import {tidy} from './text/tidy.js'

export {withInherited} from './obsidian/fantasy.js'

interface Translation extends Mapped {
  /** From a `metadata` fence, and the paper that its CSS asks for. */
  settings: HeaderSettings
}

/** Homebrewery, GM Binder or Obsidian text as Musterbook source. */
export function translate(text: string, surroundings: Surroundings, frontMatter = ''): Translation {
  const context: Context = {...surroundings, boxClasses: new Set(), backgrounds: new Set(), typedContents: []}
  const {brew, curly, obsidian} = context.dialect
  let lines = scan(toLines(text))
  if (obsidian && text.includes('%%')) lines = rescan(markComments(lines))
  if (obsidian) lines = markBlockIds(markInlineNotes(fillProperties(lines, frontMatter, context)), context)
  let settings: HeaderSettings = {}

  if (brew) {
    const header = takeHeader(lines, context)
    const body = curly || text.includes('$[') ? expandVariables(header.body, context) : header.body
    lines = translatePages(body, context, /\.phb#p1(?!\d)/.test(text))
    lines = lines.concat(styleElement(header.rules, lines))
    settings = header.settings
  } else {
    lines = render(parseBlocks(lines, context), context, {})
    if (context.isNote) lines = titleNote(lines, context)
  }

  // Many notes give their creature twice, as properties and as a block.
  const isPrinted = lines.some(({text}) => /^:{3,}creature/.test(text))
  const defined =
    !isPrinted && /^statblock: *"?true/m.test(frontMatter) ? translateFantasy(frontMatter, 0, context, true) : []
  const mapped = toMapped(tidy([...lines, ...(defined ?? [])], context.reflow))
  return {...mapped, text: `${mapped.text}\n`, settings}
}

function rescan(lines: Line[]): Line[] {
  return scan(lines.flatMap(({text, line}) => toLines(text, line)))
}
