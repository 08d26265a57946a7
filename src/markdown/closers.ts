/** Markup whose content is not read: it hides, or at least deadens, everything up to its closer. */
const opaque = /^<(?:!--|(?<tag>script|style|pre|textarea|title|iframe)(?=[\s>]|$))/i

export const neverClosed = -1

/**
 * Where the comment, `<style>` or the like that opens at `start` ends. Gives nothing if none opens there, and
 * `neverClosed` if another of its kind opens first: that one's closer must not end this one too, and swallow all between.
 */
export function endOfOpaque(text: string, start: number): number | undefined {
  const match = opaque.exec(text.slice(start, start + 12))
  if (!match) return undefined
  const tag = match.groups?.tag
  const marks = tag ? new RegExp(String.raw`<${tag}(?=[\s>])|</${tag}\s{0,9}>`, 'gi') : /<!--|-->/g
  marks.lastIndex = start + 2
  const first = marks.exec(text)
  if (!first) return neverClosed
  if (first[0].endsWith('>')) return marks.lastIndex
  // `<!-- a <!-- b --> c -->` was meant to be hidden, and HTML hides it up to the first closer.
  const isCloser = () => marks.exec(text)?.[0] === '-->'
  const end = isCloser() && marks.lastIndex
  return end && isCloser() ? end : neverClosed
}
