import {expect, test} from 'vitest'
import {areaDamage, areaTarget, createUnit, defaultHouseRules, saveDamage} from '../../src/index.js'
import {homebrew, mob, platoon, spell, text} from './helpers.js'

const sword = {
  name: 'Sword',
  desc: 'Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 5 (1d8 + 1) slashing damage.'
}
const infantry = createUnit(homebrew({speed: '30 ft.', actions: [sword]}), {rules: 'platoon'})
const fireball = spell('Fireball')

test('the Infantry Platoon comes out with no override', () => {
  expect(infantry.block).toMatchObject({size: 'Gargantuan', subtype: 'unit', hp: 500, speed: '20 ft.', cr: 13})
  expect(infantry.formations.map(({side}) => side)).toEqual([35, 20, 50])
  expect(text(infantry, 'Unit Resistance')).toMatch(/at most 10 damage.*deals 5 damage/)
  expect(text(infantry, 'Bloodied')).toMatch(/At 250 .*DC 10 .*lose 50 /)
  expect(text(infantry, 'Multiattack')).toContain('four different creatures within 5 feet')
  expect(text(infantry, 'Sword')).toMatch(/\+3 to hit.*16 \(3d8 \+ 3\)/)
})

test.each([
  ['Guard', 24, 264, [25, 15, 35], 'three', '9 (2d6 + 2)'],
  ['Guard', 50, 550, [35, 20, 50], 'four', '13 (3d6 + 3)'],
  ['Goblin', 100, 700, [50, 30, 70], 'four', '33 (6d6 + 12)'],
  ['Veteran', 30, 1740, [25, 15, 40], 'four', '30 (4d8 + 12)'],
  ['Ogre', 10, 590, [30, 20, 45], 'two', '13 (2d8 + 4)']
])('a platoon of %s × %i is as the rules give it', (name, count, hp, sides, targets, damage) => {
  const unit = platoon(name, {count})
  expect([unit.hp, unit.formations.map(({side}) => side)]).toEqual([hp, sides])
  expect(text(unit, 'Multiattack')).toContain(`up to ${targets} `)
  expect(unit.block.actions[1].desc).toContain(`Hit: ${damage}`)
})

test.each([
  ['Manticore', 'Tail Spike', '3d8'],
  ['Horned Devil', 'Hurl Flame', '12d6'],
  ['Vampire Spawn', 'Claws', '4d4'],
  ['Vampire Spawn', 'Bite', '1d6'],
  ['Lizardfolk', 'Heavy Club', '1d6'],
  ['Hydra', 'Bite', '1d10']
])("the %s's %s counts its uses in Multiattack", (name, attack, dice) => {
  expect(text(platoon(name, {count: 5}), attack)).toContain(`(${dice}`)
})

const scorcher = {...fireball, area: {shape: 'line', length: 30, width: 5}}
test.each([
  [fireball, '40d6', 240, ['240', '120', '480', '240']],
  [spell('Thunderwave'), '30d6', 105, ['105', '52', '210', '104']],
  [spell('Hypnotic Pattern'), '60d6', 105, ['105', '52', '210', '104']],
  [spell('Lightning Bolt'), '20d6', 92, ['35,140', '17,70', '70,280', '34,140']],
  [scorcher, '20d6', 56, ['35,140', '17,70', '70,280', '34,140']],
  [spell('Fire Breath (Adult Red Dragon)'), '60d6', 360, ['360', '180', '720', '360']]
])(
  'row %# of the area table holds for a unit that has been through JSON',
  (effect, dice, average, [standard, halved, wall, both]) => {
    const unit = JSON.parse(JSON.stringify(areaTarget(infantry)))
    const states = [
      {},
      {bloodied: true},
      {formation: 'scattered'},
      {formation: 'scattered', bloodied: true},
      {formation: 'shield-wall'},
      {formation: 'shield-wall', bloodied: true}
    ]
    const cells = states
      .map((state) => areaDamage(unit, effect, state))
      .map(({low, high}) => [...new Set([low, high])].join())
    expect(cells).toEqual([standard, halved, halved, halved, wall, both])
    expect(areaDamage(unit, effect)).toMatchObject({dice, average})
  }
)

test('separate areas multiply, joined cubes merge, and capped effects count targets', () => {
  expect(
    ['Meteor Swarm', 'Fire Storm', 'Slow', 'Sleep'].map((name) => areaDamage(infantry, spell(name)).average)
  ).toEqual([1920, 210, 30, 10])
})

test("a member's defenses count when they cover every type, and not against nonmagical attacks alone", () => {
  const damage = (fields, name) => areaDamage(createUnit(homebrew(fields), {rules: 'platoon'}), spell(name)).average
  expect(damage({damageResistances: 'fire'}, 'Fireball')).toBe(120)
  expect(damage({damageImmunities: 'Fire'}, 'Fireball')).toBe(0)
  expect(damage({damageImmunities: 'cold; bludgeoning from nonmagical attacks'}, 'Ice Storm')).toBe(240)
  expect(damage({conditionImmunities: 'charmed'}, 'Hypnotic Pattern')).toBe(0)
})

test('typed hit points and house rules carry to traits and damage', () => {
  const houseRules = {
    ...defaultHouseRules,
    moraleDc: 12,
    moraleLoss: 0.25,
    dicePerFoot: {sphere: 1, cone: 1, cube: 2, line: 4}
  }
  const unit = platoon('Guard', {houseRules, overrides: {hp: 400}})
  expect(text(unit, 'Bloodied')).toMatch(/At 200 .*DC 12 .*lose 100 /)
  expect(text(unit, 'Area Attack Weakness')).toContain('1d6 damage per foot of radius')
  expect(areaDamage(unit, fireball)).toMatchObject({average: 120, membersLost: 15})
})

test('a mob saves as one creature, with Magic Resistance and Evasion', () => {
  expect(saveDamage(mob('Commoner'), fireball)).toMatchObject({
    dc: 15,
    failed: 28,
    saved: 14,
    chanceToFail: 0.7,
    expected: 23,
    membersLost: 5
  })
  expect(saveDamage(mob('Satyr'), fireball).chanceToFail).toBeCloseTo(0.55 ** 2)
  expect(saveDamage(mob('Assassin'), fireball)).toMatchObject({failed: 14, saved: 0})
})

test('Mass Resistance stops a condition from fewer than ten squares', () => {
  const outcome = (side) =>
    saveDamage(mob('Guard'), {...spell('Hypnotic Pattern'), area: {shape: 'cube', side}}).condition
  expect([outcome(15), outcome(20)]).toEqual(['stopped', 'applies'])
})

test('a platoon’s breath pools its members, and is aimed at as many places as it has targets', () => {
  const unit = platoon('Red Dragon Wyrmling')
  expect(text(unit, 'Fire Breath (Recharge 5–6)')).toMatch(
    /73 \(21d6\).*up to four places.*no creature is caught twice/
  )
  expect(unit.actions.find(({area}) => area).targets).toBe(4)
  expect(text(platoon('Red Dragon Wyrmling', {count: 5}), 'Fire Breath (Recharge 5–6)')).not.toContain('aim')
})

test('typed hit points set what one member has', () => {
  const unit = platoon('Guard', {overrides: {hp: 1025}})
  expect(text(unit, 'Unit Resistance')).toMatch(/at most 21 damage.*deals 10 damage/)
  expect(platoon('Guard', {overrides: {hp: 5}}).memberHp).toBe(1)
})

test('a Multiattack reaches as far as the attacks that the unit ends with', () => {
  const pike = {name: 'Pike', desc: 'Melee Weapon Attack: +3 to hit, reach 10 ft. Hit: 11 (2d10) piercing damage.'}
  expect(text(platoon('Guard', {overrides: {remove: ['Spear'], actions: [pike]}}), 'Multiattack')).toContain(
    'within 10 feet of it or inside'
  )
})

test.each(['Faerie Fire', 'Silence', 'Calm Emotions'])('%s harms nobody', (name) => {
  expect(areaDamage(infantry, spell(name))).toMatchObject({average: 0, membersLost: 0, exempt: 'harmless'})
})

test('an effect for some types of creature does nothing to the others', () => {
  const holyFire = {...fireball, types: ['undead', 'fiend']}
  expect([platoon('Guard'), platoon('Skeleton')].map((unit) => areaDamage(unit, holyFire).average)).toEqual([0, 240])
  expect([mob('Guard'), mob('Skeleton')].map((unit) => saveDamage(unit, holyFire).failed)).toEqual([0, 28])
  expect(areaDamage(platoon('Skeleton'), spell('Sleep')).average).toBe(0)
})

test('Sleep and Color Spray do nothing to a mob with more hit points than they can roll', () => {
  const outcome = (name, hp) => saveDamage(mob('Commoner', {overrides: {hp}}), spell(name)).condition
  expect([outcome('Sleep', 40), outcome('Sleep', 41)]).toEqual(['applies', 'outlasted'])
  expect([outcome('Color Spray', 60), outcome('Color Spray', 61)]).toEqual(['applies', 'outlasted'])
})

test('a unit whose Bloodied trait is removed does not weaken', () => {
  const unit = platoon('Guard', {overrides: {remove: ['Bloodied']}})
  expect(areaDamage(unit, fireball, {bloodied: true}).average).toBe(240)
  expect(unit.actions.find(({attack}) => attack).bloodied).toBeUndefined()
})
