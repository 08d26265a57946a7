import type {Token} from 'markdown-it'
import type {PhrasingContent} from 'mdast'
import type {} from 'mdast-util-directive'
import {toString as textOf} from 'mdast-util-to-string'
import {checkNesting} from './nesting.js'
import {positionAt} from './position.js'

/** Inline tokens to mdast. With `firstLine`, the nodes that can be at fault get the line that they stand on. */
export function inlineTree(tokens: Token[], firstLine?: number): PhrasingContent[] {
  const root: PhrasingContent[] = []
  const open = [root]
  let linesPassed = 0

  for (const token of tokens) {
    if (token.nesting < 0) {
      open.pop()
      continue
    }
    const siblings = open.at(-1) ?? root
    const previous = siblings.at(-1)
    const node = inlineNode(token, firstLine !== undefined)
    if (node.type === 'text' && previous?.type === 'text') previous.value += node.value
    else if (node.type !== 'text' || node.value) siblings.push(node)

    const line = firstLine && firstLine + linesPassed
    if (line && node.type !== 'text') node.position = positionAt(line)
    if (token.type.endsWith('break')) linesPassed++
    if ('children' in node) checkNesting(open.push(node.children), line)
  }
  return root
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
      return {type: 'footnoteReference', identifier: String(token.meta?.label)}
    case 'directive_open': {
      const attributes = Object.fromEntries(token.attrs?.map(([key, value]) => [key, String(value)]) ?? [])
      return {type: 'textDirective', name: token.info, attributes, children: []}
    }
    case 'html_inline':
      if (/^<br\s*\/?>$/i.test(token.content) && !allowHtml) return {type: 'break'}
      return {type: allowHtml ? 'html' : 'text', value: token.content}
    default:
      return {type: 'text', value: token.content}
  }
}
