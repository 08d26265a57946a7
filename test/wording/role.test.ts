import {expect, test} from 'vitest'
import {emptyCreature, parseDice, readActions, srdCreatures} from '../../src/index.js'

const read = (list, desc) => readActions({...emptyCreature('Beast'), [list]: [{name: 'Knack', desc}]})[0]
const fromSrd = (creature, entry) =>
  readActions(srdCreatures().find(({name}) => name === creature)).find(({name}) => name.startsWith(entry))

test.each([
  ['Wolf', 'Pack Tactics', {role: 'pack tactics'}],
  ['Troll', 'Regeneration', {role: 'regeneration', regains: {amount: 10, stoppedBy: ['acid', 'fire']}}],
  ['Hobgoblin', 'Martial Advantage', {role: 'extra damage', needs: 'ally'}],
  ['Centaur', 'Charge', {role: 'extra damage', needs: 'charge', approach: 30}],
  ['Bugbear', 'Brute', {role: 'included'}],
  ['Warhorse', 'Trampling Charge', {role: 'extra attack', needs: 'charge'}],
  ['Balor', 'Fire Aura', {role: 'aura'}],
  ['Balor', 'Death Throes', {role: 'death burst'}],
  ['Azer', 'Heated Body', {role: 'retaliation'}],
  ['Behir', 'Swallow', {needs: 'hold'}],
  ['Elephant', 'Stomp', {needs: 'prone'}],
  ['Fire Elemental', 'Touch', {lingering: [{dice: parseDice('1d10'), type: 'fire'}]}]
])('%s: %s', (creature, entry, expected) => {
  expect(fromSrd(creature, entry)).toMatchObject(expected)
})

test('damage that a creature takes itself has no role', () => {
  expect(fromSrd('Ghost', 'Incorporeal Movement').role).toBeUndefined()
})

test.each([
  'Melee Attack Roll: +4 (with Advantage if the target is Grappled), reach 5 ft. Hit: 9 (2d6 + 2) Slashing damage.',
  'Each creature within 10 feet that isn’t charmed must succeed on a DC 12 Wisdom saving throw or take 7 (2d6) psychic damage.'
])('“%s” needs nothing of its target', (desc) => {
  expect(read('actions', desc).needs).toBeUndefined()
})

test('a halved speed is not halved damage', () => {
  const desc =
    'One creature must succeed on a DC 12 Constitution saving throw or take 7 (2d6) cold damage, and its speed is halved.'
  expect(read('actions', desc).save.onSave).toBe('none')
})

test('a bloodied target does not weaken its attacker', () => {
  const desc =
    'Melee Attack Roll: +4, reach 5 ft. Hit: 4 (1d4 + 2) Piercing damage, or 6 (1d8 + 2) Piercing damage if the target is Bloodied.'
  expect(read('actions', desc).bloodied).toBeUndefined()
})

test('an action in shorthand is read', () => {
  expect(
    read('actions', "Howls in a 30' cone. Each creature in area: 17 (5d6) thunder (DC 16 Dex half).")
  ).toMatchObject({
    area: {shape: 'cone', length: 30},
    save: {ability: 'dex', dc: 16, onSave: 'half', damage: [{dice: parseDice('5d6'), type: 'thunder'}]}
  })
})
