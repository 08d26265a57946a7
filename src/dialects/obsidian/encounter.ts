import {asBlock, type Line, toLines} from '../text/lines.js'

/** The `encounter` block of Initiative Tracker as names and lists. `line` is the line above its body. */
export function translateEncounter(body: string, line: number): Line[] {
  return asBlock(
    toLines(body, line + 1).flatMap((typed) => {
      const text = typed.text.trim()
      const {key, value} = /^(?<key>[a-z]\w*):\s*(?<value>.*)/i.exec(text)?.groups ?? {}
      if (/^(?:---|-|creatures:|rollHP:.*|)$/i.test(text)) return []
      if (key === 'name') return asBlock({...typed, text: `**${value?.replace(/^["']|["']$/g, '')}**`})
      return {...typed, text: `- ${writeCreatures(text.replace(/^(?:- |creatures: *)+/, ''))}`}
    })
  )
}

/** `2: Bandit, 1d4: Wolf` as `2 × Bandit, 1d4 × Wolf`. */
export function writeCreatures(typed: string): string {
  return typed
    .replace(/(?<=^|[,[] ?)["']?(\d{1,4}(?:d\d{1,3}(?: ?[+-] ?\d{1,3})?)?)["']?: ?/g, '$1 × ')
    .replace(/^\[([^[].*)\]$/, '$1')
}
