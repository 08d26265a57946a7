import type {Parent} from 'mdast'
import type {Document} from '../directive.js'
import {linesOf} from '../source.js'
import {checkRolls, type Roll, rollsIn} from './dice-table.js'
import {readTypedTables, type TypedTable} from './typed-table.js'

const spansMessage =
  'Cells that span (`||`, `^|`) and a second header row work only inside a table block. Put `:::table` above this table and `:::` below it.'

/** Reports the faults of dice tables, and spans that stand where they have no effect. It runs before directives expand. */
export function checkTables({tree, source, report}: Document): void {
  if (!source.includes('|')) return
  const lines = linesOf(source)
  const rolls: Roll[] = []

  function check(parent: Parent): void {
    const allowsSpans = 'name' in parent && String(parent.name).toLowerCase() === 'table'
    for (const block of readTypedTables(parent.children, lines)) {
      if (block.type === 'typedTable') {
        rolls.push(...rollsIn(block))
        if (!allowsSpans && meansSpans(block))
          report({rule: 'table-spans', message: spansMessage, line: block.head[0]?.line})
      } else if ('children' in block && block.type !== 'paragraph' && block.type !== 'heading') {
        check(block)
      }
    }
  }

  check(tree)
  for (const problem of checkRolls(rolls)) report(problem)
}

// In a body row, `||` is as often just an empty cell.
function meansSpans({head, body}: TypedTable): boolean {
  const widens = head.some(({cells}) => cells.some(({joins}, column) => joins && cells[column - 1]?.content.length))
  const lengthens = body.some(({cells}) => cells.some(({joins, content}) => joins === 'above' && content.length === 0))
  return head.length > 1 || widens || lengthens
}
