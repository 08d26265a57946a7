import {make} from '../../tracker/dom.js'

export {make, refill} from '../../tracker/dom.js'

/** A part of `index.html`. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind
}

export function button(label: string, onclick: () => unknown, className = ''): HTMLButtonElement {
  return make('button', {type: 'button', className, onclick}, label)
}

/** A message, with what stands in backticks set as code. */
export function sentence(message: string): (Node | string)[] {
  return message.split('`').map((part, index) => (index % 2 ? make('code', {}, part) : part))
}

/** `Mod-b` as this keyboard has it: `Ctrl+B` or `⌘B`. */
export function keyLabel(key: string): string {
  const isApple = /Mac|iP/.test(navigator.platform)
  const parts = key.split('-').map((part) => (part.length === 1 ? part.toUpperCase() : part))
  return parts.join('+').replace('Mod+', isApple ? '⌘' : 'Ctrl+')
}

/** Runs `work` once calls have stopped for this many milliseconds. */
export function whenQuiet(milliseconds: number, work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>
  return () => {
    clearTimeout(timer)
    timer = setTimeout(work, milliseconds)
  }
}

/** `today at 14:05`, or `3 Jan 2027 at 09:12`. */
export function timeLabel(time: number): string {
  const date = new Date(time)
  const isToday = date.toDateString() === new Date().toDateString()
  const day = isToday ? 'today' : date.toLocaleDateString(undefined, {dateStyle: 'medium'})
  return `${day} at ${date.toLocaleTimeString(undefined, {timeStyle: 'short'})}`
}
