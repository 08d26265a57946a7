import type {Child} from '../../tracker/dom.js'
import {make} from '../../viewer/dom.js'

export {byId, make, refill, sentence} from '../../viewer/dom.js'

/** A button with a frame around its label. */
export function button(label: string, onclick: () => unknown, className = ''): HTMLButtonElement {
  return flatButton({className: `framed ${className}`, onclick}, label)
}

/** A button with no frame, as in a list or a bar. */
export function flatButton(properties: Partial<HTMLButtonElement>, ...children: Child[]): HTMLButtonElement {
  return make('button', {type: 'button', ...properties}, ...children)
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

/** Passes on only a value that differs from the one before. */
export function whenChanged<Value>(work: (value: Value) => void): (value: Value) => void {
  let last: string
  return (value) => {
    if (JSON.stringify(value) === last) return
    last = JSON.stringify(value)
    work(value)
  }
}

/** `today at 14:05`, or `3 Jan 2027 at 09:12`. */
export function timeLabel(time: number): string {
  const date = new Date(time)
  const isToday = date.toDateString() === new Date().toDateString()
  const day = isToday ? 'today' : date.toLocaleDateString(undefined, {dateStyle: 'medium'})
  return `${day} at ${date.toLocaleTimeString(undefined, {timeStyle: 'short'})}`
}
