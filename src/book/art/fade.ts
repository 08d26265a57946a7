import type {Frame, Side} from './frame.js'

const steps = 8

/** A mask, in SVG, that fades out towards each open side. A PDF cannot combine two CSS masks, so this does both ways. */
export function fadeMask({width, height, open}: Frame): string {
  // An edge by itself can take its time. Four of them must leave a picture between them.
  const reach = Math.min(110, (open.length > 2 ? 0.2 : 0.3) * Math.min(width, height))

  function stops(from: Side, to: Side, length: number): string {
    // A straight ramp shows a line at each end.
    const ramp = Array.from({length: steps + 1}, (_, step) => ({
      offset: (reach * step) / steps / length,
      opacity: (1 - Math.cos((Math.PI * step) / steps)) / 2
    }))
    const rising = open.includes(from) ? ramp : [{offset: 0, opacity: 1}]
    const falling = open.includes(to) ? ramp.map(({offset, opacity}) => ({offset: 1 - offset, opacity})) : []
    return [...rising, ...falling.reverse()]
      .map(
        ({offset, opacity}) =>
          `<stop offset="${offset.toFixed(3)}" stop-color="#fff" stop-opacity="${opacity.toFixed(2)}"/>`
      )
      .join('')
  }

  return (
    `<linearGradient id="across">${stops('left', 'right', width)}</linearGradient>` +
    `<linearGradient id="down" x2="0" y2="1">${stops('top', 'bottom', height)}</linearGradient>` +
    '<mask id="both"><rect width="100%" height="100%" fill="url(#down)"/></mask>' +
    '<rect width="100%" height="100%" fill="url(#across)" mask="url(#both)"/>'
  )
}
