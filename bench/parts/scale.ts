import sharp from 'sharp'
import {compare, peakMemory} from '../measure.js'
import {build, fewRounds, makeBook, write} from '../setting.js'
import {header, row, seconds, times} from '../table.js'

const lines = (count: number, make: (number: number) => string) =>
  Array.from({length: count}, (_, index) => make(index + 1)).join('\n')
const list = (items: number) => write(`list-${items}.md`, `# Roll\n\n${lines(items, (number) => `${number}. A spear`)}`)
const terms = (uses: number) =>
  write(`terms-${uses}.md`, `# Orders\n\n${lines(uses, () => 'Hold the :term[ford].\n')}\n::index{of=terms}`)

/** How the time of a PDF grows with a book that is long in one way. */
export async function scale(): Promise<void> {
  const pairs = {
    'One numbered list of 3,000 and 12,000 items': [list(3000), list(12_000)],
    'One index term used 2,500 and 10,000 times': [terms(2500), terms(10_000)],
    '14 and 140 chapters': [makeBook(14, true), makeBook(140, true)]
  }
  header('Book', 'Small', 'Large', 'Ratio')
  for (const [name, books] of Object.entries(pairs)) {
    const [small, large] = books.map((book) => build(book, '--format', 'pdf'))
    const timings = await compare({small, large}, fewRounds)
    row(
      name,
      seconds(timings.small.seconds),
      seconds(timings.large.seconds),
      times(timings.large.seconds / timings.small.seconds)
    )
  }
}

/** Both editions of one chapter with 100 photographs of six megapixels, each of another hue. */
export async function photographs(): Promise<void> {
  // Enlarged noise packs about as well as a photograph does.
  const noise = {type: 'gaussian', mean: 128, sigma: 40} as const
  const grain = await sharp({create: {width: 500, height: 333, channels: 3, background: 'gray', noise}})
    .png()
    .toBuffer()
  for (let number = 1; number <= 100; number++) {
    write(
      `${number}.jpg`,
      await sharp(grain)
        .modulate({hue: 3 * number})
        .resize(3000, 2000)
        .jpeg()
        .toBuffer()
    )
  }
  const job = build(write('photographs.md', `# Album\n\n${lines(100, (number) => `![](${number}.jpg)\n`)}`))
  const {album} = await compare({album: job}, 1)
  header('Book', 'Time', 'Peak memory')
  row('100 photographs', seconds(album.seconds), `${await peakMemory(job)} MB`)
}
