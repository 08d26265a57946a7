import {expect, test} from 'vitest'
import {host} from '../support/remark.js'

const pikes = '::unit[Pikes]{base=guard rules=platoon}'
const times = (text, words) => text.split(words).length - 1

test('with `rules`, the shared rules print once and a block keeps every figure', () => {
  const {text, problems} = host(`${pikes}\n\n::unit[Bows]{base=scout rules=platoon}\n\n::rules`)
  expect(problems).toEqual([])
  expect([times(text, 'Unit Destroyer'), times(text, 'Area Damage'), times(text, 'Mass Resistance')]).toEqual([1, 1, 0])
  expect(text).toContain('Members 50 (space 35 × 35 ft.)')
  expect(text).toContain('three attacks against each of up to four creatures')
  expect(text).toContain('Shield Wall 20 ft. (AC 21), Scattered 50 ft.')
  expect(text).toContain('11 an attack, 5 a condition')
  expect(text).toContain('at 275; DC 10 Wisdom or lose 55')
  expect(text).toContain('40d6 max. 240 120 480 240')
})

test.each([
  ['base=guard', false],
  ['base=knight mount=warhorse', false],
  ['base=guard table=auto', true],
  ['base=guard effects=web', true],
  ['base="hell hound"', true]
])('a platoon of %s has a table of its own: %s', (options, hasTable) => {
  expect(host(`::rules\n\n::unit[U]{${options} rules=platoon}`).text.includes('U: Area Damage')).toBe(hasTable)
})

test('the rules follow the house rules', () => {
  const {text} = host(`---\nhouse_rules: {morale_dc: 13, dice_per_foot: {sphere: 1}}\n---\n\n::rules\n\n${pikes}`)
  expect(text).toMatch(/DC 13 Wisdom saving throw.*1d6 per foot of radius.*20d6 max. 120/)
})

test('a unit that renames a shared rule prints its own, under the new name everywhere', () => {
  const {text} = host(':::unit[U]{base=guard rules=platoon}\nrename: {Bloodied: Shaken}\n:::\n\n::rules')
  const own = text.slice(0, text.indexOf('Unit Rules'))
  expect(own).toMatch(/Shaken\. At 275.*Shaken or Scattered.*Shaken in Shield Wall.*Shaken at 275/)
  expect(own).not.toMatch(/bloodied/i)
  const mob = host(':::unit{base=guard effects=grease}\nrename: {Mass Resistance: Press}\n:::').text
  expect(mob).toContain('Press stops prone')
  expect(mob).not.toContain('Mass Resistance')
})

test.each([
  ['taking 3d6 (10) fire damage on a failed save, or half as much on a successful one', 'Dex 12, 50% 10 5'],
  ['taking fire damage equal to the newt’s hit points on a failed save', 'See its text']
])('a breath is never said to do no damage: %s', (words, row) => {
  const desc = `The newt exhales in a 15-foot cone. Each creature there must make a DC 12 Dexterity saving throw, ${words}.`
  const newt = `:::creature[Newt]{base=crocodile}\nactions:\n  - name: Ember Breath\n    desc: ${desc}\n:::`
  const {text} = host(`${newt}\n\n::unit{base=guard effects=Newt}\n\n::unit{base=guard rules=platoon effects=Newt}`)
  expect(text).toContain(row)
  expect(text).toContain('15d6 52')
  expect(text).not.toContain('No damage')
})

test('an unknown key gets the nearest few', () => {
  const {text} = host('::unit{base=guard damage_immune=fire}')
  expect(text).toMatch(/damage_immunities/)
  expect(host('::unit{base=guard mounted_on=horse}').text).toMatch(/nearest keys are mount, \w+, and \w+\./)
})

test('what a unit adds, and the shared rules, are in the words of 2024 where the book asks', () => {
  const book = (body) => host(`---\nstat_blocks: 2024\n---\n\n${body}`).text
  expect(book(pikes)).toMatch(
    /At 275 Hit Points or fewer.*must succeed on a DC 10 Wisdom saving throw or lose 55 Hit Points/
  )
  expect(book('::unit{base=mage count=12}')).toContain(
    'Success: Half damage. If the unit is Bloodied, the Fire damage is 112 (32d6).'
  )
  expect(book('::unit{base=mage rules=platoon}')).toContain('Success: Half damage. The unit can aim this')
  expect(book(`::rules\n\n${pikes}`)).toMatch(/Temporary Hit Points.*While Bloodied.*Opportunity Attack.*Disadvantage/)
})
