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
  expect(select('breaths', 'adult red dragon')).toEqual(select('breath'))
})

test.each([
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
