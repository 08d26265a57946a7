import {timeFirstPage} from '../editor.js'
import {command, compare} from '../measure.js'
import {peerJobs} from '../peers.js'
import {browser, fewRounds, inFolder, makeBook, rounds} from '../setting.js'
import {header, milliseconds, row, times} from '../table.js'

/** What the editor, the command and the plugin cost before they are of use. */
export async function startUp(): Promise<void> {
  header('Measure', 'Musterbook', 'Against', 'Ratio')
  const compared = (measure: string, ours: number, other: number, name: string) =>
    row(measure, milliseconds(ours), `${milliseconds(other)}, ${name}`, times(ours / other))

  const {peer} = await compare({peer: (await peerJobs(makeBook(1, true), browser))['md-to-pdf']}, fewRounds)
  compared('The editor’s first page', await timeFirstPage(rounds), peer.seconds, 'md-to-pdf’s build of one chapter')

  const {unit, empty} = await compare({unit: [command, 'unit', 'guard'], empty: ['-e', '']}, 4 * rounds)
  compared('`musterbook unit guard`', unit.seconds, empty.seconds, 'an empty Node process')

  const plugin = (task: string) => ['bench/plugin.mjs', task, inFolder('printed.md')]
  await compare({print: plugin('print')}, 1)
  const {expand, parse} = await compare({expand: plugin('expand'), parse: plugin('parse')}, fewRounds)
  compared(
    'Expanding 1,000 units with the plugin',
    expand.marks.work,
    parse.marks.work,
    'remark parsing them as printed'
  )
}
