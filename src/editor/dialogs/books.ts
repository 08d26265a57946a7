import {deleteBook, newBook, openBundled} from '../actions/books.js'
import {openFileAsBook, openFolder} from '../actions/bring-in.js'
import {ask, openDialog} from '../interface/dialog.js'
import {button, flatButton, make, refill, timeLabel} from '../interface/dom.js'
import type {BookRecord} from '../store/database.js'
import type {Workbench} from '../workbench.js'

/** Every book in this browser, the bin, and the ways to start another. */
export async function openBooks({desk, source}: Workbench): Promise<void> {
  const {shelf} = desk
  const list = make('div', {className: 'shelf'})
  const closeThen = (run: () => unknown) => () => {
    dialog.close()
    return run()
  }

  function row(record: BookRecord): HTMLElement {
    const open = closeThen(async () => desk.openBook(await shelf.open(record)))
    const ariaCurrent = record.id === desk.book.record.id ? 'true' : null
    const main = flatButton({ariaCurrent, onclick: open}, make('b', {}, record.title), describe(record))
    const [label, remove] = record.deleted ? ['Delete for good', destroy] : ['Delete', discard]
    const remover = flatButton({ariaLabel: `${label}: ${record.title}`, onclick: () => remove(record)}, label)
    return make('li', {}, main, record.deleted !== undefined && flatButton({onclick: open}, 'Restore'), remover)
  }

  async function discard(record: BookRecord): Promise<void> {
    await deleteBook(desk, record)
    await update()
    list.querySelector('button')?.focus()
  }

  async function destroy({id, title}: BookRecord): Promise<void> {
    const message = `“${title}” and its history will be gone from this browser. This cannot be undone.`
    if ((await ask('Delete for good?', message, ['Delete for good', 'Keep it'])) !== 'Delete for good') return
    await shelf.destroy(id)
    await update()
  }

  async function update(): Promise<void> {
    const records = await shelf.list()
    const binned = records.filter(({deleted}) => deleted)
    const bin = binned.length > 0 ? [make('h3', {}, 'Bin'), make('ul', {className: 'bin'}, ...binned.map(row))] : []
    refill(list, [make('ul', {}, ...records.filter(({deleted}) => !deleted).map(row)), ...bin])
  }

  const start = (label: string, run: () => unknown, className?: string) => button(label, closeThen(run), className)
  const starts = make(
    'div',
    {className: 'starts'},
    start('New book', () => newBook(desk, source), 'primary'),
    start('Open a zip or a text…', () => openFileAsBook(desk)),
    start('Open a folder…', () => openFolder(desk)),
    start('Starter', () => openBundled(desk, 'starter')),
    start('Sample', () => openBundled(desk, 'sample'))
  )
  await update()
  const dialog = openDialog('Your books', 'books', starts, list, make('p', {className: 'aside'}, await storeOutlook()))
}

function describe({changed, copied, folder}: BookRecord): HTMLElement {
  const lacksCopy = changed > copied
  let copy = lacksCopy ? 'no copy outside this browser' : 'has a copy outside'
  if (lacksCopy && copied > 0) copy = 'changed since its last copy'
  if (folder && !lacksCopy) copy = `in the folder “${folder.handle.name}”`
  const safety = make('span', {className: lacksCopy ? 'warning' : ''}, copy)
  return make('small', {}, `Changed ${timeLabel(changed)} · `, safety)
}

async function storeOutlook(): Promise<string> {
  const isKept = await navigator.storage?.persisted().catch(() => false)
  if (isKept) return 'Your books are in this browser, which has agreed to keep them until you clear its data.'
  return 'Your books are in this browser, which may clear them to make room. Keep a zip or a folder of each.'
}
