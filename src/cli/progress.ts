import {plain} from './diagnostics.js'

export interface Progress {
  step(message: string): void
  /** Clears the line, before anything else is printed. */
  stop(): void
}

/** Quick work says nothing. Long work names its step: on one changing line at a terminal, and in plain lines off it. */
export function startProgress(): Progress {
  const {stderr} = process
  const rewrites = stderr.isTTY && process.env.TERM !== 'dumb'
  let current = ''
  let shown = ''
  let isLong = false

  function show(): void {
    if (!isLong || current === shown) return
    shown = current
    stderr.write(rewrites ? `\r\x1b[K${plain(current).slice(0, (stderr.columns || 80) - 2)}…` : `${plain(current)}…\n`)
  }
  const timer = setTimeout(
    () => {
      isLong = true
      show()
    },
    rewrites ? 300 : 2000
  ).unref()

  return {
    step(message) {
      current = message
      show()
    },
    stop() {
      clearTimeout(timer)
      if (rewrites && shown) stderr.write('\r\x1b[K')
      isLong = false
      shown = ''
    }
  }
}
