import type {MarkdownIt, StateBlock, StateInline} from 'markdown-it'
import {readCodeFence} from './code-blocks.js'
import {exceptWhere, lineAt, startOfLine} from './rules.js'

// `![A map](my map (old).png "Its caption")`
const spacedImage =
  /^!\[(?<alt>[^[\]\n]{0,200})\]\((?<address>(?:[^()<>"\n]|\([^()\n]{0,50}\)){1,200}\.(?:png|jpe?g|gif|webp|avif|svg))(?: "(?<title>[^"\n]{0,200})")?\)/i
// `[map]: maps/ford.png`
const definition = /^\[(?<label>[^\]]{1,999})\]:\s*(?<target>\S*)/
const address = /^(?:[a-z][a-z\d+]+:\S|\.{0,2}\/|[#<]|www\.)|[\w%)-]\.[a-z]{2,4}\d?(?:[#?/]|$)/
const beforeTimes = /[\p{Script=Latin}\p{N})%]/u
const afterTimes = /[\p{Script=Latin}\p{N}(]/u

/** Reads prose as authors mean it, where strict Markdown would take it for markup and lose a word or a sign. */
export function lenientSyntax(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('emphasis', 'times', timesSign)
  markdown.inline.ruler.after('image', 'spaced_image', imageWithSpaces)
  exceptWhere(markdown, 'reference', isDialogue)
  exceptWhere(markdown, 'list', isWrappedSum)
  exceptWhere(markdown, 'fence', isFlourish)
}

// As emphasis, `level*2 plus Con*3` would print as `level2 plus Con3`. Such a star may still close `*fireball*s`.
function timesSign(state: StateInline, silent: boolean): boolean {
  const {src: source, pos: index} = state
  if (silent || source[index] !== '*') return false
  const [before = '', after = ''] = [source[index - 1], source[index + 1]]
  if (!beforeTimes.test(before) || !afterTimes.test(after)) return false
  // The next star ends a word, as in `un*believable*`.
  const isCloserNext = /^[^*]*[^\s*]\*(?![\p{L}\p{N}(*])/u.test(source.slice(index + 1, index + 300))
  const isSum = /^\(?d?\p{N}/u.test(source.slice(index + 1, index + 4))
  if (isCloserNext && !isSum) return false
  const close = !isCloserNext && !(isSum && /\d/.test(before))
  state.push('text', '', 0).content = '*'
  state.delimiters.push({marker: 0x2a, length: 1, token: state.tokens.length - 1, end: -1, open: false, close})
  state.pos++
  return true
}

function imageWithSpaces(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith('![', state.pos)) return false
  const match = spacedImage.exec(state.src.slice(state.pos, Math.min(state.posMax, state.pos + 640)))
  if (!match) return false
  const {alt = '', address = '', title} = match.groups ?? {}
  if (!silent) {
    const token = state.push('image', 'img', 0)
    token.attrSet('src', address.trim())
    if (title) token.attrSet('title', title)
    token.children = [Object.assign(new state.Token('text', '', 0), {content: alt})]
  }
  state.pos += match[0].length
  return true
}

// `[Goblin]: Surrender!` would define a link, and print nothing. It does so only if `[text][Goblin]` asks for one.
function isDialogue(state: StateBlock, line: number): boolean {
  const start = startOfLine(state, line)
  if (state.src[start] !== '[') return false
  const {label, target = ''} = definition.exec(state.src.slice(start, start + 2000))?.groups ?? {}
  if (!label || address.test(target)) return false
  const calls = () => [...state.src.matchAll(/\]\[([^[\]]{1,200})\]|\[([^[\]]{1,200})\]\[\]/g)]
  state.env.linkLabels ??= new Set(calls().map(([, full, collapsed]) => (full ?? collapsed)?.toLowerCase()))
  return !(state.env.linkLabels as Set<string>).has(label.toLowerCase())
}

// Where a line was wrapped inside `(2d8 + 2)`, the sign would become a bullet.
function isWrappedSum(state: StateBlock, line: number): boolean {
  if (state.parentType !== 'paragraph' || (state.sCount[line] ?? 0) < state.blkIndent) return false
  return /^[+-] \d/.test(lineAt(state, line)) && /\(\d{0,3}d\d{1,3} ?$/.test(lineAt(state, line - 1).slice(-20))
}

// `~~~ The End ~~~` would open a block of code, and its words would be dropped.
function isFlourish(state: StateBlock, line: number): boolean {
  return state.src[startOfLine(state, line)] === '~' && !readCodeFence(lineAt(state, line))
}
