import {endOfOpaque, neverClosed} from '../../markdown/closers.js'
import {type CodeFence, codeBlockAt, readCodeFence} from '../../markdown/code-blocks.js'
import {isClosingFence, readFence} from '../../markdown/fence.js'
import {directiveNames, directives} from '../../remark/directives/index.js'
import {joinLines, type Line, outsideCode} from './lines.js'

/** Sets apart what must not be translated: code, comments, stylesheets and our own directives. */
export function scan(source: Line[]): Line[] {
  const lines = [...source]
  const texts = source.map(({text}) => text)
  const whole = texts.join('\n')
  const lineEnds: number[] = []
  for (const text of texts) lineEnds.push((lineEnds.at(-1) ?? -1) + 1 + text.length)
  const result: Line[] = []
  // A search that has reached the end once would reach it again.
  const fruitless = new Set<string>()
  let open = 0

  function find(from: number, key: string, closes: (text: string) => boolean): number | undefined {
    for (let index = from; index < lines.length && !fruitless.has(key); index++) {
      if (closes(lines[index]?.text ?? '')) return index
    }
    fruitless.add(key)
    return undefined
  }

  // Each of these takes what starts at a line, and gives the place of the next line to read.

  function takeCode(index: number, {mark, prefix, language}: CodeFence): number {
    const block = fruitless.has(mark) ? undefined : codeBlockAt(texts, index)
    if (!block?.isClosed) fruitless.add(mark)
    // Left open, code ends with its page, and a bare fence is half of a column break.
    let end = index + 1
    if (block?.isClosed) end = block.end
    else if (language) end = find(end, 'page', (each) => each.startsWith('\\page')) ?? lines.length
    take('code', index, end, `\n${prefix}${mark}`)
    return block?.isClosed ? end + 1 : end
  }

  function takeData(index: number): number {
    const stop = find(index + 1, ':::', (each) => isClosingFence(each) || ownFence(each.trim()) !== undefined)
    if (stop === undefined) return take('directive', index, index + 1)
    return take('directive', index, isClosingFence(lines[stop]?.text ?? '') ? stop + 1 : stop)
  }

  function takeProse(index: number): number {
    const current = lines[index] as Line
    const start = hiddenStart(current.text)
    // What is left of a line is always its end.
    const offset = (lineEnds[index] ?? 0) - current.text.length + start
    const closedAt = start < 0 ? neverClosed : (endOfOpaque(whole, offset) ?? neverClosed)
    if (closedAt === neverClosed) {
      result.push(current)
      return index + 1
    }
    if (current.text.slice(0, start).trim()) result.push({...current, text: current.text.slice(0, start)})
    const kind = whole[offset + 1] === '!' ? 'comment' : 'style'
    result.push({text: whole.slice(offset, closedAt), line: current.line, kind})
    let last = index
    while ((lineEnds[last] ?? closedAt) < closedAt) last++
    const rest = whole.slice(closedAt, lineEnds[last]).trimStart()
    // What follows on the same line is read next.
    lines[last] = {...(lines[last] as Line), text: rest}
    return rest ? last : last + 1
  }

  function take(kind: Line['kind'], start: number, end: number, ending = ''): number {
    result.push({text: joinLines(lines.slice(start, end)) + ending, line: (lines[start] as Line).line, kind})
    return end
  }

  for (let index = 0; index < lines.length; ) {
    const text = (lines[index] as Line).text.trim()
    const code = text.startsWith('>') ? undefined : readCodeFence(texts[index] ?? '')
    const fence = ownFence(text)
    if (code) index = takeCode(index, code)
    else if (fence && fence.colons > 2 && directiveNames.data.includes(fence.name)) index = takeData(index)
    else if (fence || (open > 0 && isClosingFence(text))) {
      open += fence ? Number(fence.colons > 2) : -1
      index = take('directive', index, index + 1)
    } else index = takeProse(index)
  }
  return result
}

/** The language of a code fence, in lower case, and what it holds. */
export function readCode({text}: Line): {language: string; body: string} {
  const [first = '', ...rest] = text.split('\n')
  return {language: readCodeFence(first)?.language ?? '', body: rest.slice(0, -1).join('\n')}
}

// `::Some words` is a definition in Homebrewery. With a label or options it is ours, if only misspelled.
function ownFence(text: string) {
  const fence = text.startsWith('::') ? readFence(text) : undefined
  if (!fence) return undefined
  const isKnown = directives.some(({name}) => name === fence.name)
  if (fence.colons > 2) return isKnown || /^:+[a-z]/.test(text) ? fence : undefined
  const isMeant =
    /^::[a-z][\w-]{0,30}[[{]/i.test(text) || (isKnown && /^::[a-z-]{1,30}(?:$| ?[[{]| \w{1,30}=)/i.test(text))
  return isMeant ? fence : undefined
}

// A short comment inside a line stays there, as it may stand in a table or a list.
function hiddenStart(text: string): number {
  const head = text.slice(0, 5000)
  if (!head.includes('<') || /^\s{0,8}>/.test(head)) return -1
  if (/^\s*<(?:!--|style\b)/i.test(head)) return head.indexOf('<')
  return outsideCode(head, (each) => each.replace(/<(?=!--|style\b)/i, '\u0001')).indexOf('\u0001')
}
