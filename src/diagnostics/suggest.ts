import {distance} from 'fastest-levenshtein'
import {nameKey} from './name-key.js'

/** " Did you mean `guard`?", or nothing where no candidate is close. */
export function didYouMean(found: string, candidates: Iterable<string>): string {
  const match = closest(found, candidates)
  return match === undefined ? '' : ` Did you mean \`${match}\`?`
}

/** The candidate that `found` is most likely a slip for. */
export function closest(found: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(found).slice(0, 100)
  let best: string | undefined
  let fewestEdits = Math.max(1, Math.floor(key.length / 3)) + 1
  for (const candidate of candidates) {
    const candidateKey = nameKey(candidate)
    if (Math.abs(candidateKey.length - key.length) >= fewestEdits) continue
    const edits = isSwap(key, candidateKey) ? 1 : distance(key, candidateKey)
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits]
  }
  return best
}

// Levenshtein counts `gaurd` as two edits from `guard`, but it is one slip of the fingers.
function isSwap(found: string, candidate: string): boolean {
  const index = [...found].findIndex((letter, place) => letter !== candidate[place])
  if (index < 0) return false
  return found.slice(0, index) + found.charAt(index + 1) + found.charAt(index) + found.slice(index + 2) === candidate
}
