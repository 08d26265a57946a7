import {slug} from 'github-slugger'
import {capitalize, joined} from '../../diagnostics/words.js'
import {splitRow} from '../../markdown/table-row.js'
import {type Context, warn} from '../context.js'
import {writeIcon} from '../markup/icons.js'
import {inlineImage} from '../markup/images.js'
import {isDelimiterRow} from '../markup/tables.js'
import {imageName} from '../signs.js'
import {readCurly} from '../styles/attributes.js'
import type {Line} from '../text/lines.js'
import {blockAnchor} from './marks.js'

export interface Callout {
  /** Of the directive that it becomes. */
  name: string
  title: string
}

// `[!warning]- Title`
const callout = /^\s{0,3}\[!(?<type>[\w-]{1,40})(?:\|[^\]]{0,100})?\][+-]?(?<title>.*)/
// `[[The Mill|the miller]]` or `![[map.png]]`
const wikiLink = /(?<embed>!?)\[\[(?<inner>[^[\]]{1,300})\]\](?![([])/g
// `![A map|300](map.png)`
const sizedImage = /!\[(?<labels>[^[\]]{0,300})\]\((?!\w+:)(?<name>(?:[^\s()<>%]|%20){1,500})\)(?! ?\{)/g
// What themes read in place of a description: `![[map.png|right cover hsmall]]`
const placing =
  /^(?:(?:left|right|center|cover|relative|banner|circle|portrait|[hw]-?[ms]?(?:tiny|small|sm|med|tall|full)|p\+\w+) ?)+$/
// `==a highlight==`
const highlight = /(?<!=)==(?![\s=])(?<words>[^=]{1,500})(?<!\s)==(?!=)/g
// `- Race:: Elf`, and `[Race:: Elf]`
const openingField = /^(?<marks>[->* ]{0,8})(?<key>\p{L}[\p{L}\d -]{0,40}):: /u
const bracketedField = /\[(?<key>\p{L}[\p{L}\d -]{0,40}):: (?<value>[^[\]]{1,200})\](?!\()/gu
// `:FasCrown:`
const iconize = /:(?:Fa[srb]|Ri|Li|Ti|Ra|Bx)(?<name>[A-Z]\w{1,40}):/g

/** Wiki links, embeds, highlights, inline fields and the icons of Iconize. */
export function obsidianInline(text: string, line: number, context: Context, isPlain = false): string {
  const icon = (_: string, name: string) => writeIcon('', name.replace(/(?<=.)(?=[A-Z])/g, '-'), line, context, isPlain)
  return text
    .replace(sizedImage, (_, labels: string, name: string) =>
      embedImage(name.replaceAll('%20', ' '), labels.split(/\\?\|/), context)
    )
    .replace(wikiLink, (_, embed: string, inner: string) => writeLink(embed !== '', inner, line, context))
    .replace(highlight, '<mark>$<words></mark>')
    .replace(openingField, '$<marks>**$<key>:** ')
    .replace(bracketedField, '**$<key>:** $<value>')
    .replace(iconize, icon)
}

function writeLink(isEmbed: boolean, inner: string, line: number, context: Context): string {
  // In a table the bar is escaped.
  const [target = '', ...labels] = inner.split(/\\?\|/).map((part) => part.trim())
  const [name = '', ...places] = target.split('#')
  const picture = [target, name].find((each) => imageName.test(each))
  if (isEmbed && picture) return embedImage(picture, labels, context)
  if (isEmbed) warn(context, 'embed', line)
  const place = places.at(-1) ?? ''
  const isBlock = place.startsWith('^')
  const note = name.replace(/\.md$/i, '')
  const shown = joined([note.split('/').at(-1), !isBlock && place], ': ')
  const label = labels.join(' ') || shown || place.slice(1)
  const file = name ? context.findFile(`${note}.md`) : ''
  if (file === undefined || (!file && !place)) return label
  const id = isBlock ? blockAnchor(place.slice(1)) : slug(place)
  return `[${label}](${encodeAddress(file)}${id && `#${id}`})`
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

export function readCallout(text: string): Callout | undefined {
  const {type, title = ''} = callout.exec(text)?.groups ?? {}
  if (!type) return undefined
  let name = 'note'
  if (/^(?:quote|cite)$/i.test(type)) name = 'quote'
  if (/^(?:read|recite|boxed|descri)/i.test(type)) name = 'read-aloud'
  const fallback = name === 'note' && !/^(?:infobox|statblock)/i.test(type) ? type : ''
  return {name, title: title.trim() || capitalize(fallback.toLowerCase())}
}

function embedImage(name: string, labels: string[], context: Context): string {
  const width = labels.find((label) => /^\d+(?:x\d+)?$/.test(label))
  const alt = labels.filter((label) => label !== width && !placing.test(label)).join(' ')
  const attributes = readCurly(width ? `width:${Number.parseInt(width, 10)}px` : '')
  return inlineImage({address: encodeAddress(context.findFile(name) ?? name), alt, title: '', attributes})
}

function encodeAddress(file: string): string {
  return file.replace(/[ %#?()]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
}
