import {mentionsArmorClass} from '../../wording/block/labels.js'
import {type Context, warn} from '../context.js'
import {asCreature} from '../creatures.js'
import type {Callout} from '../obsidian/syntax.js'
import {hasClass, idOf, isPositioned, pixels, roleOf} from '../styles/attributes.js'
import {keptAttributes} from '../styles/legible.js'
import {
  asBlock,
  attributesOf,
  container,
  division,
  headingOf,
  isTitle,
  type Line,
  labelOf,
  optionsOf,
  plainTitle,
  trimLines
} from '../text/lines.js'
import {type Block, blocksIn, isBlock, linesIn, type Node} from './block-builder.js'
import {writtenImage} from './images.js'
import {type Scope, translateInline} from './inline.js'
import {breakLine} from './prose.js'
import {isDelimiterRow} from './tables.js'

/** Renders what a block holds, in its own scope with these changes. */
export type RenderChildren = (children: Node[], changes?: Scope) => Line[]

export function renderCallout({name, title}: Callout, content: Line[], line: number, context: Context): Line[] {
  const label = translateInline(title, line, context, {isPlain: true})
  // An infobox opens with its title as a heading.
  const [first, ...rest] = trimLines(content)
  const heading = name === 'note' ? plainTitle(first) : undefined
  if (heading && (!label || label === heading)) {
    return container(name + labelOf(heading), rest.map(lowerTitle), line)
  }
  const lines = content.map(lowerTitle)
  // A quotation's label would print as its speaker.
  if (name === 'quote' && label) return container(name, [...asBlock({text: `**${label}**`, line}), ...lines], line)
  return container(name + labelOf(label), lines, line)
}

// A title inside a box starts no chapter.
function lowerTitle(line: Line): Line {
  return isTitle(line) ? {...line, text: `##${line.text.trimStart()}`} : line
}

export function renderCreature(block: Block, inner: RenderChildren, context: Context, wide: boolean, isSure: boolean) {
  if (!linesIn(block.children).some(({text}) => mentionsArmorClass(text))) return undefined
  const body: Line[] = []
  const after: Line[] = []
  for (const each of inner(block.children, {isPlain: true, inBox: true})) {
    if (each.kind && !/^<\/?div/.test(each.text)) after.push(...asBlock(each))
    else if (!each.kind) {
      const text = each.text.replace(writtenImage, (image) => {
        after.push(...asBlock({text: image, line: each.line}))
        return ''
      })
      body.push({text: text.replace(/^\s{0,20}:{2,}/, ''), line: each.line})
    }
  }
  const {keepsEdition} = context
  return asCreature(body, block.line, {wide, id: idOf(block.attributes), keepsEdition, isSure})?.concat(after)
}

export function renderBox(name: string, block: Block, inner: RenderChildren, context: Context, wide: boolean): Line[] {
  const speakerOf = (node: Node) =>
    isBlock(node) ? undefined : /^\s{0,20}\{\{attribution (.*)\}\}\s{0,9}$/.exec(node.text)?.[1]
  const signed = name === 'quote' ? block.children.findLast(speakerOf) : undefined
  const unsigned = block.children.filter((node) => node !== signed)
  const content = trimLines(inner(unsigned, {inBox: true}))
  const title = name === 'quote' ? undefined : plainTitle(content[0])
  const speaker = translateInline((signed && speakerOf(signed)) ?? '', block.line, context, {isPlain: true})
  const label = title ?? speaker
  if (isPositioned(block.attributes)) warn(context, 'position', block.line)
  if (content.length === 0 && !label) return [{text: '', line: block.line}]
  const options = optionsOf({wide, pin: wide && name === 'note', id: idOf(block.attributes)})
  return container(name + labelOf(label) + options, content.slice(title ? 1 : 0).map(lowerTitle), block.line)
}

/** Nothing unless it holds a table, and no other box. */
export function renderClassTable({form, attributes, children, line}: Block, inner: RenderChildren, wide: boolean) {
  const lines = linesIn(children)
  const hasBox = blocksIn(children).some((block) => block.form === 'quote' || roleOf(block.attributes))
  const hasTable = lines.some(({text}) => isDelimiterRow(text) || /<table/i.test(text))
  if (hasBox || !hasTable || lines.some(({kind}) => kind === 'directive')) return undefined
  const content = trimLines(inner(children, {inBox: true, inTable: true}))
  const title = plainTitle(content[0])
  // The older tools always draw the frame.
  const frame = hasClass(attributes, /^(?:frame|decoration)$/i) || form === 'div'
  const opening = `table${labelOf(title)}${optionsOf({frame, wide, id: idOf(attributes)})}`
  return container(opening, content.slice(title ? 1 : 0).map(lowerTitle), line)
}

export function renderGroup(block: Block, typed: Line[], context: Context, scope: Scope, wide: boolean): Line[] {
  const {attributes, line} = block
  const role = roleOf(attributes)
  const hasColumns =
    role === 'spells' || [...attributes.styles.keys()].some((key) => /column-count|^columns$/.test(key))
  const isBreak = ({kind}: Line) => kind === 'column' || kind === 'space'
  const lines = trimLines(hasColumns || wide ? typed.filter((each) => !isBreak(each)) : typed)
  const id = idOf(attributes)
  if (lines.length === 0 && !id) {
    const height = ['margin-top', 'margin-bottom', 'height'].some((key) => pixels(attributes.styles.get(key)) > 0)
    return asBlock(height ? breakLine('space', line, scope) : {text: '', line})
  }
  if (role === 'spells') return container(`spell-list${optionsOf({wide})}`, lines.map(lowerTitle), line)
  if (role === 'credit') return division({class: 'mb-credit'}, lines.flatMap(headingAsBold), line)
  if (hasColumns) warn(context, 'columns', line)

  if (role === 'mask') return asBlock(lines)
  const kept = keptAttributes(attributes, line, context)
  // A chapter's title spans the page already, and must stand outside any box to start its chapter.
  const hasTitle = lines.some(isTitle)
  if (scope.inCover || hasTitle) return asBlock(lines)
  const hasBlocks = lines.some(({kind}) => kind === 'directive')
  const content = attributesOf(kept) && (id || !hasBlocks) ? division(kept, lines, line) : asBlock(lines)
  return wide && !hasColumns ? container('wide', content, line) : content
}

function headingAsBold(line: Line): Line[] {
  const title = headingOf(line)?.title
  return title === undefined ? [line] : asBlock({...line, text: `**${title}**`})
}
