import {describe, expect, test} from 'vitest'
import {createUnit, measuredRating, parseDice, partyDifficulty, srdCreatures} from '../../src/index.js'
import {stepsBetween} from '../../src/model/challenge.js'
import {host} from '../support/remark.js'
import {archer, creature, fight, infantry, melee, srd} from './helpers.js'

const measured = (subject) => measuredRating(subject).measured
const strength = (subject) =>
  Number(/strength of ([\d,.]+)/.exec(measuredRating(subject).working.at(-1).text)[1].replaceAll(',', ''))
const members = srdCreatures().filter(({type}) => !type.startsWith('swarm'))

test.each([2014, 2024])('92% of the %i catalogue measure within a step of their published rating', (edition) => {
  const rated = srdCreatures(edition).filter(({cr}) => cr >= 0.25)
  const near = rated.filter((each) => stepsBetween(each.cr, measuredRating(each, {edition}).measured) <= 1)
  expect(near.length / rated.length).toBeGreaterThanOrEqual(0.92)
})

test('no name, printed rating, XP or proficiency bonus changes a rating', () => {
  for (const each of srdCreatures()) {
    const disguised = {...each, name: 'Stranger', cr: 30, xp: 1, proficiencyBonus: 9}
    expect(measuredRating(disguised), each.name).toEqual(measuredRating({...each, cr: undefined}))
  }
})

test('doubling hit points does what doubling damage does', () => {
  const [tougher, fiercer] = [creature({hp: 200}, melee(5, '4d10')), creature({hp: 100}, melee(5, '8d10'))]
  expect(strength(tougher)).toBe(strength(fiercer))
  expect(strength(tougher) / strength(creature({hp: 100}, melee(5, '4d10')))).toBeCloseTo(2, 2)
})

test('doubling damage doubles the strength of a creature that stuns, too', () => {
  const stunning = (dice) => {
    const block = creature({hp: 100}, melee(5, dice))
    const gaze = {name: 'Gaze', desc: 'One creature must make a DC 13 Wisdom saving throw or be stunned.'}
    return strength({...block, actions: [...block.actions, gaze]})
  }
  expect(stunning('4d10')).toBeGreaterThan(strength(creature({hp: 100}, melee(5, '4d10'))))
  expect(stunning('8d10') / stunning('4d10')).toBeCloseTo(2, 2)
})

test('a rating stops at 30, and its XP does not', () => {
  const [large, larger] = [2000, 4000].map((count) => measuredRating(createUnit(srd('Veteran'), {count})))
  expect([large.measured, larger.measured]).toEqual([30, 30])
  expect(larger.xp).toBeGreaterThan(2 * large.xp)
  expect(large.xp).toBeGreaterThan(155_000)
})

test('a breath counts in full in the first round, and then by its chance to recharge', () => {
  const blast = [
    'Ray (Recharge 5–6)',
    'One creature within 30 feet must succeed on a DC 13 Dexterity saving throw or take 90 fire damage.'
  ]
  // 90, then twice a third of 90 and two thirds of 9.
  expect(measuredRating(creature({}, melee(5, '9'), blast)).working[1].text).toMatch(/^54 /)
})

test.each([
  ['Regeneration', {traits: [{name: 'Mending', desc: 'It regains 10 hit points at the start of its turn.'}]}],
  [
    'Legendary Resistance',
    {traits: [{name: 'Will (3/Day)', desc: 'If it fails a saving throw, it can succeed instead.'}]}
  ],
  ['resistance to weapons', {damageResistances: 'bludgeoning, piercing, and slashing from nonmagical attacks'}],
  ['good saves', {saves: {dex: 8, con: 8, wis: 8}}],
  ['a legendary action', {legendaryActions: [{name: 'Slash', desc: 'It makes one sword attack.'}]}],
  ['a bonus action', {bonusActions: [{name: 'Slash', desc: 'It makes one Sword attack.'}]}],
  [
    'an aura',
    {traits: [{name: 'Heat', desc: 'A creature that starts its turn within 5 feet of it takes 7 (2d6) fire damage.'}]}
  ],
  [
    'spells',
    {traits: [{name: 'Innate Spellcasting', desc: 'It can cast these spells (spell save DC 13).\n\n3/day: fireball'}]}
  ],
  [
    'a stunning hit',
    {
      actions: creature(
        {},
        melee(5, '2d8', ', and the target must succeed on a DC 13 Constitution saving throw or be stunned')
      ).actions
    }
  ]
])('%s makes a creature stronger', (_, fields) => {
  const plain = creature({hp: 60}, melee(5, '2d8'))
  expect(strength({...plain, ...fields})).toBeGreaterThan(1.03 * strength(plain))
})

test('four chosen targets count for more than one, and for fewer than a fireball catches', () => {
  const dealing = (who) =>
    strength(creature({}, ['Bolt', `${who} must succeed on a DC 13 Dexterity save or take 40 damage.`]))
  const four = dealing('Up to four creatures')
  expect(four).toBeGreaterThan(dealing('One creature'))
  expect(four).toBeLessThan(dealing('Each creature in a 20-foot-radius sphere'))
})

test.each([
  ['At will: fire bolt', true],
  ['At will: shocking grasp', false],
  ['At will: thunderwave', false],
  ['At will: charm person', false],
  ['1/day: fireball', false]
])('a flier with the spells “%s” can fight from the air: %s', (spells, expected) => {
  const traits = [{name: 'Innate Spellcasting', desc: `It can cast these spells (spell save DC 13).\n\n${spells}`}]
  const {working} = measuredRating(creature({speed: 'fly 30 ft.', traits}, melee(5, '2d8')))
  expect(working[2].text.includes('flight')).toBe(expected)
})

test('one that stays invisible is hard to hit and has advantage, and one that shows itself to attack is only the first', () => {
  const allowances = (desc) =>
    measuredRating(creature({traits: [{name: 'Veil', desc}]}, melee(5, '2d8'))).working[2].text
  expect(allowances('The soldier is invisible.')).toMatch(/advantage.*hard to hit/)
  expect(allowances('The soldier turns invisible until it attacks.')).toMatch(/^× [\d.]+ for being hard to hit$/)
})

test('a drain that takes the place of attacks adds nothing to them', () => {
  const drain =
    '. While attached, it doesn’t attack. The target loses 9 (2d8) hit points at the start of each of its turns'
  expect(strength(creature({}, melee(5, '2d8', drain)))).toBe(strength(creature({}, melee(5, '2d8'))))
})

describe('the originals’ own judgments', () => {
  test('the Infantry Platoon is CR 13', () => expect(infantry().block.cr).toBe(13))

  test('the Commoner Militia is within a step of 2', () => {
    expect(stepsBetween(measured(createUnit(srd('Commoner'))), 2)).toBeLessThanOrEqual(1)
  })

  test('the Archery Line is within a step of 6', () => {
    const desc = 'After a ranged attack or damage roll, add a d10 to the attack or 3d10 to the damage.'
    const overrides = {hitDice: parseDice('16d8 + 48'), cr: 6, bonusActions: [{name: 'Aim (3/Day)', desc}]}
    expect(stepsBetween(measured(createUnit(archer, {overrides})), 6)).toBeLessThanOrEqual(1)
  })
})

describe('what prints', () => {
  const challengeOf = (markdown, options) =>
    /(?:Challenge|CR) (.*?) (?:Proficiency Bonus|Unit\.|Actions|Traits)/.exec(host(markdown, options).text)?.[1]
  const veterans = measuredRating(createUnit(srd('Veteran')))
  const rating = `${veterans.measured} (${veterans.xp.toLocaleString('en')} XP)`

  test('a mob prints its rule’s rating, and beside it a measured one that is two steps away', () => {
    expect(veterans.measured).toBeGreaterThanOrEqual(10)
    expect(challengeOf('::unit{base=veteran}')).toBe(`5 (1,800 XP), plays as ${rating}`)
    expect(challengeOf('::unit{base=commoner}')).toBe('2 (450 XP)')
    expect(challengeOf('::unit{base=veteran}', {stat_blocks: 2024})).toMatch(
      /^5 \(XP 1,800; PB \+3\), plays as \d+ \(XP /
    )
  })

  test('a typed rating prints alone, whatever the setting', () => {
    expect(challengeOf('::unit{base=veteran cr=6}', {challenge: 'measured'})).toBe('6 (2,300 XP)')
  })

  test.each([
    ['::unit{base=veteran cr=Measured}', {}],
    ['::unit{base=veteran}', {challenge: 'measured'}]
  ])('%s %j prints the measured rating alone, with the rule’s bonuses and damage', (markdown, options) => {
    expect(challengeOf(markdown, options)).toBe(rating)
    expect(host(markdown, options).text).toMatch(/\+6 to hit.*27 \(6d8\)/)
  })

  test('a creature may leave its rating to be measured, and can then be a member', () => {
    const ogre =
      ':::creature[Brute]\nsize: Large\nac: 11\nhp: 59\ncr: measured\nactions:\n  - {name: Club, to_hit: 6, damage: 2d8 + 4}\n:::'
    const {text, problems} = host(`${ogre}\n\n::unit{base=brute}`)
    expect(problems).toEqual([])
    expect(text).toContain('Challenge 2 (450 XP)')
  })
})

describe('fit', () => {
  test.each(['mob', 'platoon'])('a %s of any member reaches a rating far from its own', (rules) => {
    for (const [name, fit] of [
      ['Scout', 6],
      ['Veteran', 4],
      ['Commoner', 9],
      ['Ogre', 20],
      ['Mage', 8],
      ['Wolf', 3]
    ]) {
      const unit = createUnit(srd(name), {rules, fit})
      expect([unit.block.cr, measured(unit), unit.block.playsAs], name).toEqual([fit, fit, undefined])
    }
  })

  test('hit points and damage move by one factor', () => {
    const damage = ({actions}) => actions.find(({name}) => name === 'Spear').attack.damage[0].dice.count
    const [plain, fitted] = [{}, {fit: 12}].map((options) => createUnit(srd('Guard'), {count: 20, ...options}))
    expect(damage(fitted) / damage(plain) / (fitted.hp / plain.hp)).toBeCloseTo(1, 0.8)
    expect(fitted.hp).toBeGreaterThan(1.5 * plain.hp)
  })

  test('typed hit points stay, and damage does the work', () => {
    const unit = createUnit(archer, {fit: 6, overrides: {hp: 120}})
    expect([unit.hp, measured(unit)]).toEqual([120, 6])
  })

  test('where everything is typed, the error says how near it gets', () => {
    const {problems, messages} = host(
      '\n:::unit{base=commoner fit=9 hp=45}\nactions:\n  - {name: Club, to_hit: 2, damage: 4d4 bludgeoning}\n:::'
    )
    expect(problems).toEqual(['2 invalid-value'])
    expect(messages).toMatch(/measure CR 9: the nearest is CR 1\b/)
  })
})

test('among SRD creatures and their mobs, one rated three steps higher wins nine duels in ten', () => {
  const all = [...srdCreatures(), ...members.map((member) => createUnit(member))]
  const rated = all.map((subject) => ({subject, cr: measured(subject)}))
  const pairs = Array.from({length: 900}, (_, index) => [
    rated[(index * 37) % rated.length],
    rated[(index * 101 + 7) % rated.length]
  ])
  const uneven = pairs.filter(([one, other]) => stepsBetween(one.cr, other.cr) >= 3)
  const won = uneven.filter((pair) => {
    const [weaker, stronger] = pair.toSorted((one, other) => one.cr - other.cr)
    return fight(stronger.subject, weaker.subject, {fights: 15}).chance > 0.5
  })
  expect(uneven.length).toBeGreaterThan(500)
  expect(won.length / uneven.length).toBeGreaterThanOrEqual(0.9)
})

test.each([
  [3749, 'below low'],
  [3750, 'low'],
  [5124, 'low'],
  [5125, 'moderate'],
  [6500, 'moderate'],
  [7500, 'high'],
  [8500, 'high'],
  [8501, 'beyond high']
])('%i XP is %s for five characters of level 7', (xp, band) => {
  expect(partyDifficulty([7, 7, 7, 7, 7], xp + 200, 200)).toMatchObject({
    band,
    xp,
    budget: {low: 3750, moderate: 6500, high: 8500}
  })
})

test.each(['mob', 'platoon'])('a %s that is read back as a plain stat block keeps its rating', (rules) => {
  const unit = createUnit(srd('Veteran'), {rules, count: 30})
  expect(measuredRating(structuredClone(unit.block))).toEqual(measuredRating(unit))
})
