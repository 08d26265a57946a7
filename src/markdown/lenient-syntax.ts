import type {MarkdownIt, StateInline} from 'markdown-it'

const spacedImage = /^!\[([^[\]\n]{0,200})\]\(([^()<>"\n]{1,200}\.(?:png|jpe?g|gif|webp|avif|svg))\)/i

/** Reads two things as authors mean them, where strict Markdown would change a number or print its own markup. */
export function lenientSyntax(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('emphasis', 'times', timesSign)
  markdown.inline.ruler.after('image', 'spaced_image', imageWithSpaces)
}

// As emphasis, `5*3 gp and 2*4 sp` would print as `53 gp and 24 sp`.
function timesSign(state: StateInline, silent: boolean): boolean {
  const {src: source, pos: index} = state
  if (source[index] !== '*' || !/^\d\*\d$/.test(source.slice(index - 1, index + 2))) return false
  if (!silent) state.pending += '*'
  state.pos++
  return true
}

// `![A map](my map.png)`
function imageWithSpaces(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith('![', state.pos)) return false
  const [whole, alt = '', address = ''] =
    spacedImage.exec(state.src.slice(state.pos, Math.min(state.posMax, state.pos + 420))) ?? []
  if (!whole) return false
  if (!silent) {
    const token = state.push('image', 'img', 0)
    token.attrs = [['src', address.trim()]]
    token.children = [Object.assign(new state.Token('text', '', 0), {content: alt})]
  }
  state.pos += whole.length
  return true
}
