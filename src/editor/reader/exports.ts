import {toPublication} from '../../book/export.js'
import type {Manuscript} from '../../book/read.js'
import {type ExportFormat, exporters} from '../../formats/export.js'
import {toFileName} from '../files/content.js'
import {writeZip} from '../files/zip.js'
import type {Download} from './reading.js'

export function exportBook(manuscript: Manuscript, format: string, title: string): Download {
  const {write, ending} = exporters[format as ExportFormat]
  const written = write(toPublication(manuscript, format as ExportFormat))
  const name = toFileName(title, 'book') + ending
  if (typeof written === 'string') return {name, blob: new Blob([written])}
  const files = new Map(written.map((file) => [file.name, file.content]))
  return {name: `${name}.zip`, blob: new Blob([writeZip(name, files)])}
}
