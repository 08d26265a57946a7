import {ratingOf} from '../battle/rating/rating.js'
import type {Library, StatBlock} from '../catalogue/library.js'
import type {Problem} from '../diagnostics/problem.js'
import {toJson} from '../diagnostics/words.js'
import {wrap} from '../formats/text/write.js'
import {formatChallenge, stepsBetween} from '../model/challenge.js'
import {formatNumber} from '../model/numbers.js'
import type {Step} from '../model/unit.js'
import {plain, say} from './diagnostics.js'
import {exitCodes} from './failure.js'
import {readLibrary} from './read-library.js'

interface Row {
  name: string
  cr: number | undefined
  measured: number
  xp: number
  working: Step[] | undefined
}

export default async function rate(
  bookPath: string,
  {format, explain, root}: {format: 'text' | 'json'; explain?: boolean; root?: string}
): Promise<number> {
  const library = await readLibrary(bookPath, root)
  if (!library) return exitCodes.bookHasErrors
  const rows = blocksOf(library).map(({creature, unit}): Row => {
    const {measured, xp, working} = ratingOf(unit ?? creature, library.findSpell)
    return {name: creature.name, cr: creature.cr, measured, xp, working: explain ? working : undefined}
  })
  if (rows.length === 0) say(`${plain(bookPath)} has no creatures or units.`)
  process.stdout.write(format === 'json' ? toJson(rows) : writeRows(rows))
  return exitCodes.done
}

// A book that does nothing but name a bestiary is asking about that.
function blocksOf(library: Library): StatBlock[] {
  const own = library.statBlocks()
  if (own.length > 0) return own
  const skip = ({message}: Problem) => say(plain(message))
  return library.bestiary.all(skip).map((creature) => ({creature}))
}

function writeRows(rows: Row[]): string {
  if (rows.length === 0) return ''
  const width = rows.reduce((most, {name}) => Math.max(most, name.length), 'Name'.length)
  const line = (name: string, ...figures: string[]) =>
    [plain(name).padEnd(width), ...figures.map((figure) => figure.padStart(8))].join('  ')
  const lines = rows.flatMap((row) => {
    const printed = row.cr === undefined ? '—' : formatChallenge(row.cr)
    const steps = row.working?.map(({field, text}) => `  ${wrap(plain(`${field}: ${text}`), 78, '    ')}`) ?? []
    return [line(row.name, printed, formatChallenge(row.measured), formatNumber(row.xp)) + remarkOn(row), ...steps]
  })
  return `${[line('Name', 'Printed', 'Measured', 'XP'), ...lines].join('\n')}\n`
}

function remarkOn({cr, measured}: Row): string {
  if (cr === undefined || stepsBetween(cr, measured) < 2) return ''
  return measured > cr ? '  harder than printed' : '  easier than printed'
}
