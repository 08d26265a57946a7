import type {Token} from 'markdown-it'
import type {PhrasingContent} from 'mdast'
import type {} from 'mdast-util-directive'
import {toString as textOf} from 'mdast-util-to-string'
import {toRecord} from './fence.js'
import {checkNesting} from './nesting.js'
import type {SourceLines} from './position.js'

/** Where a run of inline tokens starts. */
interface Start {
  source: SourceLines
  line: number
}

/** Inline tokens to mdast. With a `start`, every node but text gets its line, and a directive its columns too. */
export function inlineTree(tokens: Token[], start?: Start): PhrasingContent[] {
  const [first] = tokens
  if (tokens.length === 1 && first?.type === 'text' && first.content) return [{type: 'text', value: first.content}]
  const root: PhrasingContent[] = []
  const open = [root]
  let line = start?.line ?? 0
  let searchFrom = 0

  for (const token of tokens) {
    if (token.nesting < 0) {
      open.pop()
      continue
    }
    const siblings = open.at(-1) ?? root
    const previous = siblings.at(-1)
    const node = inlineNode(token, start !== undefined)
    if (node.type === 'text' && previous?.type === 'text') previous.value += node.value
    else if (node.type !== 'text' || node.value) siblings.push(node)

    if (start && node.type !== 'text') node.position = start.source.span(line)
    if (start && node.type === 'textDirective') {
      const index = start.source.text(line).indexOf(token.content, searchFrom)
      const pointAt = (offset: number) => start.source.point(line, index + offset + 1)
      if (index >= 0) node.position = {start: pointAt(0), end: pointAt(token.content.length)}
      searchFrom = index + 1
    }
    if (token.type.endsWith('break')) [line, searchFrom] = [line + 1, 0]
    if ('children' in node) checkNesting(open.push(node.children), start && line)
  }
  return root
}

export function footnoteName({meta}: Token): {identifier: string; label: string} {
  return {identifier: String(meta?.label).toLowerCase(), label: String(meta?.label)}
}

function inlineNode(token: Token, allowHtml: boolean): PhrasingContent {
  const attribute = (name: string) => token.attrGet(name)?.toString()
  switch (token.type) {
    case 'softbreak':
      return {type: 'text', value: '\n'}
    case 'hardbreak':
      return {type: 'break'}
    case 'em_open':
      return {type: 'emphasis', children: []}
    case 'strong_open':
      return {type: 'strong', children: []}
    case 's_open':
      return {type: 'delete', children: []}
    case 'code_inline':
      return {type: 'inlineCode', value: token.content}
    case 'link_open':
      return {type: 'link', url: attribute('href') ?? '', title: attribute('title'), children: []}
    case 'image': {
      const alt = textOf(inlineTree(token.children ?? []))
      return {type: 'image', url: attribute('src') ?? '', title: attribute('title'), alt}
    }
    case 'footnote_ref':
      return {type: 'footnoteReference', ...footnoteName(token)}
    case 'directive_open':
      return {type: 'textDirective', name: token.info, attributes: toRecord(token.attrs ?? []), children: []}
    case 'html_inline':
      if (/^<br\s*\/?>$/i.test(token.content) && !allowHtml) return {type: 'break'}
      return {type: allowHtml ? 'html' : 'text', value: token.content}
    default:
      return {type: 'text', value: token.content}
  }
}
