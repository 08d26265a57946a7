import type {Element, ElementContent, Parents, Root, RootContent} from 'hast'
import {raw} from 'hast-util-raw'
import {VFile} from 'vfile'
import type {Report} from '../../diagnostics/diagnostic.js'
import {isBlank, isTag, mapChildren} from '../tree.js'
import {eachRaw, findMarks, isBlockTag} from './markup.js'
import {mendMarkup} from './mend-markup.js'

/** Parses an author's HTML into the tree. No slip in it can swallow the text that follows. */
export function parseRawHtml(tree: Root, report: Report): Root {
  mendMarkup(tree, report)
  const children = stretchesOf(tree).flatMap(({blocks, hasHtml}) => (hasHtml ? parse(blocks) : blocks))
  return {...tree, children}
}

/** Blocks in a row, at whose end none of the author's tags is open. */
interface Stretch {
  blocks: RootContent[]
  hasHtml: boolean
}

// The parser takes every word apart, so it gets only the blocks that have HTML or stand inside some.
function stretchesOf({children}: Root): Stretch[] {
  const stretches: Stretch[] = []
  const open = new Map<string, number>()
  for (const block of children) {
    const last = stretches.at(-1)
    const stretch = last && open.size > 0 ? last : {blocks: [], hasHtml: false}
    if (stretch !== last) stretches.push(stretch)
    stretch.blocks.push(block)
    eachRaw({type: 'root', children: [block]}, ({value}) => {
      stretch.hasHtml = true
      for (const {kind, tag} of findMarks(value)) {
        const count = (open.get(tag) ?? 0) + Number(kind === 'opener') - Number(kind === 'closer')
        if (count > 0) open.set(tag, count)
        else open.delete(tag)
      }
    })
  }
  return stretches
}

function parse(blocks: RootContent[]): RootContent[] {
  // Its first tag tells the parser where it is. After a stray `<col>`, it would drop all text.
  const opening: Element = {type: 'element', tagName: 'hr', properties: {}, children: []}
  // Positions are kept only where there is a file.
  const parsed = raw({type: 'root', children: [opening, ...blocks]}, {file: new VFile('')}) as Root
  liftBlocks(parsed)
  return parsed.children.slice(1)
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
