import type {Element, ElementContent, Parents} from 'hast'
import {h} from 'hastscript'
import {floatingClasses} from '../../layout/floats.js'
import {addClass, hasAnyClass, hasClass, headingDepth, isBlank, isBreak, isTag, textOf} from '../tree.js'

const inlineTags =
  /^(?:a|abbr|b|big|br|cite|code|del|em|font|i|img|input|kbd|mark|q|s|small|span|strong|sub|sup|svg|u)$/

/** Makes a chapter a flat list of blocks, each of which can be measured and placed by itself. */
export function makeBlocks(tree: Parents): void {
  tree.children = blocksOf(tree)
}

function blocksOf(parent: Parents): Element[] {
  const blocks = wrapLooseText(parent.children as ElementContent[])
    .flatMap(ungroup)
    .map(asArt)
  return wrapAroundArt(markParagraphs(titleTables(blocks)))
}

function wrapLooseText(nodes: ElementContent[]): Element[] {
  const blocks: Element[] = []
  let loose: Element | undefined
  for (const node of nodes) {
    if (node.type === 'element' && !inlineTags.test(node.tagName)) {
      loose = undefined
      if (!isTag(node, 'p') || !node.children.every(isBlank)) blocks.push(node)
    } else if (loose) {
      loose.children.push(node)
    } else if (!isBlank(node)) {
      loose = {...h('p', [node]), position: node.position}
      blocks.push(loose)
    }
  }
  return blocks
}

// `:::wide` and `:::pin` only pass their class to what they hold.
function ungroup(block: Element): Element[] {
  if (hasClass(block, 'mb-group')) {
    const children = blocksOf(block)
    const classes = (block.properties.className as string[]).filter((name) => name !== 'mb-group')
    for (const child of children) for (const name of classes) addClass(child, name)
    if (children[0] && block.properties.id) children[0].properties.id ??= block.properties.id
    return children
  }
  if (!isTag(block, 'div', 'section', 'article', 'aside', 'blockquote', 'center')) return [block]
  if (hasClass(block, 'mb-stat-block') || hasClass(block, 'mb-cards')) return [block]
  if (hasClass(block, 'mb-cover')) {
    for (const child of block.children) if (child.type === 'element') ungroup(child)
    return [block]
  }

  // A box of nothing but inline content stays as it was typed.
  if (block.children.some((child) => child.type === 'element' && !inlineTags.test(child.tagName))) {
    block.children = blocksOf(block)
  }
  return hasClass(block, 'mb-credits') ? [block] : splitAtBreaks(block)
}

// A break counts only between top-level blocks, so a box that holds one becomes two boxes.
function splitAtBreaks(block: Element): Element[] {
  if (!block.children.some(isBreak)) return [block]
  const parts: Element[] = []
  let part: Element | undefined
  for (const child of block.children) {
    if (isBreak(child)) {
      parts.push(child as Element)
      part = undefined
    } else if (part) {
      part.children.push(child)
    } else {
      part = {
        ...block,
        properties: {...block.properties, id: parts.length === 0 ? block.properties.id : undefined},
        children: [child]
      }
      parts.push(part)
    }
  }
  return parts
}

// A paragraph that is only an image is a figure, with the image's title as its caption.
function asArt(block: Element): Element {
  const [image, ...others] = block.children.filter((child) => !isBlank(child))
  if (!isTag(block, 'p') || image?.type !== 'element' || others.length > 0) return block
  if (!isTag(image, 'img') && !hasClass(image, 'mb-placeholder')) return block
  const {title} = image.properties
  const figure = {...block, tagName: 'figure', children: title ? [image, h('figcaption', String(title))] : [image]}
  addClass(figure, 'mb-art')
  return figure
}

// `##### Title` right above a table belongs to it, and travels with it.
function titleTables(blocks: Element[]): Element[] {
  const result: Element[] = []
  for (const block of blocks) {
    if (!isTag(block, 'table')) {
      result.push(block)
      continue
    }
    const title = headingDepth(result.at(-1)) >= 5 ? result.pop() : undefined
    const figure = h('figure.mb-table', {dataContinued: title && textOf(title)}, title, block)
    result.push({...figure, position: (title ?? block).position})
  }
  return result
}

/** The classes that a paragraph gets from where it stands. */
export const paragraphMarks = ['mb-labelled', 'mb-indent', 'mb-drop-cap']

export function markParagraphs(blocks: Element[]): Element[] {
  const isPlain = (block: Element | undefined) =>
    isTag(block, 'p') && !hasClass(block, 'mb-box-title') && !hasClass(block, 'mb-type')
  let previous: Element | undefined
  for (const block of blocks) {
    const first = block.children[0]
    const labelled =
      isTag(first, 'strong') || (first?.type === 'element' && isTag(first, 'em') && isTag(first.children[0], 'strong'))
    if (isPlain(block) && isPlain(previous)) addClass(block, labelled ? 'mb-labelled' : 'mb-indent')
    // What floats away leaves its neighbours next to each other, where the second needs its indent.
    if (!hasAnyClass(block, ['mb-footnote', 'mb-overlay', ...floatingClasses])) previous = block
  }
  return blocks
}

// Art that text wraps around is placed together with that text.
function wrapAroundArt(blocks: Element[]): Element[] {
  const result: Element[] = []
  let wrap: Element | undefined
  const notes: Element[] = []
  for (const block of blocks) {
    if (wrap && isTag(block, 'p', 'ul', 'ol')) {
      wrap.children.push(block)
    } else if (wrap && hasClass(block, 'mb-footnote')) {
      notes.push(block)
    } else {
      const wraps = hasClass(block, 'mb-art-left') || hasClass(block, 'mb-art-right')
      wrap = wraps && blocks.length > 1 ? {...h('div.mb-wrap', block), position: block.position} : undefined
      for (const note of notes.splice(0)) result.push(note)
      result.push(wrap ?? block)
    }
  }
  return [...result, ...notes]
}
