import {distance} from 'fastest-levenshtein'
import {nameKey} from './name-key.js'
import type {Fix} from './problem.js'

/** " Did you mean `guard`?", or nothing where no candidate is close. */
export function didYouMean(found: string, candidates: Iterable<string>): string {
  return askAbout(findFix(found, candidates))
}

/** For a problem in a book, which carries the fix as data and words it with `askAbout`. */
export function findFix(found: string, candidates: Iterable<string>): Fix | undefined {
  const meant = closest(found, candidates)
  return meant === undefined ? undefined : {found, meant}
}

export function askAbout(fix: Fix | undefined): string {
  return fix ? ` Did you mean \`${fix.meant}\`?` : ''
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

/** The few candidates that are most like `found`, however unlike that is. One that contains it comes first. */
export function nearest(found: string, candidates: string[], count: number): string[] {
  const key = nameKey(found).slice(0, 100)
  const unlikeness = (candidate: string) => {
    const other = nameKey(candidate)
    const overlaps = Math.min(key.length, other.length) > 2 && (other.includes(key) || key.includes(other))
    return distance(key, other) / Math.max(key.length, other.length) - (overlaps ? 1 : 0)
  }
  return candidates.toSorted((one, other) => unlikeness(one) - unlikeness(other)).slice(0, count)
}

// Levenshtein counts `gaurd` as two edits from `guard`, but it is one slip of the fingers.
function isSwap(found: string, candidate: string): boolean {
  const index = [...found].findIndex((letter, place) => letter !== candidate[place])
  if (index < 0) return false
  return found.slice(0, index) + found.charAt(index + 1) + found.charAt(index) + found.slice(index + 2) === candidate
}
