import {ProblemError} from '../../diagnostics/problem.js'
import {quote} from '../../input/clean-text.js'
import {parseChallenge} from '../../model/challenge.js'
import {type ReadKeys, readKeys} from '../keys/read.js'
import {type Data, figure, words} from '../records.js'
import {exportVersion} from './write.js'

/** One stat block of our own export. */
export function readOwnExport(item: Data): ReadKeys {
  if (figure(item.version) !== exportVersion) {
    const message = `Unexpected export version ${quote(item.version)}, expected \`${exportVersion}\`. Export it again, or update Musterbook.`
    throw new ProblemError('invalid-bestiary', message)
  }
  // Most of these follow from the other keys, or only say where the stat block is from.
  const {format, version, notice, unit, working, measured, structured_actions, plays_as, ...keys} = item
  const read = readKeys(keys)
  if (plays_as !== undefined) read.changes.playsAs = parseChallenge(words(plays_as))
  return read
}
