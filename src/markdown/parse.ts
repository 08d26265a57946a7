import MarkdownIt from 'markdown-it'
import type {PhrasingContent, Root} from 'mdast'
import {blockTree} from './block-tree.js'
import {type DirectiveNames, directiveSyntax} from './directive-syntax.js'
import {githubSyntax} from './github-syntax.js'
import {htmlSyntax} from './html-syntax.js'
import {inlineTree} from './inline-tree.js'
import {lenientSyntax} from './lenient-syntax.js'

/** Text with none of these has no markup within it. */
const inlineMarks = /[*_`[\\&~<]/

let parser: InstanceType<typeof MarkdownIt> | undefined

/**
 * Markdown to the same mdast that remark gives with GFM and directives. markdown-it does the parsing because it is
 * many times faster than micromark, and stays linear on hostile input.
 */
export function parseMarkdown(text: string, directives: DirectiveNames): Root {
  return blockTree(markdown().parse(text, {directives}), text, parseInline)
}

/** A label, or the prose of a trait. Anything that looks like HTML stays text. */
export function parseInline(text: string): PhrasingContent[] {
  if (!inlineMarks.test(text)) return [{type: 'text', value: text}]
  const [token] = markdown().parseInline(text, {directives: {data: [], inline: ['ref', 'term'], isClosed: true}})
  return inlineTree(token?.children ?? [])
}

function markdown(): InstanceType<typeof MarkdownIt> {
  if (parser) return parser
  // Past `maxNesting` markdown-it drops text silently, so it lies beyond our own limit, which reports.
  parser = new MarkdownIt({html: true, linkify: true, maxNesting: 150})
    .use(githubSyntax)
    .use(directiveSyntax)
    .use(htmlSyntax)
    .use(lenientSyntax)
    .use(passPlainText)
  // Addresses are judged later, where a refusal gets a warning.
  parser.validateLink = () => true
  parser.normalizeLink = (address) => address
  return parser
}

// Most cells and paragraphs have no markup, and setting the inline parser up for each would double its time.
function passPlainText({inline}: InstanceType<typeof MarkdownIt>): void {
  const parse = inline.parse.bind(inline)
  inline.parse = (text, markdown, environment, tokens) => {
    if (inlineMarks.test(text) || /[:\n]/.test(text)) return parse(text, markdown, environment, tokens)
    const token = new MarkdownIt.Token('text', '', 0)
    token.content = text
    tokens.push(token)
  }
}
