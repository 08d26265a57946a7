import {expect, test} from 'vitest'
import * as z from 'zod'
import {creatureShape, toChanges} from '../../src/formats/keys/creature.js'
import {damage} from '../../src/formats/keys/damage.js'
import {effectShape, toEffect} from '../../src/formats/keys/effect.js'
import {validate} from '../../src/input/validate.js'
import {choice, feet, flag, fraction, integer, nameList} from '../../src/input/values.js'

const creature = z.strictObject(creatureShape)
const changes = (data) => toChanges(validate(creature, data).value)
const messages = (schema, data) => validate(schema, data).problems.map(({message}) => message)
const effect = (data) => toEffect('Scorcher', validate(z.strictObject(effectShape), data).value)

test.each([
  [integer(-5, 5000), ['1,000', '+3', '−1', 7], [1000, 3, -1, 7]],
  [feet, ['30 feet', '30\u00a0ft.', '30-foot', 30], [30, 30, 30, 30]],
  [flag, ['', 'Yes', 'no', false], [true, true, false, false]],
  [fraction, ['½', '1/4', 0.5, '10%'], [0.5, 0.25, 0.5, 0.1]],
  [choice(['shield-wall', 2024]), ['Shield Wall', '2024'], ['shield-wall', 2024]],
  [nameList, ['a, Bite (Wolf, Hybrid)', ['c']], [['a', 'Bite (Wolf, Hybrid)'], ['c']]]
])('values are read as people type them (%#)', (schema, typed, meant) => {
  expect(typed.map((value) => schema.parse(value))).toEqual(meant)
})

test('damage has parts, and a slip in a damage type is refused', () => {
  expect(damage.parse('1D8+1 Slashing plus 7 (2d6) fire damage')).toEqual([
    {dice: {count: 1, sides: 8, bonus: 1}, type: 'slashing'},
    {dice: {count: 2, sides: 6, bonus: 0}, type: 'fire'}
  ])
  expect(messages(damage, '2d6 frie')[0]).toContain('Did you mean `fire`?')
})

test('one run reports every problem with its path and its likely fix', () => {
  const {problems} = validate(creature, {xp: '1,5', size: 'Medum', actions: [{nmae: 'a', desc: 'b'}, {damage: '1d4'}]})
  expect(problems.map(({rule, path, message}) => [rule, path.join('.'), message])).toEqual([
    ['unknown-key', 'actions.0.nmae', 'Unknown key `nmae`. Did you mean `name`?'],
    ['invalid-value', 'size', expect.stringContaining('Did you mean `Medium`?')],
    ['invalid-value', 'xp', expect.stringContaining('ambiguous')],
    ['invalid-value', 'actions.1.to_hit', expect.stringContaining('Missing `to_hit`')]
  ])
})

test('keys match whatever their case, but not twice', () => {
  expect(changes({AC: '16 (shield)', 'Hit Dice': '2d6 + -2'})).toEqual({
    ac: 16,
    acClass: 'shield',
    hitDice: {count: 2, sides: 6, bonus: -2}
  })
  expect(messages(creature, {AC: 1, ac: 2})).toEqual(['`ac` is given twice. Keep one of them.'])
})

test('where keys may be foreign, only a near miss is reported', () => {
  const {problems} = validate(
    z.object({theme: z.string().optional()}),
    JSON.parse('{"theem": 1, "tags": 2, "__proto__": 3}')
  )
  expect(problems).toMatchObject([{rule: 'misspelled-key', path: ['theem']}])
})

test('a member’s keys become changes', () => {
  const actions = [{name: 'Sword', to_hit: '+3', damage: '1d8 + 1 slashing'}, ['Shout', 'Loud.']]
  expect(
    changes({
      speed: 30,
      saves: [{Strength: 3}],
      skillsaves: 'sleight of hand +4',
      senses: 'darkvision 60 ft., passive Perception 12',
      cr: '¼',
      actions
    })
  ).toEqual({
    speed: '30 ft.',
    saves: {str: 3},
    skills: {'Sleight of Hand': 4},
    senses: 'darkvision 60 ft.',
    passivePerception: 12,
    cr: 0.25,
    actions: [
      {
        name: 'Sword',
        desc: 'Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 5 (1d8 + 1) slashing damage.',
        attack: {kind: 'melee', toHit: 3, reach: 5, damage: [{dice: {count: 1, sides: 8, bonus: 1}, type: 'slashing'}]}
      },
      {name: 'Shout', desc: 'Loud.'}
    ]
  })
})

test('an effect needs the size that its shape takes', () => {
  expect(effect({shape: 'Line', length: '30 ft.', save: 'Dexterity'})).toMatchObject({
    area: {shape: 'line', length: 30, width: 5},
    save: 'dex'
  })
  expect(() => effect({shape: 'cone'})).toThrow('needs a `length`')
  expect(() => effect({shape: 'cube', radius: 10})).toThrow('takes `side`, not `radius`')
})

test('the JSON Schema tells an editor what each key takes', () => {
  const {properties} = z.toJSONSchema(creature, {io: 'input'})
  expect(properties.size.enum).toContain('Huge')
  expect(properties.actions.items.properties.to_hit).toMatchObject({type: ['integer', 'string'], maximum: 99})
})
