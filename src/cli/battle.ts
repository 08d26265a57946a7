import {setImmediate as nextTurn} from 'node:timers/promises'
import {
  describeDraws,
  describeLosses,
  describeMethod,
  describeNotCounted,
  describeRounds,
  formatChance
} from '../battle/describe.js'
import type {Side} from '../battle/sides.js'
import {type BattleResult, Simulation} from '../battle/simulate/simulation.js'
import {readForces} from '../catalogue/forces.js'
import {Library} from '../catalogue/library.js'
import {toJson} from '../diagnostics/words.js'
import {hanging} from '../formats/text/write.js'
import {plain} from './diagnostics.js'
import {exitCodes} from './failure.js'
import {readWholeNumber} from './numbers.js'
import {startProgress} from './progress.js'

interface Options {
  book?: string
  root?: string
  edition: '2014' | '2024'
  distance?: string
  fights?: string
  seed?: string
  format: 'text' | 'json'
}

export default async function battle(first: string, second: string, options: Options): Promise<number> {
  const numbers = {
    distance: readWholeNumber('distance', options.distance?.replace(/ ?(?:ft\.?|feet)$/i, '')),
    fights: readWholeNumber('fights', options.fights),
    seed: readWholeNumber('seed', options.seed)
  }
  const library = await libraryOf(options)
  if (!library) return exitCodes.bookHasErrors
  const sideOf = (name: string): Side => ({name: name.trim(), forces: readForces(name.trim(), library)})
  const result = await play(new Simulation([sideOf(first), sideOf(second)], numbers, library.findSpell))
  process.stdout.write(options.format === 'json' ? toJson(result) : writeResult(result))
  return exitCodes.done
}

async function libraryOf({book, root, edition}: Options): Promise<Library | undefined> {
  if (book === undefined) return new Library({edition})
  const {readLibrary} = await import('./read-library.js')
  return readLibrary(book, root)
}

async function play(simulation: Simulation): Promise<BattleResult> {
  const progress = startProgress()
  while (!simulation.isOver) {
    progress.step(simulation.playPart())
    await nextTurn()
  }
  progress.stop()
  return simulation.result()
}

function writeResult(result: BattleResult): string {
  const sides = result.sides.map(({name, wins, forces}) => {
    const losses = forces.map(
      (force) => `  ${force.name}${force.formation ? `, in ${force.formation}` : ''}: loses ${describeLosses(force)}`
    )
    return [`${name}: wins ${formatChance(wins, result.fights)}`, ...losses].map(plain).join('\n')
  })
  const notes = [`Length: ${describeRounds(result)}`]
  if (result.draws > 0) notes.push(`Draws: ${describeDraws(result)}`)
  notes.push(`Not counted: ${describeNotCounted(result) || 'nothing.'}`, `${describeMethod(result)}.`)
  return `${sides.join('\n\n')}\n\n${notes.map((note) => hanging(plain(note))).join('\n')}\n`
}
