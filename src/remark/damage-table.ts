import type {RootContent, TableCell} from 'mdast'
import type {Library} from '../catalogue/library.js'
import {type DamageTable, damageTable} from '../charts/damage-table.js'
import type {Effect} from '../model/effect.js'
import type {Unit} from '../model/unit.js'
import {cell, classes, inline, line, rowHeader, table, tableBox, text} from './nodes.js'

export function damageTableNode(
  unit: Unit,
  effects: Effect[],
  library: Library,
  extraClasses: string,
  label?: string
): RootContent {
  const words = damageTable(unit, effects, library.saveDc)
  const kind = unit.area === 'save' ? 'mb-by-save' : 'mb-by-area'
  const node = tableFigure({...words, title: label || words.title}, classes(kind, extraClasses))
  library.playable.push({node, subject: unit, effects})
  return node
}

export function tableFigure({title, header, rows, note}: DamageTable, extraClasses: string): RootContent {
  const body = rows.map(({name, detail, cells}) => [
    rowHeader([text(`${name} `), inline('small', '', detail)]),
    ...cells.map(({figure, note}, index): TableCell => {
      // The theme sets the second line small. An element for it would slow a tagged PDF down.
      const made = cell(note ? `${figure}\n${note}` : figure)
      const colSpan = index === cells.length - 1 ? header.length - cells.length : 1
      return colSpan > 1 ? {...made, data: {hProperties: {colSpan}}} : made
    })
  ])
  const content = [table('', [header, ...body]), line('mb-table-note', note)]
  return tableBox(title, classes('mb-damage-table', extraClasses), content)
}
