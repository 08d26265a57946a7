import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {call} from '../support/command.js'

const list = async (...words) =>
  (await call(['list', ...words])).stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(/ {2,}/))

test('it finds names whatever their case, by any words of their line', async () => {
  expect(await list('creatures')).toHaveLength(317)
  expect(await list('creatures', 'goblin', 'boss', '--edition', '2024')).toEqual([['Goblin Boss', 'CR 1', 'Small fey']])
  expect(await list('Creatures', 'RED', 'adult')).toEqual([['Adult Red Dragon', 'CR 17', 'Huge dragon']])
  expect(await list('effects', 'fireball')).toContainEqual([
    'Fireball',
    '20-ft. sphere',
    '8d6 fire',
    'level 3',
    'sorcerer, wizard'
  ])
  expect((await list('themes')).map(([name]) => name)).toEqual(['classic', 'modern', 'ink'])
})

test('a book can use every effect by its listed name', async () => {
  const names = (await list('effects')).map(([name]) => name)
  expect((await load(`:::unit{base=guard}\neffects: ${JSON.stringify(names)}\n:::`)).problems).toEqual([])
})

test('a slip gets a suggestion', async () => {
  expect((await call(['list', 'creatures', 'gaurd'])).stderr).toContain('Did you mean `guard`?')
  expect(await call(['list', 'efects'])).toMatchObject({code: 2, stderr: expect.stringContaining('`effects`?')})
})
