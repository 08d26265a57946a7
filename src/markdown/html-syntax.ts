import type {MarkdownIt, StateBlock, StateInline} from 'markdown-it'
import {endOfOpaque, neverClosed} from './closers.js'
import {isFence} from './directive-syntax.js'
import {exceptWhere, lineAt, startOfLine, wrapBlockRule} from './rules.js'

/** Keeps HTML from swallowing the Markdown after it. */
export function htmlSyntax(markdown: MarkdownIt): void {
  endAtFences(markdown)
  exceptWhere(markdown, 'html_block', runsAway)
  markdown.inline.ruler.before('html_inline', 'unclosed_comment', unclosedComment)
}

// An HTML block runs to the next blank line, which would swallow a `:::` typed right under `</div>`.
function endAtFences(markdown: MarkdownIt): void {
  const boundaries = new WeakMap<StateBlock, number>()
  wrapBlockRule(markdown, 'html_block', (htmlBlock) => (state, line, endLine, silent) => {
    if (silent || !/^<(?!!--|pre|script|style|textarea)/i.test(lineAt(state, line))) {
      return htmlBlock(state, line, endLine, silent)
    }
    let boundary = Math.max(line + 1, boundaries.get(state) ?? 0)
    while (boundary < endLine && !state.isEmpty(boundary) && !isFence(state, boundary)) boundary++
    boundaries.set(state, boundary)
    return htmlBlock(state, line, Math.min(boundary, endLine), silent)
  })
}

// A comment or a `<style>` with no closer would run to the end of the file.
function runsAway(state: StateBlock, line: number): boolean {
  const start = startOfLine(state, line)
  return state.src[start] === '<' && endOfOpaque(state.src, start) === neverClosed
}

// As a piece of HTML by itself, the opener is reported with the other unclosed markup.
function unclosedComment(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith('<!--', state.pos) || endOfOpaque(state.src, state.pos) !== neverClosed) return false
  if (!silent) state.push('html_inline', '', 0).content = '<!--'
  state.pos += 4
  return true
}
