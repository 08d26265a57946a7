import {dataAddress} from '../address.js'
import {allSides, type Frame, type Side} from './frame.js'
import {noise} from './noise.js'
import {inFrom, spotsAround} from './outline.js'
import {watercolorMask} from './watercolor.js'

/** The CSS that gives a frame its edge. Each is drawn with paths or gradients, which a PDF keeps as they are. */
export const edges = new Map<string, (frame: Frame, seed: number) => string>([
  ['fade', fade],
  ['torn', torn],
  ['watercolor', watercolor]
])

const fadeSteps = 8

// A PDF cannot combine two masks on one element, so the frame fades across and the picture inside it fades down.
function fade(frame: Frame): string {
  const {width, height, open} = frame
  // An edge by itself can take its time. Four of them must leave a picture between them.
  const reach = Math.min(110, (open.length > 2 ? 0.18 : 0.3) * Math.min(width, height))
  function gradient(from: Side, to: Side, length: number): string {
    // A straight ramp shows a line at each end.
    const ramp = Array.from({length: fadeSteps + 1}, (_, step) => ({
      colour: `rgb(0 0 0/${((1 - Math.cos((Math.PI * step) / fadeSteps)) / 2).toFixed(2)})`,
      percent: (100 * reach * step) / fadeSteps / length
    }))
    const rising = open.includes(from) ? ramp : []
    const falling = open.includes(to) ? ramp.map(({colour, percent}) => ({colour, percent: 100 - percent})) : []
    const stops = [...rising, ...falling.reverse()].map(({colour, percent}) => `${colour} ${percent.toFixed(1)}%`)
    return stops.length > 0 ? `linear-gradient(to ${to},${stops.join(',')})` : 'none'
  }
  return `mask-image:${gradient('left', 'right', width)};--mb-inner-mask:${gradient('top', 'bottom', height)};${trim(frame)}`
}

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

function watercolor(frame: Frame, seed: number): string {
  const mask = dataAddress('image/svg+xml', new TextEncoder().encode(watercolorMask(frame, seed)))
  return `mask-image:url(${mask});${trim(frame)}`
}

// PDF viewers show a hairline of a picture at the very end of its mask, so the picture stops just short of there.
function trim({open}: Frame): string {
  return `--mb-inner-clip:inset(${allSides.map((side) => (open.includes(side) ? '2px' : '0')).join(' ')})`
}
