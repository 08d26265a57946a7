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
  const patience = rewrites ? 300 : 2000
  let current = ''
  let shown = ''
  let longFrom = performance.now() + patience

  function show(): void {
    if (performance.now() < longFrom || current === shown) return
    shown = current
    stderr.write(rewrites ? `\r\x1b[K${plain(current).slice(0, (stderr.columns || 80) - 2)}…` : `${plain(current)}…\n`)
  }
  // A timer alone would not do: it waits for as long as a battle holds the thread.
  const timer = setTimeout(show, patience + 10).unref()

  return {
    step(message) {
      current = message
      show()
    },
    stop() {
      clearTimeout(timer)
      if (rewrites && shown) stderr.write('\r\x1b[K')
      longFrom = Number.POSITIVE_INFINITY
      shown = ''
    }
  }
}
