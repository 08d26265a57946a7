import type {RootContent, TableCell} from 'mdast'
import type {Library} from '../catalogue/library.js'
import {damageTable} from '../charts/damage-table.js'
import {parseInline} from '../markdown/parse.js'
import type {Effect} from '../model/effect.js'
import type {Unit} from '../model/unit.js'
import {box, cell, classes, inline, line, rowHeader, table, text} from './nodes.js'

export function damageTableNode(
  unit: Unit,
  effects: Effect[],
  library: Library,
  extraClasses: string,
  label?: string
): RootContent {
  const {title: ownTitle, header, rows, note} = damageTable(unit, effects, library.saveDc)
  const title = label || ownTitle
  const body = rows.map(({name, detail, cells}) => [
    rowHeader([text(`${name} `), inline('small', '', detail)]),
    ...cells.map(({figure, note}, index): TableCell => {
      // The theme sets the second line small. An element for it would slow a tagged PDF down.
      const made = cell(note ? `${figure}\n${note}` : figure)
      const colSpan = index === cells.length - 1 ? header.length - cells.length : 1
      return colSpan > 1 ? {...made, data: {hProperties: {colSpan}}} : made
    })
  ])
  const content = [
    line('', parseInline(title), 'figcaption'),
    table('', [header.map(cell), ...body]),
    line('mb-table-note', note)
  ]
  const kind = unit.area === 'save' ? 'mb-by-save' : 'mb-by-area'
  const node = box('figure', classes('mb-table mb-damage-table', kind, extraClasses), content, {dataContinued: title})
  library.playable.push({node, unit, effects})
  return node
}
