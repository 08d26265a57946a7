import {expect, test} from 'vitest'
import {readOpenData} from '../../src/formats/open5e/read.js'
import {emptyCreature, measuredRating, readActions} from '../../src/index.js'
import {hit, part} from './helpers.js'

const attacks = [
  {name: 'Horns', desc: hit('20 piercing damage.')},
  {name: 'Kick', desc: hit('10 bludgeoning damage.')},
  {name: 'Bellow', desc: 'One creature takes 1 thunder damage.'}
]

function beast(list, name, desc) {
  const block = {...emptyCreature('Beast'), hp: 50, actions: attacks}
  return {...block, [list]: [...block[list], {name, desc}]}
}
const read = (list, desc, name = 'Knack') => readActions(beast(list, name, desc)).find((each) => each.name === name)

test.each([
  ['Howl (Recharges: Long Rest)', '', {perDay: 1}],
  ['Howl (Recharges at Dawn)', '', {perDay: 1}],
  ['Howl (2/Week)', '', {perDay: 2}],
  ['Howl (Recharge: 4–6)', '', {recharge: 4}],
  ['Howl', 'It howls. It can’t use this action again until it finishes a long rest.', {perDay: 1}],
  ['Howl', 'It howls. It can’t use this action again until its next turn.', undefined]
])('the limit of %s. %s', (name, desc, uses) => {
  expect(read('actions', desc, name).uses).toEqual(uses)
})

test.each([
  ['Two attacks with its horns.', ['2 Horns']],
  ['It kicks once, bellows once, and makes one horns attack.', ['1 Kick, 1 Bellow, 1 Horns']],
  ['It makes three attacks. Its horns attack can be used only once a turn.', ['1 Horns/Kick, 2 Kick']],
  ['It makes three attacks, but can make only one horns attack.', ['1 Horns/Kick, 2 Kick']],
  ['It uses Bellow, then makes two kick attacks or one horns attack.', ['1 Bellow, 2 Kick', '1 Bellow, 1 Horns']],
  ['It makes three kick attacks. It can replace all three with a use of Bellow.', ['3 Kick', '1 Bellow']],
  ['It makes three kick attacks. It can replace all of them with horns attacks.', ['3 Kick', '3 Horns']],
  ['It attacks with its horns, kick, and bellow.', ['1 Horns, 1 Kick, 1 Bellow']],
  ['It makes two attacks with its horns, kick, or bellow.', ['2 Horns/Kick/Bellow']],
  ['It makes three attacks - one with its horns and two with its kick.', ['1 Horns, 2 Kick']],
  ['It makes one kick attack for each of its four legs.', ['4 Kick']],
  ['It makes two kick attacks. It can use Bellow before or after them.', ['2 Kick, 1 Bellow']],
  ['It makes three Kick attacks. It can replace up to two with Horns attacks.', ['3 Kick', '1 Kick, 2 Horns']],
  [
    'It makes two Kick attacks. It can replace one with a Horns attack or a use of Bellow.',
    ['2 Kick', '1 Kick, 1 Horns', '1 Kick, 1 Bellow']
  ],
  ['It makes two kick attacks. If it rides, its mount can then make one melee attack.', ['2 Kick']],
  ['It makes two kick attacks. While it is riding an elk, the elk can then make one Ram attack.', ['2 Kick']]
])('the Multiattack “%s”', (desc, expected) => {
  const {routines} = read('actions', desc, 'Multiattack')
  const written = routines.map((slots) => slots.map(({count, choices}) => `${count} ${choices.join('/')}`).join(', '))
  expect(written).toEqual(expected)
})

test('the parts that a Multiattack counts may have an adjective', () => {
  const block = beast('actions', 'Multiattack', 'It makes as many kick attacks as it has legs.')
  const traits = [{name: 'Legs', desc: 'It has six hairy legs.'}]
  expect(readActions({...block, traits}).at(-1).routines[0][0].count).toBe(6)
})

test('what follows two hits may be told in a second sentence', () => {
  const desc = 'Three Kicks. If 2+ Kicks hit one foe, it stamps. The foe takes 7 (2d6) thunder damage.'
  expect(read('actions', desc, 'Multiattack').occasional).toEqual([part('2d6', 'thunder')])
})

const scalds = 'One creature must succeed on a DC 12 Dexterity saving throw or take 14 (4d6) fire damage.'

test.each([
  ['actions', `${scalds} It also takes 3 (1d6) ongoing acid damage.`, {lingering: [part('1d6', 'acid')]}],
  [
    'actions',
    'One creature must succeed on a DC 12 Dexterity save or take 3 (1d6) acid damage at the start of each of its turns.',
    {lingering: undefined}
  ],
  [
    'actions',
    hit('5 cold damage. A held target takes 3 (1d6) acid damage at the start of its turn.'),
    {lingering: [part('1d6', 'acid')]}
  ],
  [
    'actions',
    hit('5 cold damage. The target loses 3 (1d6) HP at the start of each of its turns.'),
    {lingering: [part('1d6')]}
  ],
  ['actions', 'One creature takes 1d4 Wisdom damage.', {damage: undefined}],
  ['actions', 'It teleports. If it lands in an occupied space, it takes 7 (2d6) force damage.', {damage: undefined}],
  [
    'actions',
    'The mud within 15 feet of it boils. Each creature in that area takes 7 (2d6) fire damage.',
    {area: {shape: 'emanation', radius: 15}}
  ],
  ['actions', 'A ball with a radius of 10 feet deals 7 (2d6) fire damage.', {area: {shape: 'sphere', radius: 10}}],
  [
    'actions',
    'It runs up to 30 feet in a straight line, passing through its foes. Each takes 7 (2d6) bludgeoning damage.',
    {area: {shape: 'line', length: 30, width: 5}}
  ],
  ['actions', 'One creature impaled on its horns takes 7 (2d6) necrotic damage.', {needs: 'hold'}],
  ['actions', 'The corpse beetle spits, and one creature takes 7 (2d6) acid damage.', {needs: undefined}],
  ['actions', 'Each creature that it leads makes one melee attack.', {routines: undefined}],
  ['legendaryActions', 'The beast uses its bellow.', {routines: [[{count: 1, choices: ['Bellow']}]]}],
  ['bonusActions', 'When it reduces a foe to 0 hit points, it makes a kick attack.', {needs: 'occasion'}],
  ['traits', 'It glows when it attacks with its horns. It can dim the glow as a bonus action.', {role: undefined}],
  ['traits', 'If it leaps at least 10 feet and hits, it deals an extra 3 (1d6) damage.', {needs: 'charge'}],
  ['traits', 'When an allied beast hits with an attack, that deals an extra 3 (1d6) cold damage.', {role: undefined}],
  ['traits', 'As an action, it digs in. Its attacks then deal an extra 3 (1d6) damage.', {needs: 'occasion'}],
  ['traits', 'It reeks. At the start of its turn, enemies within 5 feet take 3 (1d6) acid damage.', {role: 'aura'}],
  ['traits', 'A creature that starts its turn inside the cloud takes 3 (1d6) acid damage.', {role: 'aura'}],
  ['traits', 'It passes creatures, and takes 5 force damage if it ends its turn inside an object.', {role: undefined}],
  [
    'traits',
    'If it takes fire damage, a cloud rises. A creature that starts its turn in it takes 3 (1d6) acid damage.',
    {role: 'aura', needs: 'occasion'}
  ],
  ['traits', 'If the beast dies, each creature within 5 feet takes 2d6 fire damage.', {role: 'death burst'}],
  ['traits', 'It is brittle. When it takes damage, the attacker takes 3 (1d6) cold damage.', {role: 'retaliation'}],
  ['traits', 'As a bonus action, the beast becomes invisible.', {role: 'elusive'}],
  ['traits', 'Advantage on attack rolls vs. a foe that a friendly beast stands by.', {role: 'pack tactics'}],
  ['legendaryActions', 'It makes a melee attack.', {routines: [[{count: 1, choices: ['Horns', 'Kick']}]]}],
  ['bonusActions', 'It attacks a prone foe with its kick.', {routines: [[{count: 1, choices: ['Kick']}]]}],
  ['traits', 'It heals 5 hit points at the beginning of its turn.', {regains: {amount: 5, stoppedBy: []}}],
  ['traits', 'Its attacks deal an extra 1d6 cold damage, already added to each.', {role: 'included'}],
  ['traits', 'When it hits a prone creature, it deals an extra 3 (1d6) damage.', {needs: 'occasion'}],
  ['traits', 'While bloodied, it deals an extra 3 (1d6) damage when it hits.', {needs: 'occasion'}],
  ['traits', 'Whenever a creature hits the beast, that creature takes 3 (1d6) fire damage.', {role: 'retaliation'}],
  ['traits', 'A creature that ends its turn adjacent to it takes 3 (1d6) fire damage.', {role: 'aura'}],
  [
    'traits',
    'It takes 7 (2d6) fire damage if it starts its turn in sunlight, as any creature can see.',
    {role: undefined}
  ],
  ['traits', 'Upon its death, each creature within 5 feet takes 2d6 fire damage.', {role: 'death burst'}],
  ['actions', 'Living creatures within 20 feet take 2d6 cold damage.', {area: {shape: 'emanation', radius: 20}}],
  ['actions', 'Each creature adjacent to it takes 2d6 cold damage.', {area: {shape: 'emanation', radius: 5}}],
  [
    'actions',
    hit(
      '5 cold damage. On a critical hit, the target must make a DC 14 Wisdom save or take 4d6 damage and be stunned.'
    ),
    {save: undefined, conditions: undefined}
  ],
  ['reactions', 'It ducks, increasing the beast’s AC by 2.', {role: 'parry'}]
])('among %s: %s', (list, desc, expected) => {
  const action = read(list, desc)
  for (const [key, value] of Object.entries(expected)) expect(action[key], key).toEqual(value)
})

test.each([
  ['A foe must make a DC 14 Wisdom save if the beast isn’t incapacitated. On a failure, it is charmed.', ['charmed']],
  ['A foe must make a DC 14 Wisdom save or be charmed. The song ends if the beast is incapacitated.', ['charmed']],
  [
    'A foe must make a DC 14 Wisdom save. Until its next turn ends, one that fails is incapacitated.',
    ['incapacitated']
  ],
  ['A foe must make a DC 14 Wisdom save. If it fails by 5 or more, it is stunned. A stunned creature repeats it.', []],
  ['A foe takes 1d6 cold damage and is blinded; a successful DC 14 Wisdom save prevents this.', ['blinded']]
])('the conditions of “%s”', (desc, conditions) => {
  expect(read('actions', desc).save.conditions).toEqual(conditions)
})

test.each(['Every 24 hours', 'After 1d4 days', 'At the end of each long rest'])('“%s” is after the fight', (when) => {
  const rider = `The target must make a DC 12 Constitution save or be cursed. ${when}, it takes 14 (4d6) necrotic damage.`
  expect(read('actions', hit(`5 cold damage. ${rider}`))).toMatchObject({save: {damage: []}, lingering: undefined})
})

test('a rating counts what goes on burning after a save', () => {
  const dealt = (desc) => Number.parseFloat(measuredRating(beast('bonusActions', 'Scald', desc)).working[1].text)
  expect(dealt(`${scalds} It also takes 7 (2d6) ongoing fire damage.`)).toBeGreaterThan(dealt(scalds))
})

test('choices that have lost their line breaks in Open5e are read apart', () => {
  const desc =
    'One of the following:Hot Jet. A 60-foot line deals 4d6 fire damage.Cold Fan. A 15-foot cone deals 2d6 cold.'
  const {changes} = readOpenData({name: 'Beast', actions: [{name: 'Jets (Recharge 6)', desc}]})
  expect(readActions({...emptyCreature('Beast'), actions: changes.actions})).toMatchObject([
    {name: 'Hot Jet', area: {shape: 'line'}, uses: {recharge: 6}},
    {name: 'Cold Fan', area: {shape: 'cone'}, uses: {recharge: 6}}
  ])
})

test.each([
  ['Melee Weapon or Ranged Attack: +4 to hit, reach 5 ft. or range 20/60 ft.', {kind: 'melee or ranged', reach: 5}],
  ['Melee Weapon Attack: +4 to hit, 15 ft.', {kind: 'melee', reach: 15}]
])('the kind and the reach of %s', (opening, attack) => {
  expect(read('actions', `${opening}, one target. Hit: 3 (1d6) piercing damage.`).attack).toMatchObject(attack)
})
