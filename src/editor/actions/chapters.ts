import {extname} from 'pathe'
import type {Desk} from '../desk.js'
import {nextChapterPath, withOrder} from '../files/chapters.js'
import {type Changes, type Content, freePath, kindOf} from '../files/content.js'
import {isPassedOver, partsOf} from '../files/intake.js'
import {isSetAside} from '../files/order.js'
import {field, openForm} from '../interface/dialog.js'
import {make} from '../interface/dom.js'
import {tell} from '../interface/toast.js'
import type {SourcePane} from '../source/pane.js'

export function newChapter(desk: Desk, source: SourcePane): void {
  const title = make('input', {required: true})
  openForm('New chapter', 'Add', [field('Title', title)], () => async () => {
    const path = await addChapter(desk, title.value, `# ${title.value.trim()}\n\n`)
    source.goTo(path, Number.POSITIVE_INFINITY)
  })
}

/** Adds it at the end, and gives its path. */
export async function addChapter(desk: Desk, title: string, content: Content): Promise<string> {
  const path = nextChapterPath(desk.book.files, title)
  await rearrange(desk, new Map([[path, content]]), (order) => [...order, path])
  return path
}

/** Puts a chapter at this place in the book, counted from 0. */
export function moveChapter(desk: Desk, path: string, place: (now: number) => number): Promise<void> {
  return rearrange(desk, new Map(), (order) => {
    const others = order.filter((each) => each !== path)
    return others.toSpliced(Math.max(0, place(order.indexOf(path))), 0, path)
  })
}

export function renameFile(desk: Desk, path: string): void {
  const name = make('input', {required: true, value: path, spellcheck: false})
  const hint = kindOf(path) === 'chapter' ? 'The title that prints is the `#` heading in its text.' : undefined
  openForm('Rename', 'Rename', [field('File name', name, hint)], () => {
    const wanted = checkedPath(name.value, path, [...desk.book.files.keys()])
    return wanted === path ? undefined : () => moveFile(desk, path, wanted)
  })
  name.setSelectionRange(path.lastIndexOf('/') + 1, path.length - extname(path).length)
}

export async function deleteFile(desk: Desk, path: string): Promise<void> {
  await desk.pipeline.caughtUp()
  const {book} = desk
  const content = book.files.get(path)
  const place = desk.chapters.indexOf(path)
  if (content === undefined) return
  await rearrange(desk, new Map([[path, undefined]]), (order) => order.filter((each) => each !== path))
  const undo = () => {
    if (desk.book !== book) desk.openBook(book)
    return restoreFile(desk, freePath(path, book.files.keys()), content, place < 0 ? undefined : place)
  }
  tell(`Deleted \`${path}\`. It is still in the history.`, {label: 'Undo', run: undo})
}

/** Brings back a file's content. With `place` it is a chapter again, there. */
export async function restoreFile(desk: Desk, path: string, content: Content, place?: number): Promise<void> {
  await rearrange(desk, new Map([[path, content]]), (order) =>
    place === undefined || order.includes(path) ? order : order.toSpliced(place, 0, path)
  )
  if (typeof content === 'string') desk.openFile(path)
}

async function moveFile(desk: Desk, from: string, to: string): Promise<void> {
  await desk.pipeline.caughtUp()
  const {book, chapters, path: open} = desk
  const changes: Changes = new Map([
    [to, book.files.get(from)],
    [from, undefined]
  ])
  const order = chapters.map((each) => (each === from ? to : each)).filter((each) => each !== to || !isSetAside(to))
  book.change(chapters.includes(from) ? withOrder(book.files, changes, order) : changes, new Map([[from, to]]))
  if (open === from) desk.openFile(to)
}

// The order comes from the pipeline, so it must have read the last change before the next is worked out.
async function rearrange(desk: Desk, changes: Changes, reorder: (order: string[]) => string[]): Promise<void> {
  await desk.pipeline.caughtUp()
  const {book, chapters} = desk
  const order = reorder(chapters)
  book.change(order.join('\n') === chapters.join('\n') ? changes : withOrder(book.files, changes, order))
}

function checkedPath(typed: string, path: string, paths: string[]): string {
  const parts = partsOf(typed.trim())
  const name = parts.join('/')
  if (/[<>:"|?*]/.test(name)) throw new Error('A file’s name cannot hold any of `< > : " | ? *`.')
  if (parts.some(isPassedOver)) throw new Error('A book never reads a file whose name starts with a dot.')
  const wanted = kindOf(name) === kindOf(path) ? name : name + extname(path)
  const others = paths.filter((each) => each !== path)
  if (freePath(wanted, others) !== wanted) throw new Error(`The book has a file called \`${wanted}\` already.`)
  return wanted
}
