import type {Desk} from './desk.js'
import {whenQuiet} from './interface/dom.js'
import {warn} from './interface/toast.js'

const pauseBeforeDisk = 700
const secondsBetweenLooks = 3

/** Keeps a book's folder up to date, tries a failed save again, and lets nothing unsaved be closed unawares. */
export function guardWork(desk: Desk): void {
  const syncFolder = () => void desk.link.sync()
  desk.filesChanged.listen(whenQuiet(pauseBeforeDisk, syncFolder))
  addEventListener('focus', syncFolder)
  document.addEventListener('visibilitychange', syncFolder)
  function saveAll(): void {
    for (const book of desk.shelf.unsaved) void book.save()
  }
  setInterval(() => {
    saveAll()
    if (!document.hidden) syncFolder()
  }, secondsBetweenLooks * 1000)

  // Firefox puts this to the author, so it waits until there is something of theirs to keep.
  const stop = desk.filesChanged.listen(() => {
    stop()
    void navigator.storage?.persist().catch(() => false)
  })

  addEventListener('beforeunload', (event) => {
    saveAll()
    if (desk.shelf.unsaved.some((book) => book.lacksCopy)) event.preventDefault()
  })

  desk.clashed.listen((path) => {
    const message = `A file was changed in two places at once. Both are kept: the other is \`${path}\`.`
    warn(message, {label: 'Open it', run: () => desk.openFile(path)})
  })
}
