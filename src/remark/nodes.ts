import type {Properties} from 'hast'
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

// Only ordinary mdast types are used, renamed for HTML through `data`, so that remark-stringify can still print them.

export type Inline = string | PhrasingContent[]

export function box(tag: string, classes: string, children: RootContent[], properties?: Properties): Blockquote {
  return {type: 'blockquote', children: children as BlockContent[], data: dataFor(tag, classes, properties)}
}

export function line(classes: string, content: Inline, tag = 'p'): Paragraph {
  return {type: 'paragraph', children: phrasing(content), data: dataFor(tag, classes)}
}

export function heading(depth: Heading['depth'], classes: string, content: Inline, properties?: Properties): Heading {
  return {type: 'heading', depth, children: phrasing(content), data: dataFor(`h${depth}`, classes, properties)}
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
export function table(classes: string, rows: TableCell[][]): Table {
  const children = rows.map((cells) => ({type: 'tableRow' as const, children: cells}))
  return {type: 'table', children, data: dataFor('table', classes)}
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
  return names.filter(Boolean).join(' ')
}

function phrasing(content: Inline): PhrasingContent[] {
  return typeof content === 'string' ? [text(content)] : content
}

function dataFor(hName: string, names: string, properties?: Properties) {
  if (!names && !properties) return {hName}
  return {hName, hProperties: names ? {className: names.split(' '), ...properties} : properties}
}
