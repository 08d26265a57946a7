import fc from 'fast-check'
import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {anyBrew, wordyBrew} from './arbitraries.js'

test('any mix of their markup gives a book or a diagnostic, at a line of the file', async () => {
  await fc.assert(
    fc.asyncProperty(anyBrew, async (source) => {
      const {book} = await load(source)
      for (const {line} of book.diagnostics) expect(line).toBeLessThanOrEqual(source.split('\n').length)
    }),
    {seed: 5, numRuns: 80}
  )
})

test('a well-formed brew builds, with every word and no markup', async () => {
  await fc.assert(
    fc.asyncProperty(wordyBrew, async (source) => {
      const {book, text} = await load(source)
      expect(book.diagnostics.filter(({severity}) => severity === 'error')).toEqual([])
      expect(text.match(/word\d+/g)?.toSorted()).toEqual(source.match(/word\d+/g).toSorted())
      expect(text).not.toMatch(/[{}*\\|<>]|::/)
    }),
    {seed: 5, numRuns: 80}
  )
})
