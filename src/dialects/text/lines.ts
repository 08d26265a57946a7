import type {Definition} from '../../formats/bestiary.js'

/** A piece of a chapter that remembers where it was typed. It may hold line breaks. */
export interface Line {
  text: string
  line: number
  /** A line with a kind is finished, and no step rewrites its text. */
  kind?: 'directive' | 'code' | 'comment' | 'style' | 'html' | 'page' | 'column' | 'space'
  /** On a `creature`'s opening line: what was read already, so that a build need not read its body. */
  definition?: Definition
}

/** Text, and for each of its lines the line that the author typed. */
export interface Mapped {
  text: string
  origins: number[]
  definitions: (Definition | undefined)[]
}

export function toLines(text: string, first = 1): Line[] {
  return text.split('\n').map((each, index) => ({text: each, line: first + index}))
}

export function toMapped(lines: Line[]): Mapped {
  const origins = lines.flatMap(({text, line, kind}) => {
    const isAsTyped = kind === 'directive' || kind === 'code'
    return text.split('\n').map((_, index) => (isAsTyped ? line + index : line))
  })
  const definitions = lines.flatMap(({text, definition}) => text.split('\n').map(() => definition))
  return {text: joinLines(lines), origins, definitions}
}

export function joinLines(lines: Line[]): string {
  return lines.map(({text}) => text).join('\n')
}

export function isBlank(line: Line | undefined): boolean {
  return !line?.text.trim()
}

/** Lines as a block of their own, with a blank line on either side. */
export function asBlock(lines: Line | Line[]): Line[] {
  const list = [lines].flat()
  const [first, last] = [list[0], list.at(-1)]
  return first && last ? [{text: '', line: first.line}, ...list, {text: '', line: last.line}] : []
}

/** Without blank lines at either end. */
export function trimLines(lines: Line[]): Line[] {
  const start = lines.findIndex((line) => !isBlank(line))
  return start < 0 ? [] : lines.slice(start, lines.findLastIndex((line) => !isBlank(line)) + 1)
}

/** The named groups of a pattern, in a line that is not finished. */
export function partsOf(line: Line | undefined, pattern: RegExp): Partial<Record<string, string>> {
  return line && !line.kind ? (pattern.exec(line.text)?.groups ?? {}) : {}
}

/** Without its tags and the addresses of its links, which take no room on a page. */
export function shownText(text: string): string {
  return text.replace(/\]\([^()]{0,500}\)|<[^<>]{0,500}>/g, '')
}

export function isTitle(line: Line | undefined): boolean {
  return headingOf(line)?.depth === 1
}

export function headingOf(line: Line | undefined): {depth: number; title: string} | undefined {
  const {marks, title = ''} = partsOf(line, /^ {0,3}(?<marks>#{1,6})[ \t](?<title>.*)/)
  return marks ? {depth: marks.length, title: title.trim()} : undefined
}

/** A heading's title, if it can be a label, in which HTML and pictures would print as typed. */
export function plainTitle(line: Line | undefined): string | undefined {
  const title = headingOf(line)?.title
  return title && !/<|\{#|!\[/.test(title) ? title : undefined
}

/** A container directive around some lines. It gets more colons than any inside it, as remark needs. */
export function container(opening: string, content: Line[], line: number): Line[] {
  const inner = content.reduce((most, {text, kind}) => Math.max(most, kind ? text.search(/[^:]|$/) : 0), 2)
  const colons = ':'.repeat(inner + 1)
  return asBlock([
    {text: colons + opening, line, kind: 'directive'},
    ...trimLines(content),
    {text: colons, line: content.at(-1)?.line ?? line, kind: 'directive'}
  ])
}

/** A `<div>` around some lines, which are still read as Markdown. */
export function division(attributes: HtmlAttributes, content: Line[], line: number): Line[] {
  const tag = (text: string): Line => ({text, line, kind: 'html'})
  return asBlock([tag(`<div${attributesOf(attributes)}>`), ...asBlock(content), tag('</div>')])
}

export type HtmlAttributes = Record<string, string | undefined>

/** ` class="pen" style="color: red"`, or nothing. */
export function attributesOf(attributes: HtmlAttributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value)
  return given.map(([key, value]) => ` ${key}="${value?.replaceAll('"', '&quot;')}"`).join('')
}

/** `[label]`, or nothing. */
export function labelOf(text = ''): string {
  const isBalanced = !/[[\]]/.test(text.replace(/\[[^[\]]{0,500}\]/g, ''))
  const label = (isBalanced ? text : text.replace(/\\?([[\]])/g, '\\$1')).trim().replace(/\\$/, '')
  return label && `[${label}]`
}

/** `{wide src="map.png"}`, or nothing. */
export function optionsOf(options: Record<string, string | boolean | undefined>): string {
  const pairs = Object.entries(options).flatMap(([key, value]) => {
    if (typeof value !== 'string') return value ? key : []
    if (/^[\w./%-]+$/.test(value)) return `${key}=${value}`
    const isAddress = /^(?:src|image|logo)$/.test(key)
    return `${key}="${value.replaceAll('"', isAddress ? '%22' : '”')}"`
  })
  return pairs.length > 0 ? `{${pairs.join(' ')}}` : ''
}

/** Rewrites a line but for its code, comments and escaped characters. */
export function outsideCode(text: string, rewrite: (text: string) => string): string {
  const kept: string[] = []
  const masked = text.replace(
    /\\[`{}^$:[\]=%]|(?<!`)(`{1,3})(?!`).{1,300}?(?<!`)\1(?!`)|<!--.{0,300}?-->/g,
    (code) => `\0${kept.push(code)}\0`
  )
  // No file that is read as text has a zero byte.
  return kept.length === 0 ? rewrite(text) : rewrite(masked).replace(/\0(\d{1,9})\0/g, (_, at) => kept[at - 1] ?? '')
}
