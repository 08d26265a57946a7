import {expect, test} from 'vitest'
import {createUnit, readAttack, srdCreatures} from '../../src/index.js'

const named = (name) => srdCreatures().find((creature) => creature.name === name)
const legendary = (unit) => unit.block.legendaryActions.map(({name, desc}) => `${name}. ${desc}`).join('\n')

test.each(['mob', 'platoon'])('a %s’s legendary actions speak of the unit, and keep one member’s damage', (rules) => {
  const unit = createUnit(named('Adult Red Dragon'), {rules, count: 5})
  expect(legendary(unit)).toContain('The unit makes a tail attack.')
  expect(legendary(unit)).toContain('15 (2d6 + 8) bludgeoning')
  expect(`${unit.block.legendaryDescription} ${legendary(unit)}`).not.toContain('dragon')
})

test.each([
  ['Adult Red Dragon', {Tail: 'Sweep'}, 'Sweep Attack. The unit makes a sweep attack'],
  ['Vampire', {Bite: 'Drain'}, 'makes one drain attack'],
  ['Vampire', {'Unarmed Strike': 'Rake'}, 'makes one rake'],
  ['Lich', {'Paralyzing Touch': 'Grasp'}, 'uses its Grasp'],
  ['Kraken', {Fling: 'Hurl'}, 'uses its Hurl'],
  ['Unicorn', {Hooves: 'Kick'}, 'attack with its kick'],
  ['Tarrasque', {Claw: 'Rend'}, 'one rend attack or tail attack'],
  ['Mummy Lord', {'Dreadful Glare': 'Stare'}, 'uses its Stare']
])('a rename follows into the legendary actions of a mob of %s', (name, rename, words) => {
  expect(legendary(createUnit(named(name), {overrides: {rename}}))).toContain(words)
})

test('spaces typed twice change neither an attack nor the unit made from it', () => {
  const guard = named('Guard')
  const actions = guard.actions.map(({name, desc}) => ({name, desc: desc.replaceAll(' ', '  ')}))
  expect(readAttack(actions[0].desc)).toMatchObject({
    toHit: 3,
    reach: 5,
    damage: [{dice: {count: 1, sides: 6, bonus: 1}}]
  })
  for (const rules of ['mob', 'platoon'])
    expect(createUnit({...guard, actions}, {rules}).block).toEqual(createUnit(guard, {rules}).block)
})
