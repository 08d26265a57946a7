import {expect, test} from 'vitest'
import {srdCreatures, srdEffects} from '../../src/catalogue/srd.js'
import {createSrdUnit} from '../../src/catalogue/units.js'
import {allEntries} from '../../src/model/entries.js'
import {readActions} from '../../src/wording/action/read.js'
import {checkAverages} from '../../src/wording/block/arithmetic.js'
import {load} from '../support/book.js'
import {host} from '../support/remark.js'

const creatures = srdCreatures(2024)
const named = (name) => creatures.find((creature) => creature.name === name)
const notice521 =
  'This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.'

test('the 2024 catalogue has the figures of the SRD 5.2.1', () => {
  expect(new Set(creatures.map(({name}) => name)).size).toBe(282)
  expect(named('Goblin Warrior')).toMatchObject({type: 'fey', ac: 15, hp: 10, initiative: 2, cr: 0.25})
  expect(named('Ancient Red Dragon')).toMatchObject({hp: 507, scores: {str: 30, con: 29}, saves: {dex: 7, wis: 9}})
  expect(named('Young White Dragon').saves).toEqual({dex: 3, wis: 3})
  expect(named('Knight').actions[1].desc).toBe(
    'Melee Attack Roll: +5, reach 5 ft. Hit: 10 (2d6 + 3) Slashing damage plus 4 (1d8) Radiant damage.'
  )
  expect(srdEffects(2024).filter(({breath}) => breath)).toHaveLength(73)
})

test('every sentence of it is whole, and gives its figures back', () => {
  const entries = creatures.flatMap(allEntries)
  expect(entries.filter(({desc}) => /[{}[\]]|undefined|^\s*$/.test(desc))).toEqual([])
  expect(entries.flatMap(({desc}) => checkAverages(desc))).toEqual([])
  const actions = creatures.flatMap(readActions)
  expect(actions.filter(({desc, attack}) => desc.includes('Attack Roll:') && !attack)).toEqual([])
  expect(actions.filter(({desc, save}) => desc.includes('Saving Throw:') && !save)).toEqual([])
  expect(actions.filter(({name, routines}) => name === 'Multiattack' && !routines)).toEqual([])
})

test.each(['mob', 'platoon'])('each of its creatures makes a %s', (rules) => {
  for (const member of creatures) expect(createSrdUnit(member, {rules}).block.hp).toBeGreaterThan(member.hp)
})

test('`edition` picks the catalogue and the wording, and each SRD that was used is credited', async () => {
  const modern = await load('---\nedition: 2024\n---\n\n# Army\n\n::creature{base=knight}')
  expect(modern.text).toContain('Immunities Frightened Gear Greatsword, Heavy Crossbow, Plate Armor Senses')
  expect(modern.text).toContain(notice521)
  expect(modern.text).not.toContain('SRD 5.1')

  const mixed = await load('---\nedition: 2024\n---\n\n# Army\n\n::creature{base=orc}\n\n::unit{base=guard}')
  expect(mixed.text).toContain('Greataxe. Melee Attack Roll: +5, reach 5 ft. Hit: 9 (1d12 + 3) Slashing damage.')
  expect(mixed.text).toContain(notice521)
  expect(mixed.text).toContain('SRD 5.1')

  expect((await load('# Army\n\n::unit{base=mage}')).text).not.toContain('SRD 5.2.1')
})

test('a 2014 book finds a 2024 creature, and prints it in its own wording', () => {
  const {text, file} = host('::creature{base="warrior infantry"}')
  expect(text).toContain('Medium or Small humanoid, neutral')
  expect(text).toContain('Melee or Ranged Weapon Attack: +3 to hit, reach 5 ft. or range 20/60 ft., one target.')
  expect(file.data.musterbook.notice.startsWith(notice521)).toBe(true)
})

test('the board offers the spells of the SRD that the book credits, and of no other', async () => {
  const {book, text, page} = await load('# Army\n\n::unit{base="warrior infantry" table=none}')
  expect(text).not.toContain('SRD 5.1')
  expect(page).toContain('Ice Storm')
  expect(book.library.catalogues.notice).not.toContain('SRD 5.1')
})
