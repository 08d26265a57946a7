import {checkDepth, endOfQuoted, protect} from './scalars.js'

// `ac:`, `"Hit Points":` or `actions+:`, but not `https://`
const keyPattern = /(?:"[^"\n]{0,100}"|'[^'\n]{0,100}'|<<|[“‘]?[\p{L}\d_][\p{L}\d_ '’”()/+~–-]{0,80}) ?:(?!\/\/)/uy
// Spaces, and `# a comment`
const gapPattern = /(?:\s|#(?=\s)[^\n]*)*/y
// The `1,000` of `[1,000 zombie, ogre]`, whose comma parts no items
const countPattern = /[1-9]\d{0,2}(?:,\d{3})+(?= ?[\p{L}×])/uy

/**
 * Repairs the `{…}` or `[…]` that `text` starts with, and gives what follows it. In a map a comma ends a value only
 * where another key follows, so `{ac_class: ring mail, shield}` keeps its shield. Undefined if it is never closed.
 */
export function repairFlow(text: string, anchors: Set<string>, line: number): {flow: string; rest: string} | undefined {
  const closers: string[] = []
  let flow = ''
  let index = 0
  let expectsKey = false
  const copy = (length: number) => {
    flow += text.slice(index, index + length)
    index += length
  }

  while (index < text.length) {
    copy(matchAt(gapPattern, text, index).length)
    const mark = text.charAt(index)
    const key = expectsKey || closers.at(-1) === ']' ? matchAt(keyPattern, text, index) : ''
    const anchor = matchAt(/&[\w-]{1,60}(?=\s)/y, text, index)
    if (mark === '{' || mark === '[') {
      closers.push(mark === '{' ? '}' : ']')
      checkDepth(closers.length, line)
      copy(1)
    } else if (mark === '}' || mark === ']') {
      if (closers.pop() !== mark) return undefined
      copy(1)
      if (closers.length === 0) return {flow, rest: text.slice(index)}
    } else if (mark === ',') copy(1)
    else if (key && (expectsKey || text[index + key.length] === ' ')) {
      flow += `${key.replace(/^[“‘](.*)[”’]:$/, '$1:')} `
      index += key.length
    } else if (anchor) {
      anchors.add(anchor.slice(1))
      copy(anchor.length)
    } else if (mark === '"' || mark === "'") {
      const end = endOfQuoted(text, index)
      if (end < 0) return undefined
      copy(end - index)
    } else {
      const value = text.slice(index, endOfBare(text, index, closers.at(-1) === '}')).trimEnd()
      flow += protect(value, anchors, true)
      index += value.length
    }
    expectsKey = closers.at(-1) === '}' && (mark === '{' || mark === ',')
  }
  return undefined
}

function endOfBare(text: string, start: number, inMap: boolean): number {
  const curly = matchAt(/“[^“”]*”(?= ?[,\]}])/y, text, start)
  if (curly) return start + curly.length
  let depth = 0
  for (let index = start + matchAt(countPattern, text, start).length; index < text.length; index++) {
    const mark = text.charAt(index)
    if ('([{'.includes(mark)) depth++
    else if (')]}'.includes(mark) && depth > 0) depth--
    else if (mark === ']' || mark === '}') return index
    else if (mark === ',' && depth === 0 && (!inMap || startsItem(text, index + 1))) return index
    // A comment runs to the end of its line, so it cannot stand before a bracket that closes on that line.
    else if (mark === '#' && text[index - 1] === ' ' && matchAt(/# [^\n\]}#]*\n/y, text, index)) return index
  }
  return text.length
}

function startsItem(text: string, index: number): boolean {
  const next = index + matchAt(gapPattern, text, index).length
  return text[next] === '}' || matchAt(keyPattern, text, next) !== ''
}

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index
  return pattern.exec(text)?.[0] ?? ''
}
