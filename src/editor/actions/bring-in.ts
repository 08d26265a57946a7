import {basename, extname} from 'pathe'
import {relink} from '../../book/assets/remote-images.js'
import {counted} from '../../diagnostics/words.js'
import type {Desk} from '../desk.js'
import {type Changes, type Content, endingsOf, freePath, isSame, kindOf, toFileName} from '../files/content.js'
import {listFolder, pickFolder, readChosenFolder, readFile} from '../files/folder.js'
import {Intake} from '../files/intake.js'
import {type Arrival, readZip} from '../files/zip.js'
import {writeOption} from '../help/template.js'
import {ask} from '../interface/dialog.js'
import {make} from '../interface/dom.js'
import {tell, warn} from '../interface/toast.js'
import {insertBlock} from '../source/formatting.js'
import type {SourcePane} from '../source/pane.js'
import {addChapter} from './chapters.js'

/** Asks for files with the browser's own dialog. None, if the author thinks better of it. */
export function chooseFiles(properties: Partial<HTMLInputElement>): Promise<File[]> {
  const input = make('input', {type: 'file', hidden: true, ...properties})
  document.body.append(input)
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve([...(input.files ?? [])])
      input.remove()
    }
    input.click()
  })
}

/** Opens a zip or a single text as a book of its own. */
export async function openFileAsBook(desk: Desk): Promise<void> {
  const [file] = await chooseFiles({accept: ['.zip', ...endingsOf('chapter')].join()})
  if (file && isZip(file)) await openZip(desk, file)
  else if (file) openText(desk, file.name, await readWithinLimits(file))
}

export async function openFolder(desk: Desk): Promise<void> {
  if (window.showDirectoryPicker) {
    const handle = await pickFolder()
    if (handle) await openLinkedFolder(desk, handle)
    return
  }
  const chosen = await chooseFiles({webkitdirectory: true})
  if (chosen.length === 0) return
  openArrival(desk, await readChosenFolder(chosen))
  tell('This is a copy. This browser cannot write to a folder, so save a zip to take your changes out.')
}

/** From now on the book and the folder are kept the same. */
export async function openLinkedFolder(desk: Desk, handle: FileSystemDirectoryHandle): Promise<void> {
  for (const record of await desk.shelf.list()) {
    if (await record.folder?.handle.isSameEntry(handle)) return desk.openBook(await desk.shelf.open(record))
  }
  requireChapters([...(await listFolder(handle)).keys()])
  desk.openBook(desk.shelf.add(new Map(), {hasCopy: true}))
  await desk.link.join(handle)
}

/** Files that were dropped, pasted or chosen. A picture is placed at the cursor. */
export async function bringIn(desk: Desk, source: SourcePane, files: File[]): Promise<void> {
  const texts: {name: string; content: Content}[] = []
  for (const file of files) {
    const kind = kindOf(file.name)
    if (isZip(file)) await openZip(desk, file)
    else if (!kind) warn(`A book cannot use \`${file.name}\`. It takes Markdown, pictures, fonts, CSS, YAML and JSON.`)
    else if (kind === 'chapter') texts.push({name: file.name, content: await readWithinLimits(file)})
    else if (kind === 'picture') placePicture(desk, source, await addFile(desk, file))
    else tell(`Added \`${await addFile(desk, file)}\`. Name it in the settings or a stylesheet to use it.`)
  }

  const [only] = texts
  if (only && texts.length === 1) return bringInText(desk, only.name, only.content)
  for (const {name, content} of texts) await addAsChapter(desk, name, content)
}

/** Asks whether a Homebrewery or GM Binder file, or any Markdown, is a chapter or a book. */
export async function bringInText(desk: Desk, name: string, content: Content): Promise<void> {
  const choices = ['Add it as a chapter', 'Open it as a new book']
  const choice = await ask('Bring in a text', `Where should \`${name}\` go?`, choices)
  if (choice === choices[0]) await addAsChapter(desk, name, content)
  if (choice === choices[1]) openText(desk, name, content)
}

async function addAsChapter(desk: Desk, name: string, content: Content): Promise<void> {
  desk.openFile(await addChapter(desk, stemOf(name).replace(/^\d+/, ''), content))
}

/** Copies a file into the book, unless it is there already, and gives its path. */
export async function addFile({book}: Desk, file: File): Promise<string> {
  const content = await readWithinLimits(file)
  const isPicture = kindOf(file.name) === 'picture'
  const wanted = isPicture
    ? `art/${toFileName(stemOf(file.name), 'picture')}${extname(file.name).toLowerCase()}`
    : file.name
  const path = isSame(book.files.get(wanted), content) ? wanted : freePath(wanted, book.files.keys())
  book.change(new Map([[path, content]]))
  return path
}

export function placePicture(desk: Desk, source: SourcePane, path: string): void {
  if (kindOf(desk.path ?? '') !== 'chapter') {
    tell(`Open a chapter to place \`${path}\`.`)
    return
  }
  const description = stemOf(path).replace(/[-_{}[\]]+/g, ' ')
  insertBlock(source.view, `::art[\${1:${description}}]{${writeOption('src', desk.fromOpenFile(path))}}\${0}`)
}

function openText(desk: Desk, name: string, content: Content): void {
  desk.openBook(desk.shelf.add(new Map([[`${toFileName(stemOf(name), 'book')}.md`, content]]), {hasCopy: true}))
}

/** Downloads the pictures that the book links to, and points its text at the copies. */
export async function saveWebPictures(desk: Desk): Promise<void> {
  const {book} = desk
  const {images, failures} = await (await desk.pipeline.caughtUp()).fetchPictures()
  const changes: Changes = new Map([...images.values()].map(({name, bytes}) => [name, bytes as Content]))
  for (const [path, text] of book.files) {
    if (typeof text === 'string' && kindOf(path) === 'chapter') changes.set(path, relink(text, path, images))
  }
  book.change(changes)
  if (images.size > 0) tell(`Saved ${counted(images.size, 'picture')} into the book.`)
  const more = failures.length > 1 ? ` So it is with ${counted(failures.length - 1, 'other')}.` : ''
  if (failures[0]) warn(`${failures[0]}${more} Save such a picture yourself, and drop it here.`)
}

async function openZip(desk: Desk, file: File): Promise<void> {
  openArrival(desk, readZip(new Uint8Array(await file.arrayBuffer())))
}

function openArrival(desk: Desk, {files, leftOut}: Arrival): void {
  requireChapters([...files.keys()])
  desk.openBook(desk.shelf.add(files, {hasCopy: true}))
  const shown = leftOut.slice(0, 5).map((path) => `\`${path}\``)
  if (shown.length > 0) tell(`Left out ${counted(leftOut.length, 'file')} that a book cannot use: ${shown.join(', ')}.`)
}

function requireChapters(paths: string[]): void {
  if (!paths.some((path) => kindOf(path) === 'chapter'))
    throw new Error('There is no book in it: it has no `.md` file.')
}

function readWithinLimits(file: File): Promise<Content> {
  new Intake().admit(file.name, file.size)
  return readFile(file)
}

function isZip({name}: File): boolean {
  return extname(name).toLowerCase() === '.zip'
}

function stemOf(name: string): string {
  return basename(name, extname(name))
}
