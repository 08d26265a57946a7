import {expect, test} from 'vitest'
import {emptyCreature, measuredRating, readActions} from '../../src/index.js'
import {changeDamageRolls} from '../../src/wording/action/damage-rolls.js'
import {readDefenses} from '../../src/wording/unit/defenses.js'
import {hit, part} from './helpers.js'

const horns = {name: 'Horns', desc: hit('20 piercing damage.')}
const kick = {name: 'Kick', desc: hit('10 bludgeoning damage.')}
const kicks = [[{count: 1, choices: ['Kick']}]]

function beast(list, ...entries) {
  const block = {...emptyCreature('Beast'), hp: 50, actions: [horns, kick]}
  return {...block, [list]: [...block[list], ...entries.map(([name, desc]) => ({name, desc}))]}
}
const read = (list, desc, name = 'Knack') => readActions(beast(list, [name, desc])).find((each) => each.name === name)
const damageOf = (block) => measuredRating(block).working[1].text

test.each([
  [
    'traits',
    'If it moves 20 feet and hits with a horns attack, it can make one kick attack as a bonus action.',
    {role: 'extra attack', needs: 'charge', routines: kicks}
  ],
  ['traits', 'While it is bloodied, it can use its kick as a bonus action.', {needs: 'occasion', routines: kicks}],
  ['traits', 'Each ally that sees it can make one melee attack as a bonus action.', {role: undefined}],
  ['reactions', 'When a foe makes a melee attack against it, it makes a kick attack.', {routines: kicks}],
  ['reactions', 'When a foe makes a melee attack against it, it steps away.', {routines: undefined}],
  ['bonusActions', 'It commands a shoe to make one Kick attack.', {routines: undefined}],
  ['traits', 'Advantage on attacks vs. a foe that an ally stands by.', {role: 'pack tactics'}],
  ['traits', 'Once a day, a mortal wound leaves it reduced to 1 hp.', {role: 'last stand'}],
  ['legendaryActions', 'Uses Kick.', {routines: kicks}],
  ['traits', 'When it hits an undead, the target takes an extra 2d8 radiant damage.', {needs: 'occasion'}],
  ['traits', 'The beast takes an extra 1d6 damage from any attack with silver.', {role: undefined}],
  ['traits', 'Its attacks deal an extra 1d6 fire damage, which is included below.', {role: 'included'}],
  ['traits', 'Creatures who strike it take 4 (1d8) acid damage.', {role: 'retaliation'}],
  ['traits', 'When the beast takes damage, each creature within 5 feet takes 1d6 acid damage.', {role: 'retaliation'}],
  ['traits', 'When a beast dies, each creature within 5 feet takes 2d6 fire damage.', {role: 'death burst'}],
  [
    'actions',
    'It bursts when it is destroyed. Each creature within 5 feet takes 2d6 fire damage.',
    {role: 'death burst'}
  ],
  ['actions', 'As a bonus action, it scalds one creature, which takes 2d6 fire damage.', {role: 'bonus action'}],
  ['traits', 'Its friends have advantage on attack rolls.', {role: undefined}],
  ['traits', 'While in darkness, the beast is invisible.', {role: 'elusive'}],
  ['traits', 'Attacks made against it at night have disadvantage.', {role: 'elusive'}],
  ['traits', 'Choose to succeed on a failed save.', {role: 'legendary resistance'}],
  ['reactions', 'It raises its AC by 3 against one attack.', {role: 'parry'}],
  ['actions', hit('8 (1d8 + 4) piercing damage.', 'one incapacitated creature'), {needs: 'helpless'}],
  ['actions', 'Melee Attack: +5 to hit, 5 ft., 7 (2d6) slashing damage and target is grappled.', {needs: undefined}],
  ['actions', 'Each undead within 30 feet takes 14 (4d6) radiant damage.', {needs: 'occasion'}],
  [
    'actions',
    hit('7 (2d6) cold damage. After a charge, it deals an extra 4 (1d8) cold damage.'),
    {occasional: [part('1d8', 'cold')]}
  ],
  [
    'actions',
    'A bolt 5 feet wide and 60 feet long deals 14 (4d6) fire damage.',
    {area: {shape: 'line', length: 60, width: 5}}
  ],
  [
    'actions',
    'It stamps. Creatures within 10 feet take 7 (2d6) thunder damage.',
    {area: {shape: 'emanation', radius: 10}}
  ],
  ['legendaryActions', 'One Kick attack.', {routines: kicks}],
  ['traits', 'Gains 4 hp at start of its turn.', {regains: {amount: 4, stoppedBy: []}}],
  ['actions', 'The beast turns invisible until it attacks.', {role: 'elusive'}],
  ['actions', hit('7 (2d6) acid damage.', 'up to two creatures in its space'), {targets: 2}],
  [
    'actions',
    hit('7 (2d6) acid damage. It also takes 3 (1d6) ongoing fire damage.'),
    {lingering: [part('1d6', 'fire')]}
  ],
  ['actions', 'It chooses three creatures that it sees. Each takes 7 (2d6) psychic damage.', {targets: 3}]
])('among %s: %s', (list, desc, expected) => {
  const action = read(list, desc)
  for (const [key, value] of Object.entries(expected)) expect(action[key], key).toEqual(value)
})

test('damage on a hit that a save halves belongs to the save', () => {
  const desc = hit('7 (2d6) piercing damage plus 14 (4d6) poison damage, or half with a successful DC 12 Con save.')
  expect(read('actions', desc)).toMatchObject({
    attack: {damage: [part('2d6', 'piercing')]},
    save: {damage: [part('4d6', 'poison')], onSave: 'half'}
  })
})

test.each([
  ['It must make a Wisdom saving throw (DC 14) or be stunned.', ['stunned']],
  ['One creature is frightened (DC 14 Wis negates).', ['frightened']],
  ['It must make a DC 14 Wisdom save or take 1d6 poison damage. If this reduces it to 0 hp, it is paralyzed.', []],
  ['It must make a DC 14 Wisdom save or be charmed. If it fails by 5 or more, it is stunned.', ['charmed']],
  ['It must make a DC 14 Wisdom save or be poisoned. One that is immune to being charmed is safe.', ['poisoned']]
])('the save of “%s”', (desc, conditions) => {
  expect(read('actions', desc).save).toMatchObject({ability: 'wis', dc: 14, conditions})
})

test('a roll that a hit adds on a condition is no part of every hit', () => {
  const desc = hit('5 (1d6 + 2) slashing damage, plus 2 (1d4) slashing damage if the attack roll had advantage.')
  expect(read('actions', desc)).toMatchObject({
    attack: {damage: [part('1d6 + 2', 'slashing')]},
    occasional: [part('1d4', 'slashing')]
  })
})

test('a swarm’s lesser hit keeps what both hits share', () => {
  const desc = hit(
    '9 (2d8) piercing damage, or 4 (1d8) piercing damage if it has half its hp or fewer, plus 7 (2d6) poison damage.'
  )
  expect(read('actions', desc).bloodied.attack.damage).toEqual([part('1d8', 'piercing'), part('2d6', 'poison')])
})

test.each([
  ['Hit: (1d8 + 4) 8 slashing damage', 'Hit: 13 (2d8 + 4) slashing damage'],
  ['It takes thunder damage equal to 3d10 + 2.', 'It takes thunder damage equal to 35 (6d10 + 2).']
])('the dice of “%s” can be doubled', (text, expected) => {
  expect(changeDamageRolls(text, (dice) => ({...dice, count: 2 * dice.count}))).toBe(expected)
})

test.each([
  ['1d8 + 1d4 fire damage.', [part('1d8', 'fire'), part('1d4', 'fire')]],
  ['2 (1 + 1) fire damage.', [part('2', 'fire')]]
])('a hit for %s', (damage, expected) => {
  expect(read('actions', hit(damage)).attack.damage).toEqual(expected)
})

test('choices under one action share its uses, and a Multiattack may take any', () => {
  const rays =
    'It shoots one of the following rays.\n\n**1. Dim Ray.** One creature takes 1d6 cold damage.\n\n**2. Hot Ray.** One creature takes 4d6 fire damage.'
  const block = beast('actions', ['Rays (2/Day)', rays], ['Multiattack', 'It uses Rays and makes one kick attack.'])
  expect(readActions(block).slice(2)).toMatchObject([
    {name: 'Dim Ray', group: 'Rays (2/Day)', uses: {perDay: 2}},
    {name: 'Hot Ray', damage: [part('4d6', 'fire')]},
    {routines: [[{choices: ['Dim Ray', 'Hot Ray']}, {choices: ['Kick']}]]}
  ])
})

test.each([
  ['reactions', 'Spite', 'When it is missed, it makes a kick attack.', /Kick/],
  [
    'actions',
    'Multiattack',
    'It makes two horns attacks. If both hit, the target takes 2d6 fire damage.',
    /Multiattack/
  ],
  ['traits', 'Spellcasting', 'It casts these spells (DC 13).\n\n3rd (2 slots): fireball', /Fireball/],
  ['traits', 'Spellcasting', 'It casts these spells (DC 13). 3/day ea:fireball', /Fireball/],
  ['traits', 'Spellcasting', 'It casts these spells (DC 13).\n3/day: light\n fireball', /Fireball/],
  ['traits', 'Spark', 'As a bonus action, it can cast magic missile.', /Horns 20, Magic Missile/]
])('a rating counts, among %s, %s: %s', (list, name, desc, expected) => {
  expect(damageOf(beast(list, [name, desc]))).toMatch(expected)
})

test('a burst among the actions happens once', () => {
  const burst = ['Burst', 'It bursts when it dies, and one creature takes 90 fire damage.']
  expect(damageOf(beast('actions', burst))).toMatch(/Horns 20, Burst 30\)/)
})

test('a spell that is written out as an action keeps the limit of its list', () => {
  const written = ['Fireball (3rd-Level; V, S)', 'One creature takes 28 (8d6) fire damage.']
  const traits = [{name: 'Spellcasting', desc: 'It casts these spells (DC 13). 1/day: fireball'}]
  expect(damageOf({...beast('actions', written), traits})).toBe(damageOf({...beast('actions'), traits}))
})

test('legendary actions may give their number as an entry, and a cost as a bare figure', () => {
  const opening = (count) => [`It can take ${count} legendary actions`, 'One at a time.']
  const once = beast('legendaryActions', opening(1), ['Lash', 'It makes a kick attack.'])
  const costly = beast('legendaryActions', opening(3), ['Lash (2)', 'It makes a kick attack.'])
  const thrice = beast('legendaryActions', opening(3), ['Lash', 'It makes a kick attack.'])
  expect(damageOf(once)).toBe(damageOf(costly))
  expect(damageOf(once)).not.toBe(damageOf(thrice))
})

test.each([
  ['Uses Horns if available. Then two Kick attacks.', 40],
  ['The beast makes two kick attacks. One of these can be replaced with a horns attack.', 30],
  ['The beast attacks once with each of its weapons.', 30],
  ['The beast makes a number of kick attacks equal to the number of legs it has left.', 60],
  ['The beast makes one horns attack or throws sparks three times.', 45],
  ['It kicks once and attacks once with its horns.', 30]
])('the Multiattack "%s" deals %i', (desc, damage) => {
  const block = beast('actions', ['Throw Spark', hit('15 fire damage.')], ['Multiattack', desc])
  const actions = block.actions.filter(({name}) => name !== 'Throw Spark' || desc.includes('sparks'))
  const traits = [{name: 'Legs', desc: 'It has six legs.'}]
  expect(damageOf({...block, actions, traits})).toMatch(new RegExp(`^${damage} over`))
})

test('burning counts once a round, however many hits set it', () => {
  const torch = hit('10 fire damage. The target takes 10 fire damage at the start of each of its turns.')
  const dealt = (count) =>
    Number.parseFloat(damageOf(beast('actions', ['Torch', torch], ['Multiattack', `It makes ${count} torch attacks.`])))
  expect(dealt('three') - dealt('two')).toBeCloseTo(10)
})

test('choices that follow their opening as entries share its uses', () => {
  const opening = ['Song (1/Day)', 'It sings one of the following songs:']
  const dirge = ['Dirge', 'One creature must succeed on a DC 12 Wisdom saving throw or take 90 psychic damage.']
  expect(damageOf(beast('actions', opening, dirge))).toContain('Dirge 30')
})

test('what it can do only while hurt waits for that', () => {
  expect(read('bonusActions', hit('5 fire damage.'), 'Lash (While Bloodied)').needs).toBe('occasion')
})

test('a spell list needs no commas', () => {
  const block = beast('actions', ['Spellcasting', 'Int (DC 15): At will: fog cloud cone of cold tongues'])
  expect(damageOf(block)).toContain('Cone of Cold')
})

test('a line of defenses may name the trait that lists them', () => {
  const desc = 'It is resistant to cold and fire damage. In addition, it is immune to acid damage.'
  const block = {...beast('traits', ['Thick Hide', desc]), damageResistances: 'thunder, Thick Hide'}
  expect(readDefenses({...block, damageImmunities: 'Thick Hide'})).toMatchObject({
    resistances: ['thunder', 'cold', 'fire'],
    immunities: ['acid']
  })
})

test.each([
  'The beast makes three attacks; one with its horns and two with its kick.',
  'The beast makes three attacks. One with its horns and two with its kick.',
  'The beast makes three melee attacks, but can use its horns only once.',
  'The beast makes three attacks, no more than one of which can be with its horns.',
  'The beast makes three kick attacks. It can substitute its horns for one kick attack.',
  'The beast makes three kick attacks, one of which can be replaced by its horns.',
  'The beast makes three kick attacks, and can replace one with its horns.',
  'The beast makes one horns attack and two hoof attacks.'
])('"%s" is one gore and two kicks', (desc) => {
  expect(damageOf(beast('actions', ['Multiattack', desc]))).toMatch(/^40 over/)
})

test.each([
  '3 (1d6) fire damage, 3 (1d6) cold damage, and 7 (2d6) acid damage.',
  '7 (2d6) fire damage plus an additional 7 (2d6) cold damage.',
  '14 (2d6 + 1d4 + 1d8) fire damage.'
])('a hit of "%s" deals 14', (damage) => {
  expect(damageOf({...emptyCreature('Beast'), actions: [{name: 'Maul', desc: hit(damage)}]})).toMatch(/^14 over/)
})

test.each([
  ['The beast then dies.', 'death burst'],
  ['It bursts, destroying itself.', 'death burst'],
  ['The target then dies if it has no hit points left.', undefined]
])('an action that destroys its user comes once: %s', (ending, role) => {
  expect(read('actions', `Each creature within 10 feet takes 7 (2d6) fire damage. ${ending}`).role).toBe(role)
})

test('damage by the hour, and a condition that needs a bad failure, are no part of a hit', () => {
  const rider = 'The target must make a DC 12 Constitution saving throw or be poisoned.'
  const later = 'It takes 3 (1d6) acid damage every 2 hours. A creature that fails by 5 or more is also stunned.'
  const {save} = read('actions', hit(`5 piercing damage. ${rider} ${later}`))
  expect(save).toMatchObject({damage: [], conditions: ['poisoned']})
})

test('those that a bolt leaps on to are not targets of its first damage', () => {
  const desc = 'One creature takes 35 (10d6) fire damage. Sparks fly to up to four creatures, for 1d6 fire damage.'
  expect(read('actions', desc).targets).toBeUndefined()
})

test.each([
  'When a foe attacks the beast, the beast imposes disadvantage on that attack.',
  'When an attack hits the beast, it halves the damage.'
])('a reaction that blunts an attack is a parry: %s', (desc) => {
  expect(read('reactions', desc).role).toBe('parry')
})

test('a net is no reason to fight from the air', () => {
  const net = ['Net', 'Ranged Weapon Attack: +5 to hit, range 5/15 ft., one target. Hit: The target is restrained.']
  const flier = {...beast('actions', net), speed: 'fly 30 ft.'}
  expect(measuredRating(flier).working[2].text).not.toContain('flight')
})

test.each([
  ['11 (2d8 + 2) piercing damage, or 20 (4d8 + 2) piercing damage if the target is prone.', [part('2d8', 'piercing')]],
  ['5 (1d6 + 2) piercing damage or 9 (2d6 + 2) piercing damage while enlarged.', [part('1d6', 'piercing')]],
  [
    '3 (1d6) piercing damage, or 3 (1d6) piercing damage plus 5 (2d4) fire damage against a plant.',
    [part('2d4', 'fire')]
  ],
  ['3 (1d6) slashing damage, or 7 (2d6) slashing damage if used with two hands.', undefined],
  ['14 (4d6) piercing damage, or 7 (2d6) piercing damage if the swarm is bloodied.', undefined]
])('a larger hit adds its further dice at times: %s', (damage, expected) => {
  expect(read('actions', hit(damage)).occasional).toEqual(expected)
})
