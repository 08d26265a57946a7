/** What `{{note,#id,color:red` or an HTML tag says about an element. */
export interface Attributes {
  classes: string[]
  styles: Map<string, string>
  others: Map<string, string>
}

/** The source of a pattern for what follows `{{` or `{`: up to the first space outside quotes and brackets. */
export const curlyList = String.raw`(?:[^\s{}"'(]|"[^"]{0,200}"|(?<=:)'[^']{0,200}'|(?<!:)'|\([^(){}]{0,100}\)|\((?![^(){}]{0,100}\))){0,500}`

// ` src="map.png"`
export const htmlAttribute = /\s(?<name>[\w-]{1,40}) ?= ?(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s>]+))/g
// `color:red` or `title=Map`
const curlyPair = /^(?<key>[\w-]{1,50})(?<sign>[:=])(?<value>.*)/
const pixelsPerUnit: Record<string, number> = {px: 1, pt: 1.33, cm: 37.8, mm: 3.78, in: 96, em: 13, '%': 3.3}

const roles = {
  footer: /^(?:pagenumber|footnote)$/,
  cover: /^(?:(?:front|inside|part|back)-?cover|cover-?page|title-?page|partpage|cover-image|back-cover-image)$/,
  decoration: /^(?:watercolor\d*|inkblot|cover-splotch|cover-diamond|back-cover-diamond)$/,
  title: /^(?:back-)?cover-header$/,
  contents: /^toc$/,
  index: /^index$/,
  monster: /^(?:monster|statblock)$/,
  readAloud: /^(?:descriptive|read-?aloud)$/,
  note: /^note$/,
  quote: /^quote$/,
  credit: /^artist$/,
  spells: /^spelllist$/,
  mask: /^imagemask/,
  watermark: /^watermark$/,
  classTable: /^classtable$/,
  plain: /^(?:banner|logo|(?:back-)?cover-\w+)$/
}
const layoutClass = /^(?:wide|frame|decoration|auto|block|inline-block|wrapleft|wrapright)$/

export type Role = keyof typeof roles

export function readCurly(list: string): Attributes {
  const attributes: Attributes = {classes: [], styles: new Map(), others: new Map()}
  for (const item of list.match(/(?:"[^"]{0,200}"|\([^()]{0,100}\)|[^,;"])+/g) ?? []) {
    const {key, sign, value = ''} = curlyPair.exec(item.trim().replaceAll('"', ''))?.groups ?? {}
    if (key) attributes[sign === ':' ? 'styles' : 'others'].set(key.toLowerCase(), value.trim())
    else if (item.startsWith('#')) attributes.others.set('id', item.slice(1))
    else attributes.classes.push(item.trim().replace(/^\./, ''))
  }
  return attributes
}

export function readTag(tag: string): Attributes {
  const others = new Map<string, string>()
  for (const match of tag.matchAll(htmlAttribute)) {
    const {name = '', double, single, bare = ''} = match.groups ?? {}
    others.set(name.toLowerCase(), double ?? single ?? bare)
  }
  const styles = new Map((others.get('style') ?? '').split(';').flatMap(readDeclaration))
  const align = /^<center/i.test(tag) ? 'center' : others.get('align')
  if (align) styles.set(/^<img/i.test(tag) ? 'float' : 'text-align', align)
  return {classes: others.get('class')?.match(/[^\s,]+/g) ?? [], styles, others}
}

export function readDeclaration(text: string): [property: string, value: string][] {
  const colon = text.indexOf(':')
  return colon < 0 ? [] : [[text.slice(0, colon).trim().toLowerCase(), text.slice(colon + 1).trim()]]
}

/** The attributes of both. Where they differ, the second's count. */
export function merged(first: Attributes, second: Attributes): Attributes {
  return {
    classes: [...first.classes, ...second.classes],
    styles: new Map([...first.styles, ...second.styles]),
    others: new Map([...first.others, ...second.others])
  }
}

export function roleOf({classes}: Pick<Attributes, 'classes'>): Role | undefined {
  const names = classes.map((name) => name.toLowerCase())
  return (Object.keys(roles) as Role[]).find((role) => names.some((name) => roles[role].test(name)))
}

/** Whether a class is the author's own, rather than one of the tool's. */
export function isOwnClass(name: string): boolean {
  return /^[\w-]+$/.test(name) && !layoutClass.test(name.toLowerCase()) && !roleOf({classes: [name]})
}

export function hasClass({classes}: Attributes, pattern: RegExp): boolean {
  return classes.some((name) => pattern.test(name))
}

export function isWide(attributes: Attributes): boolean {
  return hasClass(attributes, /^wide$/i) || attributes.styles.get('column-span') === 'all'
}

export function isPositioned({styles}: Attributes): boolean {
  return /absolute|fixed/i.test(styles.get('position') ?? '')
}

export function idOf({others}: Attributes): string | undefined {
  return /^\p{L}[\p{L}\d_-]*$/u.exec(others.get('id') ?? '')?.[0]
}

/** A length in CSS pixels, or NaN. A percentage is of a column. */
export function pixels(length = ''): number {
  const {amount, unit = 'px'} = /^(?<amount>-?[\d.]{1,10}) ?(?<unit>[a-z%]+)?$/.exec(length.toLowerCase())?.groups ?? {}
  return Number(amount) * Number(pixelsPerUnit[unit])
}

/** A length as it was typed, in the style or as an attribute. */
export function typedLength({styles, others}: Attributes, property: string): string {
  return styles.get(property) ?? others.get(property) ?? ''
}

/** From 0 to 1, or NaN. */
export function opacityOf({styles}: Attributes): number {
  const typed = styles.get('opacity') ?? ''
  return Number.parseFloat(typed) / (typed.endsWith('%') ? 100 : 1)
}
