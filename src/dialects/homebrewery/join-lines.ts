import {injectionOn} from '../markup/blocks.js'
import {htmlAttribute} from '../styles/attributes.js'
import type {Line} from '../text/lines.js'

const openTag = /<(?:img|div|span|a|table|td|th|p)(?:\s[^<>]*)?$/i

/** Puts each HTML tag on one line. */
export function joinTags(lines: Line[]): Line[] {
  const result: Line[] = []
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line
    const opening = line.kind ? undefined : openTag.exec(line.text.slice(-2000))?.[0]
    const rest = opening ? restOfTag(opening, lines.slice(index + 1, index + 20)) : []
    result.push(rest.length > 0 ? {...line, text: [line.text.trim(), ...rest].join(' ')} : line)
    index += rest.length
  }
  return result
}

// None if the tag is never closed, and the next `>` only starts a quotation.
function restOfTag(opening: string, following: Line[]): string[] {
  const end = following.findIndex(({text, kind}) => kind || /[<>]/.test(text))
  const rest = following.slice(0, end + 1).map(({text}) => text.trim())
  const bare = [opening, ...rest].join(' ').replace(htmlAttribute, '')
  return !following[end]?.kind && /^<\w+[^\p{L}<>]*>/u.test(bare) ? rest : []
}

/** The options of an image may stand on the line below it. */
export function joinImageOptions(lines: Line[]): Line[] {
  const hasOptions = (index: number) =>
    /^[\s>]{0,20}!\[.*\)$/.test(lines[index]?.text.trimEnd() ?? '') && injectionOn(lines[index + 1]?.text ?? '')
  return lines.flatMap((line, index) => {
    if (hasOptions(index - 1)) return []
    return hasOptions(index) ? {...line, text: line.text.trimEnd() + lines[index + 1]?.text.trim()} : line
  })
}
