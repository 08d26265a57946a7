import {cleanText} from '../../input/clean-text.js'

/** A line of a stat block, free of the dialect that it was typed in. */
export interface StatLine {
  /** Inline Markdown. Empty for a blank line, a rule or a wrapper. */
  text: string
  /** Without emphasis or links. */
  plain: string
  line: number
  /** 1 to 6, or 0 where it is no heading. */
  heading: number
  isBullet: boolean
  endsInBreak: boolean
}

// `___`, `:`, `\column`, a code fence or `{wide}`
const layoutLine = /^(?:[-_*= ]{3,200}|:+|\\(?:column|page)\w{0,10}|(?:```|~~~).{0,40}|\{[\w:,#%-]{1,200}\})$/
const blockTag = /<\/?(?:div|p|hr|section|blockquote|dl|dt|dd|ul|ol|span|h[1-6]|li)\b[^<>]{0,500}>/gi
export const tableTag = /<\/?(?:table|thead|tbody|tfoot|colgroup|col|tr|t[dh])\b[^<>]{0,500}>/gi
// Forums write `[b]` for `<b>`.
const forumEmphasis = /\[(\/?[bi])\](?!\()/gi
const forumStyle = /\[\/?(?:u|size|color|font|center|quote|indent|hr|list|url)(?:=[^[\]]{1,200})?\](?!\()/gi
// `S tr 12`, `M OD` or `A CTIONS`
const partedCapital =
  /\b(?:S tr|D ex|C on|I nt|W is|C ha|M od|S ave)\b(?=\s{1,9}(?:\d|[sdciwm] ?[a-z]{2,3}\b)|\s{0,3}$)|^(?:A ctions|T raits|R eactions)\s{0,3}$/gim
const entities: Record<string, string> = {minus: '−', ndash: '–', mdash: '—', plus: '+', frac12: '½', rsquo: '’'}

/** Each line is read only when it is asked for, as the first few tell whether a text is a stat block. */
export function* toStatLines(text: string): Generator<StatLine> {
  for (const [index, source] of joinTableRows(cleanText(fromPdf(text)).split('\n').map(unquote)).entries()) {
    const parts = source.startsWith('|') ? [source] : source.split(/<br ?\/?>/i)
    if (parts.length > 1 && parts.at(-1)?.trim() === '') parts.splice(-2, 2, `${parts.at(-2)}  `)
    yield* parts.map((part, place) => toStatLine(place < parts.length - 1 ? `${part}  ` : part, index + 1))
  }
}

export function toStatLine(source: string, line: number): StatLine {
  // Most lines have no markup, and a third of those in a bestiary are blank.
  if (!source) return {text: '', plain: '', line, heading: 0, isBullet: false, endsInBreak: false}
  const bare = /[<[&{}]/.test(source) ? withoutBraces(fromHtml(source)) : source
  let text = bare.replace(/\s{2,}|[^\S ]/g, ' ').trim()
  if (layoutLine.test(text)) text = ''
  const marker = /^(?:(?<hashes>#{1,6}) ?|[-*+•] )/.exec(text)
  text = text
    .slice(marker?.[0].length)
    .replace(/ ?(?<!:)::(?!:) ?/g, ' ')
    .replace(/ ?\\$/, '')
    .trim()
  const heading = marker?.groups?.hashes?.length ?? 0
  if (heading) text = text.replace(/ (?:#{1,6}|\{[^{}]{0,200}\})$/, '')
  const endsInBreak = source.endsWith('  ') || source.endsWith('\\')
  return {text, plain: toPlain(text), line, heading, isBullet: Boolean(marker) && !heading, endsInBreak}
}

/** A PDF gives `fi` as one letter, may break a word with a soft hyphen, and parts small capitals from their first. */
function fromPdf(text: string): string {
  // Where Strength is whole, `plan C on 3` is prose.
  const isParted = /\bS tr\b/i.test(text)
  return text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\u00ad\u2010](?=[ \r]{0,3}\n)/g, '-')
    .replace(partedCapital, (word) => (isParted ? word.replace(' ', '') : word))
}

function unquote(line: string): string {
  return line.replace(/^(?:[ \t]{0,8}>){1,64}/, '').trimStart()
}

/** The words of inline Markdown. */
export function toPlain(text: string): string {
  return withoutLinks(text)
    .replace(/\\([!-/:-@[-`{-~])|\*|(?<![a-z\d])_|_(?![a-z\d])/gi, '$1')
    .replace(/ {2,}/g, ' ')
    .trim()
}

/** `[fireball](https://…)` and `[[Fireball|fireball]]` give `fireball`. Pictures stay. */
export function withoutLinks(text: string): string {
  if (!text.includes('[')) return text
  return text
    .replace(/(?<!!)\[\[(?:[^[\]|]{1,200}\|)?([^[\]|]{1,200})\]\]/g, '$1')
    .replace(/(?<!!)\[([^[\]]{1,200})\]\([^()]{0,500}\)/g, '$1')
}

function fromHtml(source: string): string {
  return source
    .replace(forumEmphasis, '<$1>')
    .replace(forumStyle, '')
    .replace(/<!--[^<>]{0,500}-->/g, '')
    .replace(/^<h([1-6])\b[^<>]{0,500}>/i, (_, level) => `${'#'.repeat(level)} `)
    .replace(/^<li>/i, '- ')
    .replace(/<\/?(?:strong|b)>/gi, '**')
    .replace(/<\/?(?:em|i)>/gi, '*')
    .replace(blockTag, ' ')
    .replace(/<br ?\/?>|&(?:nbsp|emsp|ensp|thinsp);/gi, ' ')
    .replace(/&(minus|ndash|mdash|plus|frac12|rsquo);/g, (_, name) => entities[name] ?? '')
}

/** Homebrewery's `{{class text}}` gives its text, and the lines that open and close a block give nothing. */
function withoutBraces(source: string): string {
  return source.replace(/\{\{(?:[^\s{}"]|"[^"]{0,200}"){0,200}|\}\}/g, '')
}

/** Each row of an HTML table becomes a Markdown row, on the line where it starts. */
function joinTableRows(lines: string[]): string[] {
  let rowStart = -1
  const joined = lines.map(() => '')
  lines.forEach((line, index) => {
    if (/<tr\b/i.test(line) && rowStart < 0) rowStart = index
    const cells = line.replace(tableTag, (tag) => (/^<(?:tr|\/t[dh])\b/i.test(tag) ? '|' : ' '))
    joined[rowStart < 0 ? index : rowStart] += rowStart < 0 ? cells : ` ${cells}`
    if (/<\/(?:tr|table)>/i.test(line)) rowStart = -1
  })
  return joined.map((line) => line.trimStart())
}
