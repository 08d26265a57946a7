import type {Book} from '../book.js'
import {sectionOf} from '../editions.js'
import type {Host} from '../host.js'
import {assembleBook} from '../load.js'
import {type ReadOptions, readBook} from '../read.js'
import {Drafts} from './drafts.js'

/** In milliseconds. */
const longestStretch = 5

/**
 * Reads a book that is being edited. A long one takes a second, which the next key must not wait for. So it works in
 * short stretches, and throws the signal's reason if that is aborted between two of them.
 */
export async function readWhole(host: Host, bookPath: string, options: ReadOptions, signal?: AbortSignal) {
  let stretchEnd = 0
  let isRead = false
  async function pause(): Promise<void> {
    // Drafts go through the same pipeline later, whatever has become of the signal.
    if (isRead || !signal) return
    signal.throwIfAborted()
    if (performance.now() < stretchEnd) return
    await nextTask()
    signal.throwIfAborted()
    stretchEnd = performance.now() + longestStretch
  }

  const manuscript = await readBook(host, bookPath, {...options, pause})
  const book = await assembleBook(manuscript)
  const sections: Book['sections'] = []
  for (const part of book.parts) {
    await pause()
    sections.push(sectionOf(part, book.stringify))
  }
  Object.defineProperty(book, 'sections', {value: sections})
  isRead = true
  return {manuscript, book, drafts: new Drafts(manuscript, book)}
}

// A browser would make a timer wait for 4 ms.
async function nextTask(): Promise<void> {
  const {port1, port2} = new MessageChannel()
  await new Promise((resolve) => {
    port1.onmessage = resolve
    port2.postMessage('')
  })
  port1.close()
}
