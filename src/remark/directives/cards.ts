import {atLine} from '../../catalogue/definitions.js'
import {unitNames} from '../../input/names.js'
import {cardRows} from '../cards/rows.js'
import {directive} from '../directive.js'
import {optionalHeading} from '../nodes.js'

export const cards = directive({
  name: 'cards',
  form: 'data',
  summary: 'A card to cut out for each unit, with all that is needed to run it. A label becomes their heading.',
  example: '::unit[Pikes]{base=guard rules=platoon table=none}\n\n::cards{units=Pikes}',
  options: {
    units: unitNames
      .optional()
      .describe('Units of the book, by name. All of them unless given. Name one twice for two cards.')
  },
  expand({label, options, lineOf}, library) {
    const select = (names?: string[]) => atLine(lineOf('units'), () => library.selectUnits(names))
    const units = options.units?.length ? options.units.flatMap((name) => select([name])) : select(options.units)
    const across = library.settings.paper === 'a5' ? 1 : 2
    return [...optionalHeading(2, '', label), ...cardRows(units, library.edition, across)]
  }
})
