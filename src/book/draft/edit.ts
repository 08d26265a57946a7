import {sharedEnds} from '../../layout/shared-ends.js'

/** Counted from 1. */
export interface Lines {
  first: number
  last: number
}

/** The lines of a text that differ in a later one. `last` is before `first` where lines were only added. */
export interface Edit extends Lines {
  /** How many lines the text has gained. */
  growth: number
}

export function editBetween(before: string[], after: string[]): Edit {
  const {start, fromEnd} = sharedEnds(before, after)
  return {first: start + 1, last: before.length - fromEnd, growth: after.length - before.length}
}

/** Makes an edit to the typed text in its translation too. That needs the lines to be there as typed, and only once. */
export function carryEdit(before: string[], after: string[], translation: string[]): string[] | undefined {
  const {first, last, growth} = editBetween(before, after)
  // The line above tells where lines that were only added belong.
  const start = first > last ? before.slice(0, first - 1).findLastIndex((line) => line.trim()) : first - 1
  const typed = before.slice(start, last)
  const places = [...translation.keys()].filter((place) =>
    typed.every((line, index) => translation[place + index] === line)
  )
  const [place] = places
  if (start < 0 || place === undefined || places.length > 1) return undefined
  return [
    ...translation.slice(0, place),
    ...after.slice(start, last + growth),
    ...translation.slice(place + typed.length)
  ]
}
