import {expect, test} from 'vitest'
import {createUnit, formatDice, parseDice, readActions} from '../../src/index.js'
import {homebrew, members, mob, platoon, srd} from './helpers.js'

const action = (actions, wanted) => actions.find(({name}) => name.startsWith(wanted))
const rolls = (damage) => damage.map(({dice}) => formatDice(dice))

test('an attack’s rider is a save of its own', () => {
  const {attack, save} = action(readActions(srd('Assassin')), 'Shortsword')
  expect(rolls(attack.damage)).toEqual(['1d6 + 3'])
  expect(save).toMatchObject({ability: 'con', dc: 15, onSave: 'half', damage: [{dice: parseDice('7d6')}]})
})

test('a metallic dragon’s breaths share their recharge', () => {
  const breaths = readActions(srd('Adult Brass Dragon')).filter(({group}) => group)
  expect(breaths).toMatchObject([
    {name: 'Fire Breath', uses: {recharge: 5}, area: {shape: 'line'}},
    {name: 'Sleep Breath', uses: {recharge: 5}, area: {shape: 'cone'}}
  ])
})

test('a typed attack is taken as data, whatever its prose', () => {
  const attack = {kind: 'melee', toHit: 3, reach: 5, damage: [{dice: parseDice('1d8+1')}]}
  const unit = createUnit(homebrew({actions: [{name: 'Sword', desc: 'It swings.', attack}]}))
  expect(rolls(action(unit.actions, 'Sword').attack.damage)).toEqual(['4d8'])
})

test('a mob rolls half its dice when bloodied, and makes its attacks with any weapon', () => {
  const {actions} = mob('Scout', {multiattack: 2})
  expect(action(actions, 'Multiattack').routines).toEqual([[{count: 2, choices: ['Shortsword', 'Longbow Volley']}]])
  const {attack, bloodied} = action(actions, 'Longbow Volley')
  expect([rolls(attack.damage), rolls(bloodied.attack.damage)]).toEqual([['2d8'], ['1d8']])
})

test('a platoon attacks each target three times, with a typed attack too, and halves them when bloodied', () => {
  const pike = {name: 'Pike', desc: 'Melee Weapon Attack: +3 to hit, reach 10 ft. Hit: 11 (2d10) piercing damage.'}
  const {actions} = platoon('Guard', {overrides: {actions: [pike], rename: {Spear: 'Bill'}}})
  expect(action(actions, 'Multiattack')).toMatchObject({
    targets: 4,
    routines: [[{count: 3, choices: ['Bill', 'Pike']}]]
  })
  expect(action(actions, 'Pike')).toMatchObject({attack: {reach: 10}, bloodied: {halved: true}})
  expect(rolls(action(actions, 'Bill').attack.damage)).toEqual(['3d6 + 3'])
})

test.each(['mob', 'platoon'])('the figures of every %s are those that its block prints', (rules) => {
  const figures = ({name, attack, save, damage, lingering}) => ({name, attack, save, damage, lingering})
  for (const member of members) {
    const unit = createUnit(member, {rules, count: 30})
    const printed = readActions(unit.block)
    const own = unit.actions.filter(({name}) => !Object.values(unit.traits).includes(name))
    expect(own.map(figures), member.name).toEqual(
      own.map(({name, list}) => figures(printed.find((other) => other.name === name && other.list === list)))
    )
  }
})
