import fc from 'fast-check'
import {expect, test} from 'vitest'
import {
  average,
  createUnit,
  footprint,
  formatDice,
  parseChallenge,
  parseDice,
  readAttack,
  trackedDamage
} from '../../src/index.js'
import {averageDamage} from '../../src/model/action.js'
import {homebrew, members, platoon, spell, srd} from './helpers.js'

const seeded = {seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 200)}
const ruleSets = ['mob', 'platoon'] as const

test.each(ruleSets)('every SRD member makes a %s with no rider lost and every average right', (rules) => {
  for (const member of members) {
    for (const count of [5, 37, 100_000]) {
      const {block} = createUnit(member, {rules, count})
      expect(JSON.stringify(block)).not.toMatch(/NaN|undefined|null|Infinity|unit unit|ft\.\.|,,|, \./)
      for (const {name, desc} of member.actions.filter((entry) => !entry.name.startsWith('Multiattack'))) {
        const after = block.actions.find((entry) => entry.name.replace(' Volley', '') === name).desc
        const riders = (prose) => prose.match(/DC \d|grappled|prone|poisoned|restrained|swallowed/g)?.length
        expect(riders(after), after).toBe(riders(desc))
        expect(
          readAttack(after)?.damage.map(({type}) => type),
          after
        ).toEqual(readAttack(desc)?.damage.map(({type}) => type))
        if (rules === 'mob') expect(after).not.toMatch(/two hands|(\b\d+ \w+ damage), or \1/)
        if (rules === 'mob' && /\d\) \w+ damage/.test(desc)) expect(after).toContain('half its hit points')
        for (const [, mean, dice] of after.matchAll(/(\d[\d,]*) \((\d+d[^)]+)\) \w+ damage/g)) {
          expect(Number(mean.replaceAll(',', '')), after).toBe(parseDice(dice) && average(parseDice(dice)))
        }
      }
    }
  }
})

test('a platoon’s damage in a turn never falls as members are added', () => {
  const inATurn = ({actions}) => {
    const aims = ({attack, targets = 1}) => (attack ? 3 * actions.find(({routines}) => routines).targets : targets)
    const own = actions.filter(({list}) => list === 'actions')
    return own.map((action) => aims(action) * averageDamage((action.attack ?? action.save)?.damage))
  }
  const neverFalls = (member, count, more) => {
    const [fewer, larger] = [count, count + more].map((count) => inATurn(createUnit(member, {rules: 'platoon', count})))
    return fewer.every((damage, place) => larger[place] >= damage)
  }
  for (let count = 5; count < 300; count++) expect(neverFalls(srd('Guard'), count, 1), `${count}`).toBe(true)
  const breathers = ['Hell Hound', 'Veteran', 'Red Dragon Wyrmling', 'Scout'].map(srd)
  const counts = fc.oneof(fc.integer({min: 5, max: 200}), fc.integer({min: 5, max: 99_000}))
  fc.assert(fc.property(fc.constantFrom(...breathers), counts, fc.integer({min: 1, max: 30}), neverFalls), seeded)
})

test('more members never give a mob fewer hit points, less damage or a lower rating', () => {
  const figures = ({hp, block}) => [
    hp,
    block.cr,
    ...block.actions.flatMap(({desc}) => readAttack(desc)?.damage.map(({dice}) => average(dice)) ?? [])
  ]
  const property = fc.property(
    fc.constantFrom(...members),
    fc.integer({min: 5, max: 120}),
    fc.integer({min: 1, max: 30}),
    (member, count, more) => {
      const [fewer, larger] = [count, count + more].map((count) => figures(createUnit(member, {count, multiattack: 1})))
      return fewer.every((figure, index) => larger[index] >= figure)
    }
  )
  fc.assert(property, seeded)
})

test('dice print and parse back', () => {
  const dice = fc.record({
    count: fc.integer({min: 1, max: 1e6}),
    sides: fc.integer({min: 1, max: 100}),
    bonus: fc.integer({min: -1e6, max: 1e6})
  })
  fc.assert(
    fc.property(dice, (roll) => void expect(parseDice(formatDice(roll))).toEqual({...roll})),
    seeded
  )
})

test('dice and ratings are read as people type them', () => {
  expect(
    ['2D6+3', '2d6 + -2', '2d6\u00a0− 2', 'd8', '1,000d4', '5'].map((typed) => formatDice(parseDice(typed)))
  ).toEqual(['2d6 + 3', '2d6 − 2', '2d6 − 2', '1d8', '1000d4', '5'])
  expect(['', '2d', '0d6', '2d6+', '1d9999'].filter(parseDice)).toEqual([])
  expect(['1/2', 0.5, '½', '1/3', 31].map(parseChallenge)).toEqual([0.5, 0.5, 0.5, undefined, undefined])
})

test('any jumble of stat block words converts without a broken number', () => {
  const words =
    'Melee Attack:|+4 to hit|reach 5 ft.|range 9/|Hit:|7 (2d6)|0d0|1,000|d|fire|damage|plus|or|two|Bite|attacks|in place of|(|)|.|*|\n\n|DC 9|with two hands'.split(
      '|'
    )
  const prose = fc.array(fc.constantFrom(...words), {maxLength: 30, size: 'max'}).map((parts) => parts.join(' '))
  const property = fc.property(prose, prose, fc.constantFrom(...ruleSets), (desc, multiattack, rules) => {
    const actions = [
      {name: 'Multiattack', desc: multiattack},
      {name: 'Bite', desc}
    ]
    parseDice(desc)
    return !/NaN|undefined|Infinity/.test(JSON.stringify(createUnit(homebrew({actions}), {rules, count: 99})))
  })
  fc.assert(property, seeded)
})

test('a footprint holds every member and covers what its shape allows', () => {
  const guards = platoon('Guard', {count: 49})
  expect(footprint(guards, spell('Thunderwave')).covered).toBe(9)
  expect(footprint(guards, spell('Fireball'), 'shield-wall').covered).toBe(49)
  const army = footprint(platoon('Guard', {count: 100_000}), spell('Meteor Swarm'), 'scattered')
  expect(army.members.length).toBe(100_000)
  expect(army.members.filter(({covered}) => covered).length).toBe(army.covered)
  expect(army.covered / ((4 * Math.PI * 40 ** 2) / 50)).toBeCloseTo(1, 0)
})

test('tracked damage agrees with a seeded simulation', () => {
  let seed = 5
  const roll = (count, sides) => {
    seed = (seed * 48_271) % 2_147_483_647
    return count === 0 ? 0 : 1 + (seed % sides) + roll(count - 1, sides)
  }
  let lost = 0
  for (let trial = 0; trial < 20_000; trial++) {
    const share = roll(1, 20) >= 15 ? 0.5 : 1
    lost += Math.min(15, Math.floor(roll(2, 8) * share) + Math.floor(Math.floor(roll(4, 6) * share) / 2))
  }
  const unit = createUnit(homebrew({hp: 15, damageResistances: 'cold'}), {rules: 'platoon'})
  expect(trackedDamage(unit, spell('Ice Storm'), 'shield-wall').expected / 50).toBeCloseTo(lost / 20_000, 1)
})
