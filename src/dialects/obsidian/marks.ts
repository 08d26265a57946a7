import type {Context} from '../context.js'
import {asBlock, isBlank, type Line, outsideCode} from '../text/lines.js'

// `^[Said at [[The Mill]].]`, but not the `^[1]^` of a superscript
const inlineNote = /\^\[(?<note>(?:[^[\]]|\[\[?[^[\]]{0,200}\]\]?){1,1000})\](?![(^])/g
// `The mill burned. ^mill-fire`
const blockId = /(?:^|\s)\^(?<id>[a-z\d-]{3,40})\s*$/i

/** Turns `%% comments %%` into HTML comments, which may run over several lines too. */
export function markComments(lines: Line[]): Line[] {
  const pattern = /`[^`]{1,300}`|%%/g
  const marks = ({text, kind}: Line) => (kind ? [] : (text.match(pattern) ?? []).filter((mark) => mark === '%%'))
  const count = lines.reduce((sum, line) => sum + marks(line).length, 0)
  let left = count - (count % 2)
  return lines.map((line) => {
    if (line.kind || left === 0) return line
    const text = line.text.replace(pattern, (mark) => {
      if (mark !== '%%' || left === 0) return mark
      return left-- % 2 ? '-->' : '<!--'
    })
    return {...line, text}
  })
}

/** Turns each `^[inline note]` into a footnote, which is written at the end. */
export function markInlineNotes(lines: Line[]): Line[] {
  const notes: Line[][] = []
  const called = lines.map((line) => {
    if (line.kind || !line.text.includes('^[')) return line
    const marked = outsideCode(line.text, (prose) => prose.replace(inlineNote, '\n$<note>\n'))
    const parts = marked.split('\n').map((part, index) => {
      if (index % 2 === 0) return part
      const call = `[^inline-${notes.length + 1}]`
      notes.push(asBlock({text: `${call}: ${part}`, line: line.line}))
      return call
    })
    return {...line, text: parts.join('')}
  })
  return [...called, ...notes.flat()]
}

/** Turns `^id` into an anchor at the end of its block, if a link leads there. On a line of its own, it names the block above. */
export function markBlockIds(lines: Line[], {linkedBlocks}: Context): Line[] {
  const result: Line[] = []
  for (const line of lines) {
    const match = line.kind || !line.text.includes('^') ? undefined : blockId.exec(line.text.slice(-50))
    const id = match?.groups?.id
    // `2 ^10` is a power.
    if (!match || !id || /^\d{1,3}$/.test(id)) {
      result.push(line)
      continue
    }
    const rest = line.text.slice(0, -match[0].length)
    const isAlone = /^[\s>]*$/.test(rest)
    result.push({...line, text: isAlone ? '' : rest})
    if (!linkedBlocks?.has(id.toLowerCase())) continue
    const index = result.findLastIndex((each) => !isBlank(each))
    const block = result[index]
    const anchor = `<a id="${blockAnchor(id)}"></a>`
    if (block && !block.kind && !block.text.endsWith('```'))
      result[index] = {...block, text: withAnchor(block.text, anchor)}
    else result.push(...asBlock({text: anchor, line: line.line, kind: 'html'}))
  }
  return result
}

export function blockAnchor(id: string): string {
  return `block-${id.toLowerCase()}`
}

// In a table it goes inside the last cell.
function withAnchor(text: string, anchor: string): string {
  const line = text.trimEnd()
  return line.endsWith('|') ? `${line.slice(0, -1)}${anchor}|` : line + anchor
}
