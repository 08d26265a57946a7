export const sentenceEnd = /\. (?=[A-Z])/

/** Each with its full stop. `5 ft.` ends none. */
export function sentencesOf(prose: string): string[] {
  return prose.split(/(?<=(?<!\bft)\.)\s+/)
}

export function withoutEmphasis(prose: string): string {
  return prose.replace(/[*_]/g, '')
}

/** Every match of a global pattern that cannot match nothing. `matchAll` is slower, as it copies the pattern each time. */
export function findMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match)
  return matches
}

/** `String.replace` with the whole match at hand, for changes that depend on the words around it. */
export function replaceMatches(text: string, pattern: RegExp, change: (match: RegExpExecArray) => string): string {
  let result = ''
  let done = 0
  for (const match of findMatches(text, pattern)) {
    result += text.slice(done, match.index) + change(match)
    done = match.index + match[0].length
  }
  return result + text.slice(done)
}

/** The words on either side of a match, cut short so that a pattern on them is quick. */
export function surroundings({input, index, 0: found}: RegExpExecArray, length = 60): {before: string; after: string} {
  const end = index + found.length
  return {before: input.slice(Math.max(0, index - length), index), after: input.slice(end, end + length)}
}

/** Spaces that were typed twice would hide a roll from the patterns. Those at a line's ends mean something in Markdown. */
export function singleSpaced(text: string): string {
  return text.replace(/(?<=\S)[^\S\n]{2,}(?=\S)/g, ' ')
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}
