import {clamp} from '../../model/numbers.js'
import {byId} from '../interface/dom.js'

/** Lets the line between the text and the pages be dragged, or moved with the arrow keys. */
export function mountDivider(): void {
  const divider = byId('divider')
  Object.assign(divider, {role: 'separator', ariaOrientation: 'vertical', ariaLabel: 'Width of the text', tabIndex: 0})
  function share(percent: number): void {
    const kept = Math.round(clamp(percent, 25, 75))
    divider.ariaValueNow = String(kept)
    divider.parentElement?.style.setProperty('--text-share', String(kept))
  }

  share(48)
  divider.onpointerdown = ({pointerId}) => divider.setPointerCapture(pointerId)
  divider.onpointermove = ({pointerId, clientX}) => {
    const {left} = byId('text-side').getBoundingClientRect()
    if (divider.hasPointerCapture(pointerId)) share((100 * (clientX - left)) / (innerWidth - left))
  }
  divider.onkeydown = ({key}) => share(Number(divider.ariaValueNow) + ({ArrowLeft: -4, ArrowRight: 4}[key] ?? 0))
}
