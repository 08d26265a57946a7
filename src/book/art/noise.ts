/** Smooth noise from −1 to 1 over a plane, in waves of about `wavelength`, with `octaves` of ever finer detail. */
export function noise(seed: number, x: number, y: number, wavelength: number, octaves = 1): number {
  let sum = 0
  let weights = 0
  for (let octave = 0; octave < octaves; octave++) {
    const scale = 2 ** octave / wavelength
    const weight = 0.6 ** octave
    sum += weight * smooth(seed + 101 * octave, x * scale, y * scale)
    weights += weight
  }
  return sum / weights
}

/** A number from −1 to 1 that depends on these whole numbers alone, so that every build draws the same edge. */
export function scatter(seed: number, x: number, y = 0): number {
  let hash = Math.imul(seed, 0x9e3779b1) ^ Math.imul(x, 0x85ebca6b) ^ Math.imul(y, 0xc2b2ae35)
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d)
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39)
  return (hash ^ (hash >>> 16)) / 2 ** 31
}

function smooth(seed: number, x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)]
  const along = (row: number) => blend(scatter(seed, left, row), scatter(seed, left + 1, row), x - left)
  return blend(along(top), along(top + 1), y - top)
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share)
}
