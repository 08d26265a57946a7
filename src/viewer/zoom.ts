import {clamp} from '../model/numbers.js'
import type {Edition, View} from './types.js'

/** Around and between pages, in CSS pixels. */
export const pageMargin = 20

const scrollbar = 16
const largestFit = 1.35
const steps = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 2.5, 3, 4]

/** The scale at which each edition shows, where 1 is its true size. */
export class Zoom {
  isFacing = false
  private readonly chosen: Record<Edition, number | 'fit'> = {pages: 'fit', web: 'fit'}
  private browserZoom = 1
  private window = {ratio: devicePixelRatio, width: innerWidth}

  constructor(private readonly element: HTMLElement) {}

  scaleOf({edition, pageWidth}: View): number {
    const chosen = this.chosen[edition]
    if (chosen !== 'fit') return chosen
    if (!pageWidth) return 1
    const across = this.isFacing ? 2 : 1
    const room = this.element.clientWidth * this.browserZoom - 2 * pageMargin - scrollbar
    return clamp(room / (across * pageWidth), 0.1, largestFit)
  }

  choose({edition}: View, scale: number | 'fit'): void {
    this.chosen[edition] = scale
    this.browserZoom = 1
  }

  step(view: View, direction: number): void {
    const scale = this.scaleOf(view)
    const larger = steps.find((step) => step > scale * 1.02)
    const smaller = steps.findLast((step) => step < scale / 1.02)
    this.choose(view, (direction > 0 ? larger : smaller) ?? scale)
  }

  /** The browser's own zoom narrows the window in CSS pixels. Fitting the pages to that would undo it. */
  noticeResize(): void {
    const earlier = this.window
    this.window = {ratio: devicePixelRatio, width: innerWidth}
    const isSameOnScreen = Math.abs(innerWidth * devicePixelRatio - earlier.width * earlier.ratio) < 10
    if (isSameOnScreen) this.browserZoom *= devicePixelRatio / earlier.ratio
  }
}
