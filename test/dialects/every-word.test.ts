import fc from 'fast-check'
import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'
import {mixedBook} from './arbitraries.js'

const browser = useBrowser()
// `WORD_RUNS=5000 npx vitest run test/dialects/every-word` is a longer run.
const runs = Number(process.env.WORD_RUNS ?? 100)
const seed = Number(process.env.WORD_SEED ?? 11)

/** The marker words that are not in some text, and have no diagnostic at their line. */
function lostWords(source, text, {diagnostics}) {
  const reported = new Set(diagnostics.map(({line}) => line))
  const printed = text.toLowerCase().replace(/[\s\u00ad-]/g, '')
  return source
    .split('\n')
    .flatMap((line, index) => (reported.has(index + 1) ? [] : (line.match(/wd\d+q/g) ?? [])))
    .filter((word) => !printed.includes(word))
}

test('every word of any mix is in the HTML, or reported at its line', {timeout: 60_000 + runs * 100}, async () => {
  await fc.assert(
    fc.asyncProperty(mixedBook, async (source) => {
      const {book, text, html} = await load(source)
      const footers = html.match(/data-footer="[^"]*/g) ?? []
      expect(lostWords(source, text + footers, book)).toEqual([])
    }),
    {seed, numRuns: runs}
  )
})

test('every word of any mix is in the PDF, or reported at its line', {timeout: 60_000 + runs * 200}, async () => {
  let printed = 0
  for (const source of fc.sample(mixedBook, {seed, numRuns: Math.ceil(runs / 16)})) {
    const {book} = await load(source)
    if (book.diagnostics.some(({severity}) => severity === 'error')) continue
    const pdf = await browser.print(book)
    expect(lostWords(source, pdf?.text ?? '', book), source).toEqual([])
    printed++
  }
  expect(printed).toBeGreaterThan(runs / 32)
})
