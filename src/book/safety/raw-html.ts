import type {Element, ElementContent, Parents, Root} from 'hast'
import {raw} from 'hast-util-raw'
import {VFile} from 'vfile'
import type {Report} from '../../diagnostics/diagnostic.js'
import {isBlank, isTag, mapChildren} from '../tree.js'
import {isBlockTag} from './markup.js'
import {mendMarkup} from './mend-markup.js'

/** Parses an author's HTML into the tree. No slip in it can swallow the text that follows. */
export function parseRawHtml(tree: Root, source: string, report: Report): Root {
  mendMarkup(tree, report)
  // Positions are kept only where there is a file.
  const parsed = raw(tree, {file: new VFile(source)}) as Root
  liftBlocks(parsed)
  return parsed
}

const textStyles = ['b', 'strong', 'i', 'em', 'u', 's', 'font', 'span', 'small', 'big', 'mark']

// `<b>` around several paragraphs would make them one block, and hide the headings and page breaks among them.
function liftBlocks(parent: Parents): void {
  mapChildren(parent, (node) => {
    if (node.type !== 'element' || node.tagName === 'svg') return node
    liftBlocks(node)
    return isTag(node, ...textStyles) && node.children.some(isBlock) ? styled(node.children, node) : node
  })
}

/** Puts a copy of an inline element around the text of each block. */
function styled(nodes: ElementContent[], style: Element): ElementContent[] {
  if (nodes.every(isBlank)) return nodes
  if (nodes.some(isBlock)) {
    return nodes.flatMap((node) =>
      isBlock(node) ? {...node, children: styled(node.children, style)} : styled([node], style)
    )
  }
  const copy = {...style, properties: {...style.properties}, children: nodes}
  delete style.properties.id
  return [copy]
}

function isBlock(node: ElementContent): node is Element {
  return node.type === 'element' && isBlockTag(node.tagName)
}
