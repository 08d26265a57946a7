import {timeKeys} from '../editor.js'
import {compare} from '../measure.js'
import {peerJobs} from '../peers.js'
import {timePreview} from '../preview.js'
import {browser, fewRounds, makeBook, rounds} from '../setting.js'
import {header, milliseconds, row, seconds, times} from '../table.js'

/** From a save or a key to the page, in books of 140 and 560 computed units. */
export async function typing(): Promise<void> {
  const {peer} = await compare({peer: (await peerJobs(makeBook(14, true), browser))['md-to-pdf']}, fewRounds)
  const [usual, long] = [makeBook(14, false), makeBook(56, false)]
  const compared = (measure: string, atUsual: number, atLong = Number.NaN) =>
    row(
      measure,
      milliseconds(atUsual),
      `1/${Math.round(peer.seconds / atUsual)}`,
      milliseconds(atLong),
      times(atLong / atUsual)
    )
  header('From an edit', '14 chapters', `Of md-to-pdf’s ${seconds(peer.seconds)}`, '56 chapters', 'Against 14')

  const saves = [await timePreview(usual, rounds), await timePreview(long, rounds)]
  for (const [edit, {shown, settled}] of saves[0]) {
    compared(`\`serve\`, ${edit}: on its page`, shown, saves[1].get(edit)?.shown)
    compared(`\`serve\`, ${edit}: the pages are final`, settled, saves[1].get(edit)?.settled)
  }
  const keys = [await timeKeys(usual, rounds), await timeKeys(long, rounds)]
  for (const [key, {text, page}] of keys[0]) {
    compared(`Editor, ${key}: in the text`, text, keys[1].get(key)?.text)
    compared(`Editor, ${key}: on its page`, page, keys[1].get(key)?.page)
  }
}
