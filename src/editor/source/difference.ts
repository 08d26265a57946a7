import {sharedEnds} from '../../layout/shared-ends.js'

/** The one stretch of `before` that must be replaced to give `after`. */
export function difference(before: string, after: string): {from: number; to: number; insert: string} {
  const {start, fromEnd} = sharedEnds(before, after)
  return {from: start, to: before.length - fromEnd, insert: after.slice(start, after.length - fromEnd)}
}
