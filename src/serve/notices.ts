import {realpathSync} from 'node:fs'
import {decodeBytes, readSource} from '../book/source/text.js'
import type {Diagnostic} from '../diagnostics/diagnostic.js'
import {withPlainLineEnds} from '../input/clean-text.js'
import {diskFiles} from '../node/disk-files.js'
import type {Notice} from './protocol.js'

const mostNotices = 100
const longestLine = 300

/** Adds the source to diagnostics, errors first. `files` are those that the book was allowed to read. */
export function noticesFor(diagnostics: Diagnostic[], files: string[]): Notice[] {
  const shown = diagnostics.toSorted((left, right) => left.severity.localeCompare(right.severity)).slice(0, mostNotices)
  const sources = new Map([...new Set(shown.map(({file}) => file))].map((file) => [file, linesOf(file, files)]))
  return shown.map((diagnostic) => ({
    ...diagnostic,
    source: [diagnostic.line - 1, diagnostic.line, diagnostic.line + 1].flatMap((line) => {
      const text = sources.get(diagnostic.file)?.[line - 1]
      return text === undefined ? [] : {line, text: text.slice(0, longestLine)}
    })
  }))
}

function linesOf(file: string, files: string[]): string[] {
  try {
    // A refused link is blamed under its own name, and what it points to must not show.
    const real = realpathSync(file)
    if (!files.includes(real)) return []
    return withPlainLineEnds(decodeBytes(readSource(diskFiles, real))).split('\n')
  } catch {
    // The diagnostic says what is wrong with the file.
    return []
  }
}
