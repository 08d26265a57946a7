import {flag} from '../../input/values.js'
import {classes} from '../nodes.js'

export const placementOptions = {
  wide: flag.optional().describe('Spans both columns.'),
  pin: flag.optional().describe('Stays where it is written, even if that leaves a gap.')
}

export function placementClasses({wide, pin}: {wide?: boolean; pin?: boolean}): string {
  return classes(wide && 'mb-wide', pin && 'mb-pin')
}
