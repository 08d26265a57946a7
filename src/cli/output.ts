import {existsSync, realpathSync} from 'node:fs'
import {type Output, writeWhole} from '../node/write-whole.js'
import {UsageError} from './failure.js'

/** Writes results whole or not at all, and never over a file that they were made from. */
export function writeOutputs(outputs: Output[], sources: Iterable<string>): void {
  const read = new Set([...sources].filter(existsSync).map((file) => realpathSync.native(file)))
  const clash = outputs.find(({file}) => existsSync(file) && read.has(realpathSync.native(file)))
  if (clash)
    throw new UsageError(
      `\`${clash.file}\` is a source of this book, and would be overwritten. Choose another \`--out\`.`
    )
  writeWhole(outputs)
}
