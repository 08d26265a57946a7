import {homedir} from 'node:os'
import path from 'node:path'

/** Where downloaded browsers, images and the results of battles are kept. Deleting it loses nothing. */
export function cacheFolder(...parts: string[]): string {
  const base = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || path.join(homedir(), '.cache')
  return path.join(base, 'musterbook', ...parts)
}
