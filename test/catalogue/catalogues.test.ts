import {expect, test, vi} from 'vitest'
import {Catalogues} from '../../src/catalogue/catalogues.js'
import {emptyCreature} from '../../src/index.js'

function catalogue(notice, ...names) {
  const creatures = names.map((name) => ({...emptyCreature(name), type: notice}))
  return {notice, creatures: vi.fn(() => creatures), effects: () => []}
}

test('a name comes from the first catalogue that has it, and only what is taken is credited', () => {
  const [first, second] = [catalogue('First.', 'Guard'), catalogue('Second.', 'Guard', 'Will-o’-Wisp')]
  const catalogues = new Catalogues([first, second])
  expect(catalogues.creature('GUARD').type).toBe('First.')
  expect(second.creatures).not.toHaveBeenCalled()
  expect(catalogues.all('creatures').map(({type}) => type)).toEqual(['First.', 'Second.'])
  expect(catalogues.has('creatures', 'will o wisp')).toBe(true)
  expect(catalogues.notice).toBe('First.')
  catalogues.creature('will o wisp')
  expect(catalogues.notice).toBe('First. Second.')
})
