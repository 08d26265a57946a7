import {expect, test} from 'vitest'
import {formatDice} from '../../src/model/dice.js'
import {formatDamage} from '../../src/wording/action/damage-rolls.js'
import {readSpellText} from '../../src/wording/spell/entry.js'
import {load} from '../support/book.js'
import {host} from '../support/remark.js'

const entry = (options, text = 'It burns.') => `:::spell[Ashfall]{${options}}\n${text}\n:::\n\n`
const burst =
  'Each creature in a 15-foot-radius sphere must make a Constitution saving throw. It takes 5d8 fire damage on a failed save, or half as much on a success.\n\n***At Higher Levels.*** The damage increases by 1d8 for each slot level above 3rd.'
const effectsOf = async (markdown, ...names) =>
  (await load(markdown)).book.library.selectEffects(names.length > 0 ? names : undefined)

test('an entry that gives an area is an effect, from its text or from its options', async () => {
  const expected = [{area: {shape: 'sphere', radius: 15}, save: 'con', damage: [{dice: {count: 7}, type: 'fire'}]}]
  const typed = entry('level=3 shape=sphere radius=15 save=con damage="5d8 fire" higher=1d8')
  expect(await effectsOf(typed, 'ashfall level 5')).toMatchObject(expected)
  expect(await effectsOf(entry('level=3', burst), 'ashfall level 5')).toMatchObject(expected)
  expect((await effectsOf(entry('level=3', burst))).at(-1).name).toBe('Ashfall')
  expect((await effectsOf(entry('level=3 classes="Bard and Wizard"', burst), 'bard fire'))[0].name).toBe('Ashfall')
})

test('an option takes the place of the text, and an `effect` of the whole entry', async () => {
  const [retyped] = await effectsOf(entry('level=3 damage="2d6 cold"', burst), 'ashfall')
  expect([retyped.area.radius, formatDamage(retyped.damage)]).toEqual([15, '7 (2d6) cold'])
  const both = await effectsOf(`${entry('level=3', burst)}::effect[Ashfall]{shape=cone length=30 damage="1d6 fire"}`)
  expect(both.filter(({name}) => name === 'Ashfall')).toMatchObject([{area: {shape: 'cone'}}])
})

test('of two entries with one name, the first counts', async () => {
  const effects = await effectsOf(entry('level=3', burst) + entry('level=4', burst))
  expect(effects.filter(({name}) => name === 'Ashfall')).toMatchObject([{level: 3}])
})

test('the book’s casters use it', () => {
  const caster = `:::creature[Adept]{base=commoner hidden}
traits:
  - name: Spellcasting
    desc: "It casts these (spell save DC 13). 2/day: ashfall"
:::

::unit{base=adept}`
  expect(host(entry('level=3 range="90 feet"', burst) + caster).text).toMatch(
    /Ashfall \(2\/Day\)\..*within 90 feet.*DC 13 Constitution saving throw, taking 90 \(20d8\) fire damage/
  )
})

test('a size with no shape is an error at the entry, and the entry still prints', () => {
  const {problems, text} = host(entry('radius=20'))
  expect(problems).toEqual(['1 invalid-value'])
  expect(text).toContain('It burns.')
})

test.each([
  ['It sheds bright light in a 20-foot radius. Each creature there is glad.', '', undefined, ''],
  ['You make an image no larger than a 15-foot cube.', '', undefined, ''],
  [
    'Each creature in it must succeed on a Dexterity save or take 3d8 fire damage.',
    'Self (30-foot line)',
    'line',
    '3d8 fire'
  ],
  ['You raise a wall up to 40 feet long. Each creature in it takes 2d6 cold damage.', '', 'wall', '2d6 cold'],
  [
    'Each creature within 10 feet of you must make a Wisdom saving throw or take 2d8 radiant damage (by day) or 2d8 necrotic damage (by night).',
    '',
    'emanation',
    '2d8 radiant'
  ]
])('%s', (prose, range, shape, damage) => {
  const figures = readSpellText(prose, range)
  expect([figures.area?.shape, formatDamage(figures.damage, formatDice)]).toEqual([shape, damage])
})

test('damage that cannot be read is marked so, and is not taken for none', () => {
  const prose = 'Each creature in a 10-foot cube must make a Dexterity saving throw or take damage equal to your level.'
  expect(readSpellText(prose).unreadDamage).toBe(true)
})

test('its header follows `stat_blocks`', () => {
  const markdown = entry('level=2 school=evocation ritual time="1 bonus action" classes="bard, wizard"')
  expect(host(markdown).text).toContain(
    '2nd-level evocation (ritual) Casting Time: 1 bonus action Classes: bard, wizard'
  )
  expect(host(markdown, {edition: '2024'}).text).toContain(
    'Level 2 Evocation (Bard, Wizard) Casting Time: Bonus Action or Ritual It burns.'
  )
  expect(host(entry('level=0 school=evocation'), {edition: '2024'}).text).toContain('Evocation Cantrip')
})
