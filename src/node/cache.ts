import {createHash} from 'node:crypto'
import {readFileSync} from 'node:fs'
import {cacheFolder} from './cache-folder.js'
import {generatedFile} from './package-file.js'
import {writeWhole} from './write-whole.js'

type Key = (string | Uint8Array)[]

export async function cachedImage(key: Key, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const file = fileFor('images', key)
  return recall(file) ?? keep(file, await make())
}

/** Other code may play a battle in another way, so an entry holds only for the source that made it. */
export function cachedBattle(key: string, make: () => string): string {
  const file = fileFor('battles', [readFileSync(generatedFile('source.sha256')), key])
  return String(recall(file) ?? keep(file, Buffer.from(make())))
}

function fileFor(folder: string, key: Key): string {
  return cacheFolder(folder, digest(key).toString('hex'))
}

// An entry starts with its own checksum, so a damaged one is simply made again.
function recall(file: string): Buffer | undefined {
  try {
    const stored = readFileSync(file)
    const content = stored.subarray(32)
    return digest([content]).equals(stored.subarray(0, 32)) ? content : undefined
  } catch {
    return undefined
  }
}

function keep(file: string, made: Uint8Array): Uint8Array {
  try {
    writeWhole([{file, content: Buffer.concat([digest([made]), made])}])
  } catch {
    // A cache that cannot be written only costs time.
  }
  return made
}

function digest(parts: Key): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest()
}
