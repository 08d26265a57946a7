import {expect, test} from 'vitest'
import {srdCreatures} from '../../src/catalogue/srd.js'
import {emptyCreature} from '../../src/model/creature.js'
import {allEntries} from '../../src/model/entries.js'
import {readActions} from '../../src/wording/action/read.js'
import {describeStatBlock} from '../../src/wording/block/describe.js'
import {reword} from '../../src/wording/edition/reword.js'
import {host} from '../support/remark.js'

const drake = (desc, rest = {}) => ({...emptyCreature('Drake'), actions: [{name: 'Bite', desc}], ...rest})
const in2024 = (desc) => reword(drake(desc), 2024).actions[0].desc
const in2014 = (desc) => reword(drake(desc, {wording: 2024}), 2014).actions[0].desc

test.each([
  [
    'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage, and the target is poisoned.',
    'Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage, and the target has the Poisoned condition.'
  ],
  [
    'Ranged Spell Attack: +6 to hit, range 120 ft., one target. Hit: 11 (2d10) fire damage.',
    'Ranged Attack Roll: +6, range 120 ft. Hit: 11 (2d10) Fire damage.'
  ],
  [
    'Each creature in a 30-foot line that is 5 feet wide must make a DC 12 Dexterity saving throw, taking 7 (2d6) acid damage on a failed save, or half as much damage on a successful one.',
    'Dexterity Saving Throw: DC 12, each creature in a 30-foot-long, 5-foot-wide Line. Failure: 7 (2d6) Acid damage. Success: Half damage.'
  ],
  [
    'It has advantage on attack rolls if it has half its hit points or fewer.',
    'It has Advantage on attack rolls if it is Bloodied.'
  ],
  ['It casts spells.\n\n3/day each: *cone of cold*', 'It casts spells.\n\n**3/Day Each:** *Cone of Cold*']
])('%s', (old, modern) => {
  expect(in2024(old)).toBe(modern)
  expect(in2014(modern)).toBe(old)
})

test.each([
  [
    'Each creature within 10 feet must succeed on a DC 19 Dexterity saving throw or take 13 (2d6 + 6) bludgeoning damage and be knocked prone. The drake can then fly up to half its flying speed.',
    'Dexterity Saving Throw: DC 19, each creature within 10 feet. Failure: 13 (2d6 + 6) Bludgeoning damage, and the target has the Prone condition. Failure or Success: The drake can then fly up to half its Fly Speed.'
  ],
  [
    'The target must make a DC 11 Constitution saving throw, taking 9 (2d8) poison damage on a failed save, or half as much damage on a successful one. If this kills it, it rots.',
    'Constitution Saving Throw: DC 11, the target. Failure: 9 (2d8) Poison damage. Success: Half damage. Failure or Success: If this kills it, it rots.'
  ],
  [
    'Melee Weapon Attack: +4 to hit, reach 5 ft., one prone creature. Hit: 1 slashing damage.',
    'Melee Attack Roll: +4, reach 5 ft., one Prone creature. Hit: 1 Slashing damage.'
  ],
  [
    'It casts these.\n\n2nd level (2 slots): hold person, fly (self only)',
    'It casts these.\n\n**Level 2 (2 slots):** Hold Person, Fly (self only)'
  ],
  [
    'Melee Weapon Attack +4 to hit, reach 5ft, one target, Hit: 1 fire damage.',
    'Melee Attack Roll: +4, reach 5ft. Hit: 1 Fire damage.'
  ],
  ['It is restrained and unable to breathe.', 'It is Restrained and unable to breathe.']
])('what a rider applies to is kept: %s', (old, modern) => {
  expect(in2024(old)).toBe(modern)
})

test.each([
  'It takes advantage of a poisoned dagger, and is prone to anger.',
  'The giant fears [fire](https://example.com/fire-damage/reaction) and `hit points`.',
  'If it starts its turn in water, it must succeed on a DC 10 Wisdom saving throw or lose 5 teeth.',
  'See https://example.com/speed and :ref[the ford]{to=#reaction}.',
  'It is *never* fooled by a spell.',
  'If the drake is struck, it must succeed on a DC 12 Wisdom saving throw or flee.'
])('plain English is left alone: %s', (text) => {
  expect(in2024(text)).toBe(text)
})

test('by default an author’s own 2024 text prints as typed', () => {
  const desc = 'Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage.'
  expect(reword(drake(desc), 2014).actions[0].desc).toBe(desc)
})

test.each([
  [2014, 2024],
  [2024, 2014]
])('no creature of %i loses a number or changes a figure in the words of %i', (from, to) => {
  const numbers = (creature) => allEntries(creature).map(({desc}) => desc.replace('D20', '').match(/\d+/g)?.sort())
  const figures = (creature) =>
    readActions(creature).map(({attack, save, area, uses, cost}) => ({attack, dc: save?.dc, area, uses, cost}))
  for (const creature of srdCreatures(from)) {
    const reworded = reword(creature, to)
    expect(numbers(reworded), creature.name).toEqual(numbers(creature))
    expect(figures(reworded), creature.name).toEqual(figures(creature))
    expect(reword(reworded, to), creature.name).toEqual(reworded)
  }
})

test('legendary and lair actions get an opening sentence, unless the author gives one', () => {
  const entries = [{name: 'Stomp', desc: 'The drake stomps.'}]
  const openings = (creature, edition) =>
    describeStatBlock(drake('It bites.', creature), edition).sections.flatMap(({introduction}) => introduction ?? [])
  const bare = {legendaryActions: entries, extraSections: [{title: 'Lair Actions', entries}]}
  expect(openings(bare, 2014)).toEqual([
    expect.stringMatching(/^The drake can take 3 legendary actions/),
    expect.stringMatching(/^On initiative count 20 \(losing ties\), the drake/)
  ])
  expect(openings(bare, 2024)[0]).toMatch(/^Legendary Action Uses: 3\. /)

  const own = [{name: '', desc: 'It acts at dusk.'}, ...entries]
  const given = {
    ...bare,
    legendaryDescription: 'It acts twice.',
    extraSections: [{title: 'Lair Actions', entries: own}]
  }
  expect(openings(given, 2024)).toEqual(['It acts twice.'])
})

test('a unit’s own sentences follow `stat_blocks`', () => {
  const {text} = host('::unit{base=commoner}', {stat_blocks: '2024'})
  expect(text).toContain(
    "Melee Attack Roll: +2, reach 0 ft., one target in the unit's space. Hit: 10 (4d4) Bludgeoning damage, or 5 (2d4) Bludgeoning damage if the unit is Bloodied."
  )
})
