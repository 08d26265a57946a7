import {headingOf, isBlank, isTitle, type Line, trimLines} from './lines.js'

const strengths = new Map<Line['kind'], number>([
  ['space', 1],
  ['column', 2],
  ['page', 3]
])

/** Drops the breaks and spacers that would do nothing or leave an empty page, and doubled blank lines. */
export function tidy(lines: Line[], reflow = false): Line[] {
  const result: Line[] = []
  let pending: Line | undefined
  // What stands before the next break: nothing on this page, a block with its own margin, or text.
  let before: 'nothing' | 'block' | 'text' = 'nothing'
  let coverEnd: string | undefined

  for (const line of lines) {
    const strength = strengths.get(line.kind)
    if (strength) {
      if (!reflow && strength > (strengths.get(pending?.kind) ?? 0)) pending = line
    } else if (isBlank(line) || (!line.kind && /^:+$/.test(line.text.trim()))) {
      if (!isBlank(result.at(-1))) result.push({...line, text: ''})
    } else if (line.kind === 'comment' || line.kind === 'style') {
      result.push(line)
    } else {
      const cover = line.kind ? /^(:+)cover\b/.exec(line.text)?.[1] : undefined
      const isBlock = line.kind !== undefined || headingOf(line) !== undefined
      const startsPage = before === 'nothing' || cover || isTitle(line)
      const isIdle = startsPage || (pending?.kind === 'space' && (isBlock || before === 'block'))
      if (pending && !isIdle) result.push(pending, {text: '', line: pending.line})
      pending = undefined
      // Text that has lost what stood before it must not become a fence.
      result.push(line.kind ? line : {...line, text: line.text.replace(/^(\s{0,20})(?=::|~~~|```+[^`]*$)/, '$1\\')})
      before = isBlock ? 'block' : 'text'
      if (line.text === coverEnd) {
        before = 'nothing'
        coverEnd = undefined
      }
      if (cover) coverEnd = cover
    }
  }
  return trimLines(result)
}
