import {expect, test} from 'vitest'
import {createUnit} from '../../src/index.js'
import {allEntries} from '../../src/model/entries.js'
import {homebrew, members, mob, platoon, text} from './helpers.js'

const prose = ({block}, name) => allEntries(block).find((entry) => entry.name.startsWith(name)).desc

// Each mob's PB is 1 above its member's, so the SRD's DC rises by 1.
test.each([
  ['Adult Silver Dragon', 10, 'Wing Attack', 22],
  ['Hezrou', 10, 'Stench', 15],
  ['Chuul', 10, 'Tentacles', 14],
  ['Pit Fiend', 10, 'Fear Aura', 22]
])('a DC rises where others roll it, though the unit is named just before: %s', (name, count, entry, dc) => {
  expect(prose(mob(name, {count}), entry)).toContain(
    `unit must ${name === 'Pit Fiend' ? 'make' : 'succeed on'} a DC ${dc}`
  )
})

test.each([
  ['The soldier must succeed on a DC 12 Wisdom saving throw or flee.', 12],
  ['If the soldier takes fire damage, it must succeed on a DC 12 Wisdom saving throw or flee.', 12],
  ['The banner falls and the soldier must make a DC 12 Wisdom saving throw.', 12],
  ['If the soldier hits a creature, it must succeed on a DC 12 Strength saving throw.', 14],
  ['A creature that can see the soldier must make a DC 12 Wisdom saving throw.', 14],
  ['A creature that touches the soldier makes a DC 12 Constitution saving throw.', 14]
])('only a save of the unit’s own keeps its DC: %s', (desc, dc) => {
  const unit = createUnit(homebrew({traits: [{name: 'Nerves', desc}]}), {overrides: {cr: 9}})
  expect(text(unit, 'Nerves')).toContain(`DC ${dc} `)
})

test('prose that names a renamed entry follows it', () => {
  const dragons = mob('Adult Red Dragon', {overrides: {rename: {'Frightful Presence': 'Dread'}}})
  expect(text(dragons, 'Dread')).toContain("immune to the unit's Dread for")
  const guards = platoon('Guard', {overrides: {rename: {'Unit Resistance': 'Ranks', 'Multi-bodied': 'Many'}}})
  expect(JSON.stringify(guards.block)).not.toMatch(/Unit Resistance|Multi-bodied/)
  expect(guards.block.conditionImmunities).toBe('all (see Many)')
})

test('a rename leaves a longer name and a damage type alone', () => {
  expect(text(platoon('Guard', {overrides: {rename: {Unit: 'Host'}}}), 'Unit Destroyer')).toContain('Unit Resistance')
  const traits = [{name: 'Fire', desc: 'It is immune to Fire damage.'}]
  expect(text(createUnit(homebrew({traits}), {overrides: {rename: {Fire: 'Ash'}}}), 'Ash')).toBe(traits[0].desc)
})

test('a member in a passing state is the unit, and one of its heads is not', () => {
  expect(text(mob('Flesh Golem'), 'Berserk')).toContain('within 60 feet of the berserk unit')
  expect(prose(mob('Chimera'), 'Fire Breath')).toMatch(/^The dragon head exhales/)
})

test('the catalogue’s ranges and articles are regular', () => {
  const slips = members.flatMap(allEntries).filter(({desc}) => /ranged \d|ft\.\/|\ban [2-79]0-|its takes/.test(desc))
  expect(slips).toEqual([])
})

test.each([
  [mob('Boar'), 'Charge', 'an extra 14 (4d6) slashing'],
  [platoon('Hobgoblin'), 'Martial Advantage', 'an extra 21 (6d6) damage'],
  [mob('Hobgoblin', {count: 40}), 'Martial Advantage', 'an extra 56 (16d6) damage'],
  [platoon('Solar'), 'Angelic Weapons', 'an extra 162 (36d8) radiant'],
  [platoon('Solar'), 'Angelic Weapons', 'With its Slaying Longbow, the extra damage is 81 (18d8).'],
  [platoon('Priest'), 'Divine Eminence', 'increases by 10 (3d6) for each level'],
  [platoon('Azer'), 'Heated Body', 'takes 5 (1d10) fire']
])('damage that a trait adds to a hit scales as the attack does, and no other: %#', (unit, name, words) => {
  expect(prose(unit, name)).toContain(words)
})

test('a drain of hit points is scaled as damage', () => {
  expect(text(platoon('Stirge'), 'Blood Drain')).toMatch(/loses 16 \(3d4 \+ 9\) hit points.*drains 30 hit points/s)
  expect(text(mob('Stirge'), 'Blood Drain')).toContain('the loss is 5 (2d4) hit points')
})

test.each([
  ['Duergar', 'Enlarge', 'While enlarged, each member is Large'],
  ['Behir', 'Swallow', 'The unit can have only one creature swallowed'],
  ['Giant Crab', 'Claw', 'Each member has two claws'],
  ['Vampire Spawn', 'Bite', 'equal to the necrotic damage taken. The reduction']
])('a sentence about one %s fits a unit', (name, entry, words) => {
  expect(prose(mob(name), entry)).toContain(words)
})

test.each([
  ['Gnoll Warrior', 'After a kill, the gnoll moves 15 feet.', 'After a kill, the unit moves 15 feet.'],
  ['Warhorse', 'If the horse moved 20 feet, it hits harder.', 'If the unit moved 20 feet, it hits harder.'],
  ['Vampire Familiar', 'If the familiar is near, the vampire can see.', 'If the unit is near, the vampire can see.']
])('a %s may go by a part of its name', (name, desc, expected) => {
  expect(text(createUnit(homebrew({name, traits: [{name: 'Way', desc}]})), 'Way')).toBe(expected)
})
