import {joined} from '../../../diagnostics/words.js'
import {isRecord, quote} from '../../../input/clean-text.js'
import {type Data, figure, list, mapText, words} from '../../records.js'
import {type KeyMod, refuse} from './mod.js'

const usualProps = [null, 'entries', 'headerEntries', 'footerEntries']
const longestText = 10_000
// `{@condition prone}` or `{@i a {@dc 12} save}`. The brackets keep it in what `split` gives.
const tag = /(\{@(?:[^{}]|\{[^{}]*\})*\})/

export const textMods: Record<string, KeyMod> = {
  appendStr: (known, {str, joiner}) => joined([words(known), words(str)], words(joiner)),
  replaceTxt: (known, options) => replaceIn(known, list(options.props ?? usualProps), options),
  replaceName: (known, options) => replaceIn(known, ['name'], options),
  scalarAddHit: (known, {scalar}) => addToTags(known, 'hit', figure(scalar)),
  scalarAddDc: (known, {scalar}) => addToTags(known, 'dc', figure(scalar))
}

/** `props` are the keys of each entry to look in, and `null` stands for an entry that is bare text. Tags are left alone. */
function replaceIn(known: unknown, props: unknown[], options: Data): unknown {
  const pattern = safePattern(options.replace, options.flags)
  const replacement = words(options.with)
  const change = (text: string, key: string) => {
    if (key === 'type') return text
    if (text.length > longestText || replacement.length > 1000) refuse('It has too long a text to replace in.')
    const parts = text.split(tag).map((part, place) => (place % 2 ? part : part.replace(pattern, replacement)))
    return parts.join('')
  }
  const inEntry = (entry: unknown) => {
    if (!isRecord(entry)) return props.includes(null) ? mapText(entry, change) : entry
    const pairs = Object.entries(entry).map(([key, value]) => [
      key,
      props.includes(key) ? mapText(value, change) : value
    ])
    return Object.fromEntries(pairs)
  }
  return Array.isArray(known) ? known.map(inEntry) : inEntry(known)
}

function addToTags(known: unknown, name: string, amount: number): unknown {
  const pattern = new RegExp(String.raw`\{@${name} ([+-]?\d{1,3})(?:\|[^{}]*)?\}`, 'g')
  return mapText(known, (text) => text.replace(pattern, (_, digits) => `{@${name} ${Number(digits) + amount}}`))
}

/** A stranger's pattern could run for ever, so it may repeat one letter or class, once, and have a few choices. */
export function safePattern(typed: unknown, flags: unknown): RegExp {
  const source = words(typed)
  const marks = source.replace(/\\[^1-9k]|\[(?:\\.|[^\]\\])*\]/g, 'x').replace(/\(\?(?:[:=!]|<[=!])/g, '(')
  const count = (pattern: RegExp) => marks.match(pattern)?.length ?? 0
  const isSimple = source.length <= 300 && count(/[*+{]/g) <= 1 && count(/[(?]/g) <= 6 && !/\)[*+{]|\\/.test(marks)
  if (!source || !isSimple) refuse(`The pattern ${quote(source)} is too intricate to run safely. Use plain words.`)
  try {
    return new RegExp(source, words(flags).includes('i') ? 'gi' : 'g')
  } catch {
    refuse(`${quote(source)} is no regular expression.`)
  }
}
