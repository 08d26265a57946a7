import type {Manuscript} from '../../book/read.js'
import {type ExportFormat, exportStatBlocks} from '../../formats/export.js'
import {toFileName} from '../files/content.js'
import type {Download} from './reading.js'

export function exportBook({library}: Manuscript, format: string, title: string): Download {
  const content = exportStatBlocks(library.printed, format as ExportFormat, library.edition, library.catalogues.notice)
  return {name: `${toFileName(title, 'book')}.${format === 'json' ? 'json' : 'md'}`, blob: new Blob([content])}
}
