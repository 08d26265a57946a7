import {readdirSync} from 'node:fs'
import path from 'node:path'
import {expect, test} from 'vitest'
import {writeWhole} from '../../src/node/write-whole.js'
import {folderWith} from '../support/files.js'

test('a failure names the output that failed, and leaves nothing behind', () => {
  const folder = folderWith({'book.pdf/inside.txt': ''})
  const outputs = ['book.html', 'book.pdf'].map((name) => ({file: path.join(folder, name), content: 'A'}))
  expect(() => writeWhole(outputs)).toThrow(expect.objectContaining({code: 'EISDIR', path: outputs[1].file}))
  expect(readdirSync(folder)).toEqual(['book.pdf'])
})
