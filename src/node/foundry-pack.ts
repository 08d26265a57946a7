import {mkdtempSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'

/** Writes documents as a compendium, in place of what it held. False where Foundry's own library is not installed. */
export async function writeFoundryPack(documents: string[], folder: string): Promise<boolean> {
  const library = await import('@foundryvtt/foundryvtt-cli').catch(() => undefined)
  if (!library) return false
  // It compiles every file of a folder, and an earlier export may have left actors that the book no longer has.
  const staging = mkdtempSync(path.join(tmpdir(), 'musterbook-pack-'))
  try {
    for (const [place, document] of documents.entries()) writeFileSync(path.join(staging, `${place}.json`), document)
    await library.compilePack(staging, folder)
    return true
  } finally {
    rmSync(staging, {recursive: true, force: true})
  }
}
