import type {MarkdownIt, StateInline} from 'markdown-it'
import footnotes from 'markdown-it-footnote'

/** Footnotes and bare links as GitHub's Markdown has them, where markdown-it's own differ. */
export function githubSyntax(markdown: MarkdownIt): void {
  markdown.use(footnotes).disable(['footnote_inline', 'footnote_tail'])
  markdown.inline.ruler.at('footnote_ref', footnoteCall)
  markdown.linkify
    .add('ftp:')
    .add('//')
    .add('www.', {
      validate: (text, start, linkify) => Math.max(0, linkify.testSchemaAt(`//${text.slice(start)}`, 'http:', 0) - 2),
      normalize: (match) => Object.assign(match, {url: `http://${match.url}`})
    })
}

// `[^Note]` finds `[^note]: …`.
function footnoteCall(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith('[^', state.pos)) return false
  const [call, label] = /^\[\^([^\s\]]+)\]/.exec(state.src.slice(state.pos, state.pos + 200)) ?? []
  const {refs = {}} = (state.env.footnotes ?? {}) as {refs?: object}
  state.env.footnoteKeys ??= new Set(Object.keys(refs).map((key) => key.toLowerCase()))
  if (!call || !(state.env.footnoteKeys as Set<string>).has(`:${label?.toLowerCase()}`)) return false
  if (!silent) state.push('footnote_ref', '', 0).meta = {label}
  state.pos += call.length
  return true
}
