import {slug} from 'github-slugger'
import {capitalize} from '../../diagnostics/words.js'
import {splitRow} from '../../markdown/table-row.js'
import {type Context, warn} from '../context.js'
import {inlineImage} from '../markup/images.js'
import {isDelimiterRow} from '../markup/tables.js'
import {readCurly} from '../styles/attributes.js'
import type {Line} from '../text/lines.js'

export interface Callout {
  /** Of the directive that it becomes. */
  name: string
  title: string
}

const wikiLink = /(!?)\[\[([^[\]]{1,300})\]\](?![([])/g
const imageName = /\.(?:png|jpe?g|gif|webp|avif|svg)$/i

/** Wiki links, embeds, highlights, inline fields and block ids. */
export function obsidianInline(text: string, line: number, context: Context): string {
  return text
    .replace(wikiLink, (_, embed: string, inner: string) => {
      // In a table the bar is escaped.
      const [target = '', ...labels] = inner.split(/\\?\|/).map((part) => part.trim())
      const [name = '', ...headings] = target.split('#')
      if (embed && imageName.test(name)) return embedImage(name, labels, context)
      if (embed) warn(context, 'embed', line)
      const heading = headings.filter((each) => !each.startsWith('^')).at(-1)
      const label = labels.join(' ') || [name.split('/').at(-1), heading].filter(Boolean).join(': ')
      const file = name ? context.findFile(`${name.replace(/\.md$/i, '')}.md`) : ''
      if (file === undefined || (!file && !heading)) return label
      return `[${label}](${encodeAddress(file)}${heading ? `#${slug(heading)}` : ''})`
    })
    .replace(/(?<!=)==(?![\s=])([^=]{1,500})(?<!\s)==(?!=)/g, '<mark>$1</mark>')
    .replace(/^([->* ]{0,8})(\p{L}[\p{L}\d -]{0,40}):: /u, '$1**$2:** ')
    .replace(/(?:^| )\^[a-z\d-]{4,40}$/i, '')
}

/** Turns `%% comments %%` into HTML comments, which may run over several lines too. */
export function markComments(lines: Line[]): Line[] {
  const pattern = /`[^`]{1,300}`|%%/g
  const marks = ({text, kind}: Line) => (kind ? [] : (text.match(pattern) ?? []).filter((mark) => mark === '%%'))
  const count = lines.reduce((sum, line) => sum + marks(line).length, 0)
  let left = count - (count % 2)
  return lines.map((line) => {
    if (line.kind || left === 0) return line
    const text = line.text.replace(pattern, (mark) => {
      if (mark !== '%%' || left === 0) return mark
      return left-- % 2 ? '-->' : '<!--'
    })
    return {...line, text}
  })
}

/** Obsidian keeps a line break where Markdown joins lines, which matters between labelled lines. */
export function obsidianLines(lines: Line[]): Line[] {
  return lines.flatMap((line, index) => {
    const {text} = line
    const next = lines[index + 1]?.text ?? ''
    // A table may have a lone bar for its header.
    if (text.trim() === '|' && isDelimiterRow(next)) {
      return [
        {...line, text: ''},
        {...line, text: `|${' |'.repeat(splitRow(next).length)}`}
      ]
    }
    const breaks = /^[*_\p{L}]/u.test(text) && next.startsWith('**') && !/[|\\]/.test(text + next)
    return breaks ? {...line, text: `${text.trimEnd()}  `} : line
  })
}

/** Reads `[!warning]- Title`. */
export function readCallout(text: string): Callout | undefined {
  const [, type, title = ''] = /^\s{0,3}\[!([\w-]{1,40})(?:\|[^\]]{0,100})?\][+-]?(.*)/.exec(text) ?? []
  if (!type) return undefined
  let name = 'note'
  if (/^(?:quote|cite)$/i.test(type)) name = 'quote'
  if (/^(?:read|recite|boxed|descri)/i.test(type)) name = 'read-aloud'
  const fallback = name === 'note' && !/^(?:infobox|statblock)/i.test(type) ? type : ''
  return {name, title: title.trim() || capitalize(fallback.toLowerCase())}
}

function embedImage(name: string, labels: string[], context: Context): string {
  const width = labels.find((label) => /^\d+(?:x\d+)?$/.test(label))
  const alt = labels.filter((label) => label !== width && !/^(?:left|right|center|cover)\b/.test(label)).join(' ')
  const attributes = readCurly(width ? `width:${Number.parseInt(width, 10)}px` : '')
  return inlineImage({address: encodeAddress(context.findFile(name) ?? name), alt, title: '', attributes})
}

function encodeAddress(file: string): string {
  return file.replace(/[ %#?()]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
}
