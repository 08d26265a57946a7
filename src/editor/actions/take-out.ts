import {counted} from '../../diagnostics/words.js'
import type {ExportFormat} from '../../formats/export.js'
import {download} from '../../viewer/dom.js'
import type {Desk} from '../desk.js'
import {toFileName} from '../files/content.js'
import {listFolder, pickFolder} from '../files/folder.js'
import {writeZip} from '../files/zip.js'
import {tell} from '../interface/toast.js'
import type {StoredBook} from '../store/stored-book.js'

/** Needs neither the store nor the pipeline, so it works when they do not. */
export function saveZip(book: StoredBook): void {
  const name = toFileName(book.record.title, 'book')
  download({name: `${name}.zip`, blob: new Blob([writeZip(name, book.files)], {type: 'application/zip'})})
  book.note({copied: Math.max(Date.now(), book.record.changed)})
}

export async function saveToFolder(desk: Desk): Promise<void> {
  const chosen = await pickFolder()
  if (!chosen) return
  // In `Documents`, the book gets a folder of its own.
  const isEmpty = (await chosen.values().next()).done
  const name = toFileName(desk.book.record.title, 'book')
  const handle = isEmpty ? chosen : await chosen.getDirectoryHandle(name, {create: true})
  if ((await listFolder(handle)).size > 0) {
    throw new Error(
      `\`${chosen.name}\` has a book called \`${name}\` already. Choose another folder, or open that one.`
    )
  }
  await desk.link.join(handle)
  if (!desk.link.trouble) tell(`Saved to the folder \`${handle.name}\`. Every change will go there too.`)
}

export async function saveWebEdition(desk: Desk): Promise<void> {
  download(await (await soundReader(desk)).webEdition())
}

export async function saveExport(desk: Desk, format: ExportFormat): Promise<void> {
  download(await (await soundReader(desk)).export(format))
}

/** A book with errors would be wrong, so as with the command nothing is made of it. */
export async function soundReader(desk: Desk) {
  const reader = await desk.pipeline.caughtUp()
  const {failure, errors} = desk.pipeline
  if (failure) throw new Error(failure)
  if (errors.length > 0)
    throw new Error(`The book has ${counted(errors.length, 'error')} to mend first. See the list under the text.`)
  return reader
}
