import {expect, test} from 'vitest'
import {Library} from '../../src/catalogue/library.js'
import {effectTitle} from '../../src/rules/index.js'
import {book} from '../charts/book.js'
import {load} from '../support/book.js'

const select = (...names) => new Library({}).selectEffects(names).map(effectTitle)

test.each([
  ['level 9', ['Meteor Swarm', 'Prismatic Wall', 'Storm of Vengeance', 'Weird']],
  ['9th-level Druid spells', ['Storm of Vengeance']],
  ['class:cleric damage=fire', ['Fire Storm', 'Flame Strike']],
  ['wizard cones\u00a0level 1 – 3', ['Burning Hands', 'Color Spray', 'Fear']],
  ['thunder damage', ['Shatter', 'Storm of Vengeance', 'Thunderwave']],
  ['cold wall', ['Prismatic Wall', 'Wall of Ice']],
  ['fire storm', ['Fire Storm']]
])('`%s` selects its effects', (phrase, titles) => {
  expect(select(phrase)).toEqual(titles)
})

test('lists add up, and an effect that two items select comes once', () => {
  expect(select('weird', 'level 9 wizard')).toEqual(['Weird', 'Meteor Swarm', 'Prismatic Wall'])
  expect(select('breaths', 'red dragon wyrmling')).toEqual(select('breath'))
})

const effect = (name, settings = {}) => new Library(settings).selectEffects([name])[0]

test.each(['fireball level 5', 'Fireball (level 5)', 'fireball  at 5th level', '5th-level fireball'])(
  '`%s` upcasts',
  (name) => {
    expect(effect(name)).toMatchObject({name: 'Fireball (level 5)', damage: [{dice: {count: 10, sides: 6}}]})
  }
)

test('a higher slot adds what the spell says: dice of one type or of both, ground, or hit points', () => {
  const dice = (name, settings?) => effect(name, settings).damage.map(({dice}) => `${dice.count}d${dice.sides}`)
  expect(dice('ice storm level 6')).toEqual(['4d8', '4d6'])
  expect(dice('flame strike level 7', {edition: '2024'})).toEqual(['7d6', '7d6'])
  expect(dice('acid splash level 11', {edition: '2024'})).toEqual(['3d6'])
  expect(effect('confusion level 6').area.radius).toBe(20)
  expect(effect('fog cloud level 2').area.radius).toBe(40)
  expect(effect('sleep level 3').cap.pool.count).toBe(9)
  expect(effect('fireball level 3').name).toBe('Fireball')
})

test('a creature gives its areas, and a caster its spells at its own DC', () => {
  expect(select('adult red dragon')).toEqual(['Fire Breath (Adult Red Dragon)'])
  expect(select('magma mephit')).toEqual(['Death Burst (Magma Mephit)', 'Fire Breath (Magma Mephit)'])
  expect(effect('wing attack (adult red dragon)')).toMatchObject({area: {radius: 10}, dc: 22, conditions: ['prone']})
  expect(effect('lightning strike (storm giant)')).toMatchObject({area: {shape: 'sphere', radius: 10}, dc: 17})
  expect(effect('stench (ghast)')).toMatchObject({conditions: ['poisoned'], lasting: true})
  expect(effect('mage', {edition: '2024'})).toMatchObject({name: 'Fireball', dc: 14, damage: [{dice: {count: 9}}]})
  expect(select('tarrasque')).toEqual(['Frightful Presence (Tarrasque)'])
})

test('a group keeps to the book’s edition, and a name may come from the other', () => {
  expect(select('level 4')).not.toContain('Vitriolic Sphere')
  expect(select('vitriolic sphere')).toEqual(['Vitriolic Sphere'])
})

test.each([
  ['effects="fireball level 2"', 'cannot be cast at level 2'],
  ['effects="magic missile"', 'covers no area'],
  ['effects=guard', 'has no action or spell with an area'],
  ['effects=firebal', 'Did you mean `fireball`?'],
  ['effects="wizzard level 3"', 'Did you mean `wizard level 3`?'],
  ['effects="level 12"', 'No effect fits `level 12`.'],
  ['effects="fire wizard ranger"', 'write `fire, wizard, ranger`'],
  ['effects=""', 'The list of effects is empty.'],
  ['effects=constructor', 'Unknown effect `constructor`.'],
  ['units=Milita', 'Did you mean `Militia`?'],
  ['units=""', 'such as `Infantry Platoon`'],
  ['formation=sheild-wall', 'Did you mean `shield-wall`?'],
  ['type=bar', 'Did you mean `bars`?']
])('a chart with %s is one error with advice', async (attribute, advice) => {
  const {problems, messages} = await load(`::chart{${attribute}}\n\n${book}`)
  expect(problems).toEqual([expect.stringMatching(/^1 /)])
  expect(messages).toContain(advice)
})
