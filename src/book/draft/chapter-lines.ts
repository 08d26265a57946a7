import {withPlainLineEnds} from '../../input/clean-text.js'
import {splitFrontMatter} from '../../settings/read.js'
import type {Files} from '../host.js'
import {decodeBytes, garbled, withPlainLetters} from '../source/text.js'
import {carryEdit, editBetween} from './edit.js'

/** A chapter's text, in lines. */
export interface ChapterLines {
  frontMatter?: string
  /** As its file has them. */
  saved: string[]
  /** As the pipeline takes them. */
  typed: string[]
  /** Where it was typed in a dialect. */
  translated?: string[]
}

/** `source` is what a whole reading made of the file. */
export function linesOf(files: Files, file: string, source: string): ChapterLines {
  const {yaml, body} = splitFrontMatter(withPlainLineEnds(decodeBytes(files.read(file))))
  const typed = withPlainLetters(body)
  const translated = source === typed ? undefined : source.split('\n')
  return {frontMatter: yaml, saved: body.split('\n'), typed: typed.split('\n'), translated}
}

/** Only the lines that differ are looked into, as a file may hold a whole book. Gives nothing if that is not enough. */
export function linesAfter(earlier: ChapterLines, text: string): ChapterLines | undefined {
  const {yaml, body} = splitFrontMatter(withPlainLineEnds(text))
  const saved = body.split('\n')
  const {first, last, growth} = editBetween(earlier.saved, saved)
  const fresh = saved.slice(first - 1, last + growth)
  const isGarbled = fresh.some((line) => garbled.test(line))
  if (yaml !== earlier.frontMatter || isGarbled) return undefined

  const typed = earlier.typed.slice(0, first - 1).concat(fresh.map(withPlainLetters), earlier.typed.slice(last))
  const translated = earlier.translated && carryEdit(earlier.typed, typed, earlier.translated)
  return earlier.translated && !translated ? undefined : {frontMatter: yaml, saved, typed, translated}
}
