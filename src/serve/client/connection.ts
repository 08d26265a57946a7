import {applyChanges} from '../../viewer/changes.js'
import type {Edition, View} from '../../viewer/types.js'
import type {LayoutReport, Notice, Update} from '../protocol.js'

export interface Version {
  name: string
  view: View
  /** Tells the server what came of laying it out. */
  report(faults: LayoutReport['faults']): void
}

interface Listener {
  /** There is no version while the book has errors. */
  onUpdate(notices: Notice[], version?: Version): void
  onLost(): void
}

const retryDelay = 500

/** Follows the book in one edition and theme, and keeps trying while the server is away. The result stops it. */
export function follow(edition: Edition, theme: string, {onUpdate, onLost}: Listener): () => void {
  const stopping = new AbortController()
  const {signal} = stopping

  function connect(): void {
    if (signal.aborted) return
    const socket = new WebSocket(`ws://${location.host}/updates?edition=${edition}&theme=${theme}`)
    let view: View | undefined

    function receive({book, notices}: Update): void {
      if (!book) {
        onUpdate(notices)
        return
      }
      view = applyChanges(view, book.changes)
      const report: Version['report'] = (faults) => socket.send(JSON.stringify({version: book.version, faults}))
      onUpdate(notices, {name: book.name, view, report})
    }

    function retry(): void {
      onLost()
      setTimeout(connect, retryDelay)
    }

    socket.addEventListener('message', ({data}) => receive(JSON.parse(data)), {signal})
    socket.addEventListener('close', retry, {signal})
    signal.onabort = () => socket.close()
  }

  connect()
  return () => stopping.abort()
}
