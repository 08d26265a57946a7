import {getBOMEncoding, legacyHookDecode} from '@exodus/bytes/encoding-lite.js'
import {limits} from '../../diagnostics/limits.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {withPlainLineEnds} from '../../input/clean-text.js'
import {formatNumber} from '../../model/numbers.js'
import type {Files} from '../host.js'
import {readBytes} from './folder.js'

/** What stands where bytes were not text. */
export const garbled = /[\0\ufffd]/

/** Reads the text files of one book, which share the limit on source. */
export function textReader(files: Files): (file: string) => string {
  let budget = limits.sourceBytes
  let linesLeft = limits.sourceLines
  return (file) => {
    const bytes = readSource(files, file, budget)
    budget -= bytes.length
    const text = decodeText(bytes)
    // A line costs memory however short it is.
    const lines = text.split('\n', linesLeft + 2).length - 1
    if (lines > linesLeft) {
      const message = `This passes the source limit of ${formatNumber(limits.sourceLines)} lines a book. Split the book.`
      throw new ProblemError('limit-exceeded', message, linesLeft + 1)
    }
    linesLeft -= lines
    return text
  }
}

export function readSource(files: Files, file: string, budget: number = limits.sourceBytes): Uint8Array {
  const name = `the source limit of ${limits.sourceBytes / 1e6} MB a book. Split the book`
  return readBytes(files, file, {bytes: budget, name})
}

/** UTF-8, or UTF-16 with its byte order mark. */
export function decodeBytes(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8')
}

/** Text as any editor saves it, in the one form that the rest of the pipeline expects. */
function decodeText(bytes: Uint8Array): string {
  const text = withPlainLineEnds(decodeBytes(bytes))
  if (text.includes('\0') || (text.includes('\ufffd') && !isWellFormed(bytes))) {
    // UTF-16 with no mark shows as zero bytes.
    const line = text.slice(0, text.search(garbled)).split('\n').length
    throw new ProblemError(
      'file-unreadable',
      'This file is not UTF-8 text. Save it again with the encoding UTF-8.',
      line
    )
  }
  return withPlainLetters(text)
}

export function withPlainLetters(text: string): string {
  const normal = text.normalize('NFC')
  // Pasted text is full of stray non-breaking spaces, which undo markup and line breaks. French punctuation means them.
  return normal.includes('\u00a0') ? normal.replace(/(?<!«)\u00a0(?![;!?»]|:(?!\S))/g, ' ') : normal
}

// A file may hold the replacement character itself, so only a strict decoder can tell.
function isWellFormed(bytes: Uint8Array): boolean {
  try {
    new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', {fatal: true}).decode(bytes)
    return true
  } catch {
    return false
  }
}
