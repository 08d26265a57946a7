import {expect, test} from 'vitest'
import {load} from '../support/book.js'

test.each([
  ['::unit{base=gaurd}', 'gaurd', 'guard'],
  ['::unit{base=guard cuont=12}', 'cuont', 'count'],
  ['::unit{base=guard members=12}', 'members', 'count'],
  ['::unit{base=guard rules=platon}', 'platon', 'platoon'],
  ['::unit{base=guard type=platoon}', 'type', 'rules'],
  ['::unit{base=guard effects="web, firebal"}', 'firebal', 'fireball'],
  [':::unit{base=guard}\nrename: {Spaer: Pike}\n:::', 'Spaer', 'Spear'],
  ['::unit[Watch]{base=guard}\n\n::chart{units=Wacth}', 'Wacth', 'Watch'],
  ['::effect[Oil]{shape=cone length=15 damage="2d6 frie"}\n\nText', 'frie', 'fire'],
  ['::untit{base=guard}', 'untit', 'unit'],
  ['# The Ford\n\nSee :ref[The Frod].', 'The Frod', 'The Ford'],
  ['---\ntheme: modren\n---\n\nText', 'modren', 'modern']
])('the fix of %j is data, and mends it', async (source, found, meant) => {
  const {book} = await load(source)
  expect(book.diagnostics.map(({fix}) => fix)).toEqual([{found, meant}])
  expect((await load(source.replace(found, meant))).problems).toEqual([])
})
