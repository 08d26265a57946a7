import {flag} from '../../input/values.js'
import {directive} from '../directive.js'
import {classes, line, tableBox} from '../nodes.js'
import {spannedTable} from '../tables/spanned-table.js'
import {readTypedTables} from '../tables/typed-table.js'
import {placementClasses, placementOptions} from './placement.js'

export const table = directive({
  name: 'table',
  form: 'block',
  summary:
    'A table with its label as the title. `||` joins a cell to the one on its left, `^|` to the one above, and the header may have several rows. Text after the table is its note.',
  example: [
    ':::table[The Warden]{frame}',
    '| Level | Features | Spell Slots ||',
    '|      ^|         ^| 1st | 2nd |',
    '|:-:|:--|:-:|:-:|',
    '| 1st | Spellcasting | 2 | — |',
    '| 2nd | Hold the Line | 3 | 2 |',
    ':::'
  ].join('\n'),
  options: {frame: flag.optional().describe('Sets it in a frame, as a class table is.'), ...placementOptions},
  expand({label, options, children, sourceLines}) {
    const blocks = readTypedTables(children, sourceLines)
    const lastTable = blocks.findLastIndex(({type}) => type === 'typedTable')
    const content = blocks.map((block, index) => {
      if (block.type === 'typedTable') return spannedTable(block)
      const isNote = block.type === 'paragraph' && !block.data && lastTable >= 0 && index > lastTable
      return isNote ? {...block, ...line('mb-table-note', block.children)} : block
    })
    return [tableBox(label, classes(options.frame && 'mb-framed', placementClasses(options)), content)]
  }
})
