import type {CreatureChanges} from '../model/creature.js'
import {findStatBlocks} from '../wording/block/find.js'
import {armorLines} from '../wording/block/labels.js'
import {isStatBlock} from '../wording/block/read.js'
import {container, isTitle, joinLines, type Line, type Mapped, optionsOf, toLines, toMapped} from './text/lines.js'

// A stat block prints prose and tables, and none of these.
const unprintable =
  /!\[|\[\^|\]\[|<!--|-->|<(?!\/?(?:br|hr|em|i|strong|b|p|table|thead|tbody|tr|th|td|col|colgroup)\b)[a-z/]/i

/** The lines of one of their boxes as a `:::creature`, if they are one stat block. */
export function asCreature(
  lines: Line[],
  line: number,
  options: {wide: boolean; id?: string; keepsEdition?: boolean; isSure: boolean}
): Line[] | undefined {
  const text = joinLines(lines)
  if (armorLines(text).length === 0 || !isStatBlock(text)) return undefined
  const found = findStatBlocks(text).length
  if (found > 1 || (found === 0 && !options.isSure)) return undefined
  const {wide, id, keepsEdition} = options
  const opening = `creature${optionsOf({wide, pin: wide, id, stat_blocks: editionOf(text, keepsEdition)})}`
  return container(opening, lines, line)
}

/**
 * Makes creatures of the stat blocks that stand in plain Markdown, so that they print as stat blocks and can be a
 * `base`. One that is a blockquote, or holds more than a stat block can print, stays as it is, beside a hidden creature.
 * Blockquotes are read only if `readsQuoted`, as most books have no use for them.
 */
export function markStatBlocks(text: string, keepsEdition: boolean, readsQuoted: boolean): Mapped | undefined {
  if (!readsQuoted && armorLines(text).every(({isQuoted}) => isQuoted)) return undefined
  const isWanted = (block: string) => (readsQuoted || !block.startsWith('>')) && isStatBlock(block)
  const blocks = findStatBlocks(text).filter((block) => isWanted(block.text))
  if (blocks.length === 0) return undefined
  const lines = toLines(text)
  const parts: Line[][] = []
  let from = 0
  for (const {startLine, endLine, text: block} of blocks) {
    const own = lines.slice(startLine - 1, endLine)
    const [first] = own
    const body = own.map((line) => ({...line, text: line.text.replace(/^[ >]{0,20}/, '').replace(/^::+/, '')}))
    parts.push(lines.slice(from, startLine - 1))
    from = endLine
    if (unprintable.test(block) || /^[\s>]/.test(block)) {
      const bare = body.map((line) => ({...line, text: line.text.replace(/<!--|-->/g, '')}))
      parts.push(container('creature{hidden}', bare, startLine), own)
      continue
    }
    // A chapter keeps its title.
    const isChapter = isTitle(first)
    const id = isChapter ? undefined : /\{#([\w-]{1,100})\}\s{0,9}$/.exec(first?.text ?? '')?.[1]
    const options = optionsOf({id, pin: true, stat_blocks: editionOf(block, keepsEdition)})
    parts.push(isChapter ? own.slice(0, 1) : [], container(`creature${options}`, body, startLine))
  }
  return toMapped([...parts, lines.slice(from)].flat())
}

/** Whether there is enough of a creature to print as a stat block. */
export function hasFigures({ac, hp, scores}: CreatureChanges): boolean {
  return ac !== undefined || hp !== undefined || scores !== undefined
}

function editionOf(text: string, keepsEdition = false): string | undefined {
  const isOf2024 = /^[\s>*_-]{0,20}AC\b/m.test(text) && !/^[\s>*_-]{0,20}Challenge\b/m.test(text)
  return keepsEdition && isOf2024 ? '2024' : undefined
}
