import type {Element, Properties} from 'hast'
import type {
  BlockContent,
  Blockquote,
  Emphasis,
  Heading,
  Paragraph,
  PhrasingContent,
  RootContent,
  Table,
  TableCell,
  Text
} from 'mdast'
import type {} from 'mdast-util-to-hast'
import {joined} from '../diagnostics/words.js'
import {parseInline} from '../markdown/parse.js'

// Only ordinary mdast types are used, renamed for HTML through `data`, so that remark-stringify can still print them.

type Inline = string | PhrasingContent[]

export function box(tag: string, classes: string, children: RootContent[], properties?: Properties): Blockquote {
  return {type: 'blockquote', children: children as BlockContent[], data: dataFor(tag, classes, properties)}
}

export function line(classes: string, content: Inline, tag = 'p'): Paragraph {
  return {type: 'paragraph', children: phrasing(content), data: dataFor(tag, classes)}
}

export function heading(depth: Heading['depth'], classes: string, content: Inline, properties?: Properties): Heading {
  return {type: 'heading', depth, children: phrasing(content), data: dataFor(`h${depth}`, classes, properties)}
}

/** A line of inline Markdown, or nothing where there is none. */
export function optionalLine(classes: string, markdown: string | undefined, tag?: string): Paragraph[] {
  return markdown ? [line(classes, parseInline(markdown), tag)] : []
}

export function optionalHeading(depth: Heading['depth'], classes: string, markdown: string): Heading[] {
  return markdown ? [heading(depth, classes, parseInline(markdown))] : []
}

/** Elements for a page. A host that prints Markdown gets the words in their place. */
export function drawn(classes: string, words: Inline, hChildren: Element[]): Paragraph {
  return {...line(classes, words), data: {...dataFor('div', classes), hChildren}}
}

/** A name that leads to a stat block or an `#id`, if the book prints that. */
export function mention(name: string, to = name): Emphasis {
  return inline('span', 'mb-reference', parseInline(name), {dataTo: to, dataIfPrinted: ''})
}

export function inline(tag: string, classes: string, content: Inline, properties?: Properties): Emphasis {
  return {type: 'emphasis', children: phrasing(content), data: dataFor(tag, classes, properties)}
}

export function strong(content: Inline): PhrasingContent {
  return {type: 'strong', children: phrasing(content)}
}

export function text(value: string): Text {
  return {type: 'text', value}
}

/** The first row is the header. */
export function table(classes: string, rows: (string | TableCell)[][]): Table {
  const toCell = (each: string | TableCell) => (typeof each === 'string' ? cell(each) : each)
  const children = rows.map((cells) => ({type: 'tableRow' as const, children: cells.map(toCell)}))
  return {type: 'table', children, data: dataFor('table', classes)}
}

/** Tables under a title, which is repeated where they go on in another column. */
export function tableBox(title: string, extraClasses: string, content: RootContent[]): Blockquote {
  const children = [...optionalLine('', title, 'figcaption'), ...content]
  return box('figure', classes('mb-table', extraClasses), children, {dataContinued: title || undefined})
}

export function cell(content: Inline): TableCell {
  return {type: 'tableCell', children: phrasing(content)}
}

export function rowHeader(content: Inline): TableCell {
  return {...cell(content), data: dataFor('th', '', {scope: 'row'})}
}

/** `**Armor Class** 16` */
export function labelled(label: string, content: Inline): Paragraph {
  return line('', [strong(label), text(' '), ...phrasing(content)])
}

/** Class names, without those that are switched off. */
export function classes(...names: (string | false | undefined)[]): string {
  return joined(names, ' ')
}

function phrasing(content: Inline): PhrasingContent[] {
  return typeof content === 'string' ? [text(content)] : content
}

function dataFor(hName: string, names: string, properties?: Properties) {
  if (!names && !properties) return {hName}
  return {hName, hProperties: names ? {className: names.split(' '), ...properties} : properties}
}
