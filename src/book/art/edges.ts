import {svgAddress} from '../address.js'
import {fadeMask} from './fade.js'
import {allSides, type Frame} from './frame.js'
import {noise} from './noise.js'
import {inFrom, spotsAround} from './outline.js'
import {watercolorMask} from './watercolor.js'

/** The CSS that gives a frame its edge. Each is drawn with paths or gradients, which a PDF keeps as they are. */
export const edges = new Map<string, (frame: Frame, seed: number) => string>([
  ['fade', (frame) => masked(frame, fadeMask(frame))],
  ['torn', torn],
  ['watercolor', (frame, seed) => masked(frame, watercolorMask(frame, seed))]
])

// Paper tears at a slant, so its white core shows between the edge of the sheet and the edge of the print.
function torn(frame: Frame, seed: number): string {
  const reach = Math.min(24, 0.08 * Math.min(frame.width, frame.height))
  const spots = spotsAround(frame, 1.2 * reach, Math.max(1.2, reach / 12))
  const polygon = (rim: number) => {
    const points = spots.map((spot) => {
      const tear = 0.5 + 0.7 * noise(seed, spot.x, spot.y, 5 * reach, 5)
      const core = rim * Math.max(0.04, 0.16 + 0.36 * noise(seed + 1, spot.x, spot.y, 2.4 * reach, 4))
      const fibres = 0.9 * noise(seed + 2 + rim, spot.x, spot.y, 2.2)
      const [x, y] = inFrom(spot, reach * (Math.max(0.05, tear) + core) + fibres)
      return `${((100 * x) / frame.width).toFixed(2)}% ${((100 * y) / frame.height).toFixed(2)}%`
    })
    return `polygon(${points.join(',')})`
  }
  return `clip-path:${polygon(0)};--mb-inner-clip:${polygon(1)}`
}

// PDF viewers show a hairline of a picture at the very end of its mask, so the picture stops just short of there.
function masked({width, height, open}: Frame, drawing: string): string {
  const box = `0 0 ${Math.round(width)} ${Math.round(height)}`
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" preserveAspectRatio="none">${drawing}</svg>`
  const inset = allSides.map((side) => (open.includes(side) ? '3px' : '0')).join(' ')
  return `mask-image:url(${svgAddress(svg)});--mb-inner-clip:inset(${inset})`
}
