import {createHash} from 'node:crypto'
import {readFile} from 'node:fs/promises'
import {cacheFolder} from './cache-folder.js'
import {writeWhole} from './write-whole.js'

/** Keeps slow results on disk. An entry starts with its own checksum, so a damaged one is simply made again. */
export async function cached(key: (string | Uint8Array)[], make: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const file = cacheFolder('images', digest(key).toString('hex'))
  const stored = await readFile(file).catch(() => Buffer.alloc(0))
  const content = stored.subarray(32)
  if (digest([content]).equals(stored.subarray(0, 32))) return content

  const made = await make()
  try {
    writeWhole([{file, content: Buffer.concat([digest([made]), made])}])
  } catch {
    // A cache that cannot be written only costs time.
  }
  return made
}

function digest(parts: (string | Uint8Array)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest()
}
