import {byId, flatButton, make, sentence} from './dom.js'
import {iconButton} from './icons.js'

export interface Offer {
  label: string
  run(): unknown
}

const secondsShown = 12

/** Says that something has been done. */
export function tell(message: string, offer?: Offer): void {
  const toast = show(message, 'toast', offer)
  setTimeout(() => toast.matches(':hover, :focus-within') || toast.remove(), secondsShown * 1000)
}

/** Says what needs the author's eye. It stays until it is closed. */
export function warn(message: string, offer?: Offer): void {
  show(message, 'toast warning', offer)
}

function show(message: string, className: string, offer: Offer | undefined): HTMLElement {
  const close = (): void => toast.remove()
  const accept = () => {
    close()
    return offer?.run()
  }
  const offered = offer && flatButton({onclick: accept}, offer.label)
  const toast = make('div', {className}, sentence(message), offered, iconButton('close', 'Dismiss', close))
  const toasts = byId('toasts')
  for (const earlier of toasts.children) if (earlier.textContent === toast.textContent) earlier.remove()
  toasts.append(toast)
  return toast
}
