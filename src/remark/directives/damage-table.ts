import {atLine} from '../../catalogue/definitions.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {effectNames, unitName} from '../../input/names.js'
import {damageTableNode} from '../damage-table.js'
import {directive} from '../directive.js'
import {placementClasses, placementOptions} from './placement.js'

export const damageTable = directive({
  name: 'damage-table',
  form: 'data',
  summary: 'A unit’s damage table by itself. A label replaces its title.',
  example: '::unit[Town Watch]{base=guard table=none}\n\n::damage-table{unit="Town Watch" effects="fireball, web"}',
  options: {
    unit: unitName.optional().describe('A unit of the book, by name.'),
    effects: effectNames.optional().describe('Its rows.'),
    ...placementOptions
  },
  expand({label, options, lineOf}, library) {
    const name = options.unit ?? label
    if (!name)
      throw new ProblemError('unknown-unit', 'This table names no unit. Write `::damage-table{unit="Its Name"}`.')
    const unit = atLine(lineOf('unit'), () => library.unit(name))
    const effects = atLine(lineOf('effects'), () => library.requireEffects(options.effects))
    return [damageTableNode(unit, effects, library, placementClasses(options), options.unit && label)]
  }
})
