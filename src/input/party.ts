import {readCount} from '../model/numbers.js'
import {toText, typed, within} from './values.js'

const mostCharacters = 100
// `5 of level 7`, `five level 7 characters`, `4 characters of 3rd level`, `5 x 7`
const groupPattern =
  /^(?<count>\w+) ?(?:characters?|pcs?|players?)? ?(?:(?:of|at|x|×) ?(?:level )?|level |(?=\d+(?:st|nd|rd|th)))(?<level>\d{1,9})(?:st|nd|rd|th)?(?:[ -]level)?(?: (?:characters?|pcs?))?$/i

/** The level of each character. */
export const party = typed({
  expected: 'characters of levels 1 to 20, such as `5 of level 7` or `[7, 7, 6, 8]`',
  json: {type: ['string', 'array']},
  read(value) {
    const parts = Array.isArray(value)
      ? value.map(toText)
      : toText(value)
          ?.replace(/^\[|\]$/g, '')
          .split(/,| and /)
    // A bare `5` may be five characters, or one of level 5.
    if (!parts?.length || (!Array.isArray(value) && /^\d+$/.test(toText(value) ?? ''))) return undefined
    const levels = parts.flatMap((part) => readGroup(part?.trim() ?? ''))
    return levels.length <= mostCharacters && levels.every((level) => level !== undefined) ? levels : undefined
  }
})

function readGroup(text: string): (number | undefined)[] {
  const {count = '1', level = text} = /^\d+$/.test(text) ? {} : (groupPattern.exec(text)?.groups ?? {})
  const characters = readCount(count)
  return characters ? new Array(characters).fill(within(readCount(level), 1, 20)) : [undefined]
}
