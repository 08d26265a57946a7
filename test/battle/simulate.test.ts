import {describe, expect, test} from 'vitest'
import {createUnit} from '../../src/index.js'
import {creature, damageARound, fight, infantry, melee, post, soldier, srd} from './helpers.js'

/** Within 3% of what the rules give. */
const expectAbout = (found, wanted) =>
  expect(Math.abs(found / wanted - 1), `${found} against ${wanted}`).toBeLessThan(0.03)
const sure = (damage, type = 'fire') => ['Zap', `One creature within 30 feet takes ${damage} ${type} damage.`]
const burst = (area, damage = '10') => [
  'Burst',
  `Each creature in a ${area} must make a DC 30 Dexterity saving throw, taking ${damage} fire damage on a failed save.`
]

describe('duels of plain fighters', () => {
  /** The chance of each amount of damage from one attack. */
  function blows({toHit, count, sides, bonus}, ac) {
    const roll = (dice) => {
      let totals = new Map([[bonus, 1]])
      for (let die = 0; die < dice; die++) {
        const next = new Map()
        for (const [total, chance] of totals)
          for (let face = 1; face <= sides; face++)
            next.set(total + face, (next.get(total + face) ?? 0) + chance / sides)
        totals = next
      }
      return [...totals]
    }
    const hits = Math.max(0, 20 - Math.max(2, ac - toHit)) / 20
    const weigh = (totals, weight) => totals.map(([total, chance]) => [total, chance * weight])
    return [[0, 0.95 - hits], ...weigh(roll(count), hits), ...weigh(roll(2 * count), 0.05)]
  }

  /** The chance that the target falls to the first attack, to the second, and so on for 50 rounds. */
  function falls(attacker, {hp, ac}) {
    let left = new Map([[hp, 1]])
    return Array.from({length: 50}, () => {
      const next = new Map()
      for (const [points, chance] of left)
        for (const [damage, odds] of blows(attacker, ac)) {
          const after = Math.max(0, points - damage)
          next.set(after, (next.get(after) ?? 0) + chance * odds)
        }
      const fell = next.get(0) ?? 0
      next.delete(0)
      left = next
      return fell
    })
  }

  function exactChance(one, other) {
    let first = 0
    for (let own = 1; own <= 20; own++)
      for (let theirs = 1; theirs <= 20; theirs++) first += (Math.sign(own + one.dex - theirs - other.dex) + 1) / 800
    const [kills, deaths] = [falls(one, other), falls(other, one)]
    let lives = 1
    return kills.reduce((total, kill, round) => {
      lives -= deaths[round]
      return total + kill * (lives + first * deaths[round])
    }, 0)
  }

  const guard = {name: 'Guard', hp: 11, ac: 16, dex: 1, toHit: 3, count: 1, sides: 6, bonus: 1}
  const skeleton = {name: 'Skeleton', hp: 13, ac: 13, dex: 2, toHit: 4, count: 1, sides: 6, bonus: 2}
  const ogre = {name: 'Ogre', hp: 59, ac: 11, dex: -1, toHit: 6, count: 2, sides: 8, bonus: 4}
  const rhinoceros = {name: 'Rhinoceros', hp: 45, ac: 11, dex: -1, toHit: 7, count: 2, sides: 8, bonus: 5}
  const bandit = {name: 'Bandit', hp: 11, ac: 12, dex: 1, toHit: 3, count: 1, sides: 6, bonus: 1}

  test('a guard beats a skeleton in 41.05% of fights', () =>
    expect(exactChance(guard, skeleton)).toBeCloseTo(0.4105, 4))

  test.each([
    [guard, skeleton],
    [ogre, rhinoceros],
    [guard, bandit]
  ])('$name matches the exact odds', (one, other) => {
    const exact = exactChance(one, other)
    const {chance, fights} = fight(srd(one.name), srd(other.name), {distance: 5, fights: 100_000})
    expect(Math.abs(chance - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / fights))
  })
})

test('identical sides win equally often, and the same seed gives the same figures', () => {
  const side = [{subject: srd('Guard'), count: 6}, srd('Scout'), createUnit(srd('Kobold'))]
  const result = fight(side, side, {fights: 4000})
  expect(Math.abs(result.chance - 0.5)).toBeLessThan(0.03)
  expect(fight(side, side, {fights: 4000})).toEqual(result)
  expect(fight(side, side, {fights: 4000, seed: 2}).chance).not.toBe(result.chance)
})

test('twenty wolves beat twenty guards in about four rounds', () => {
  const result = fight({subject: srd('Wolf'), count: 20}, {subject: srd('Guard'), count: 20}, {fights: 1000})
  expect(result.chance).toBeGreaterThan(0.95)
  expect(result.rounds).toBe(4)
  expect(result.own[0].notCounted).toEqual(['Keen Hearing and Smell', 'Bite (prone)'])
})

test('after 50 rounds it is a draw', () => {
  expect(fight(srd('Guard'), srd('Werewolf'), {fights: 50}).chance).toBe(0)
  expect(fight(post(), post(), {fights: 5})).toMatchObject({draws: 5, rounds: 50})
})

describe('an attack', () => {
  const swordsman = (fields) => creature(fields, melee(0, '2d6 + 3'))

  test('misses on a 1, and on a 20 hits with twice the dice', () => {
    expectAbout(damageARound(swordsman(), post({ac: 1})), 0.9 * 10 + 0.05 * 17)
    expectAbout(damageARound(swordsman(), post({ac: 30}), {fights: 2000}), 0.05 * 17)
  })

  test('of thousands of dice keeps their average', () => {
    expectAbout(damageARound(creature({}, melee(20, '4000d6'))), 14_000 * (0.9 + 0.05 * 2))
  })

  test('has disadvantage at long range and in melee', () => {
    const archer = creature({}, ['Bow', 'Ranged Weapon Attack: +0 to hit, range 80/320 ft. Hit: 10 piercing damage.'])
    const at = (distance) => damageARound(archer, post({ac: 11}), {distance, fights: 600})
    expectAbout(at(80), 5)
    expectAbout(at(85), 2.5)
    expectAbout(at(5), 2.5)
  })

  test('has advantage from Pack Tactics only with an ally', () => {
    const wolf = creature({traits: srd('Wolf').traits}, melee(0, '10'))
    expectAbout(damageARound(wolf, post({ac: 11})), 5)
    expectAbout(damageARound({subject: wolf, count: 2}, post({ac: 11})), 2 * 7.5)
  })

  test('meets resistance, unless that is to weapons and the weapon is magical', () => {
    const ghost = post({damageResistances: 'bludgeoning, piercing, and slashing from nonmagical attacks'})
    const traits = [{name: 'Blessed', desc: 'Its weapon attacks are magical.'}]
    expectAbout(damageARound(creature({}, melee(20, '10')), ghost), 0.95 * 5)
    expectAbout(damageARound(creature({traits}, melee(20, '10')), ghost), 0.95 * 10)
  })

  test('deals the damage that needs a save', () => {
    const rider =
      ', and the target must make a DC 11 Constitution saving throw, taking 20 poison damage on a failed save, or half as much damage on a successful one'
    expectAbout(damageARound(creature({}, melee(20, '10', rider))), 0.95 * (10 + 15))
  })

  test('is made by no more attackers than fit around the target', () => {
    const crowd = {subject: creature({}, melee(20, '10')), count: 30}
    expectAbout(damageARound(crowd, post(), {fights: 20}), 8 * 9.5)
    expectAbout(damageARound(crowd, post({size: 'Large'}), {fights: 20}), 12 * 9.5)
  })

  test('that is left over goes to the next target', () => {
    const slayer = creature({initiative: 30}, ['Multiattack', 'It uses Zap three times.'], sure(10))
    expect(fight(slayer, {subject: soldier, count: 6}, {fights: 50, distance: 30}).mostRounds).toBe(2)
  })
})

test('a combatant dashes until it can reach its target', () => {
  const runner = creature({}, ['Zap', 'One creature within 5 feet takes 10 fire damage.'])
  // Two dashes of 60 feet, and then 30 feet and a blow.
  expect(fight(runner, post({hp: 10}), {distance: 155, fights: 5}).rounds).toBe(3)
})

test('recharges are rolled, and limited uses are spent', () => {
  const named = (name) => creature({}, [name, sure(60)[1]])
  expectAbout(damageARound(named('Zap (Recharge 5–6)')), (60 * (1 + 49 / 3)) / 50)
  expect(damageARound(named('Zap (3/Day)'))).toBeCloseTo(180 / 50)
})

test('regeneration works, but not after the damage that stops it', () => {
  const troll = post({hp: 100, traits: srd('Troll').traits})
  expect(fight(creature({}, sure(10, 'cold')), troll, {fights: 5}).draws).toBe(5)
  expect(fight(creature({}, sure(10, 'fire')), troll, {fights: 5}).rounds).toBe(10)
})

test('a legendary action follows each other creature’s turn, three at most', () => {
  const legend = creature({legendaryActions: [{name: 'Flick', desc: 'It uses Zap.'}]}, sure(10))
  expectAbout(damageARound(legend, post(), {fights: 20}), 20)
  expectAbout(damageARound(legend, {subject: post(), count: 5}, {fights: 20}), 40)
})

describe('an area', () => {
  test('catches one single creature for every ten squares, and at least one', () => {
    const crowd = {subject: post(), count: 20}
    expect(damageARound(creature({}, burst('20-foot radius')), crowd, {fights: 2})).toBe(5 * 10)
    expect(damageARound(creature({}, burst('15-foot cone')), crowd, {fights: 2})).toBe(10)
  })

  test('catches a mob once', () => {
    const mob = createUnit(post({hp: 1000}))
    expect(damageARound(creature({}, burst('20-foot radius')), mob, {fights: 2})).toBe(10)
  })

  test.each([
    ['standard', 240],
    ['scattered', 120],
    ['shield-wall', 480]
  ])('deals a %s platoon %i by the area rule', (formation, damage) => {
    const subject = createUnit(post({hp: 1000}), {rules: 'platoon', count: 100})
    expect(damageARound(creature({}, burst('20-foot radius')), {subject, formation}, {fights: 2})).toBe(damage)
  })
})

describe('a unit', () => {
  const wall = (options) => createUnit(post({hp: 10, ac: 1}), {rules: 'platoon', count: 50_000, ...options})
  const platoonBlow = 0.9 * 16.5 + 0.05 * 30

  test('takes at most one member’s hit points from an attack, but all from a platoon’s', () => {
    expectAbout(damageARound(creature({}, melee(20, '100')), wall()), 0.95 * 10)
    expectAbout(damageARound(infantry(), wall()), 12 * platoonBlow)
  })

  test('takes half of them from a condition', () => {
    const trip = ', and the target must succeed on a DC 30 Strength saving throw or be knocked prone'
    expectAbout(damageARound(creature({}, melee(20, '2', trip)), wall()), 0.95 * (2 + 5))
  })

  test('attacks a single creature three times, and four such creatures at most', () => {
    expectAbout(damageARound(infantry(), post({ac: 1})), 3 * platoonBlow)
    expectAbout(damageARound(infantry(), {subject: post({ac: 1}), count: 9}), 12 * platoonBlow)
  })

  test('has its formation’s AC and disadvantage', () => {
    const swordsman = creature({}, melee(0, '10'))
    expectAbout(
      damageARound(swordsman, {subject: wall({overrides: {ac: 11}}), formation: 'shield wall'}, {fights: 600}),
      2.5
    )
    const scattered = damageARound({subject: infantry(), formation: 'scattered'}, post({ac: 14}))
    expectAbout(scattered, 3 * (0.2475 * 16.5 + 0.0025 * 30))
  })

  /** It halves a unit of 1,000 hit points before anyone acts, and then does nothing. */
  const opener = (area) =>
    post({ac: 1, initiative: 30, actions: [{name: 'Blast (1/Day)', desc: burst(area, '500')[1]}]})

  test('deals half the dice as a bloodied mob', () => {
    const mob = createUnit(creature({hp: 100}, melee(20, '1d6')))
    expectAbout(damageARound(mob, opener('15-foot cone')), 7 * (0.9 + 0.05 * 2))
  })

  describe('that is a bloodied platoon', () => {
    // The cube deals 84d6, maximized: 504.
    const cube = opener('42-foot cube')
    const withWisdom = (wis, options) => createUnit({...soldier, hp: 20, saves: {wis}}, {rules: 'platoon', ...options})

    test('deals half damage', () => {
      // Halving rounds down, which loses a quarter of a point a hit.
      expectAbout(damageARound(withWisdom(20), cube), 3 * (platoonBlow / 2 - 0.95 / 4))
    })

    test('loses a tenth of its hit points to each failed save', () => {
      expect(fight(withWisdom(-20), cube, {fights: 20})).toMatchObject({chance: 0, fewestRounds: 5, mostRounds: 5})
    })

    test('adds its leader’s Charisma, and brings the leader along', () => {
      const leader = post({name: 'Captain', scores: {...soldier.scores, cha: 28}})
      const {own} = fight(withWisdom(0, {leader}), cube, {fights: 20})
      expect(own.map(({name, hpLost}) => [name, hpLost])).toEqual([
        ['Soldier Platoon', 504],
        ['Captain', 0]
      ])
    })
  })

  test('shields its leader until it is bloodied', () => {
    const leader = post({name: 'Captain'})
    const lostBy = (count) => fight(creature({}, sure(10)), [wall({leader, count}), leader], {fights: 5}).other
    expect(lostBy(1000).map(({hpLost}) => hpLost)).toEqual([500, 0])
    expect(lostBy(20)[1].hpLost).toBeGreaterThan(0)
  })
})

test('a caster uses its strongest spell while the slots last, and names those that it cannot', () => {
  const {own, other} = fight(srd('Mage'), {subject: srd('Commoner'), count: 40}, {fights: 50, distance: 120})
  expect(other[0].membersLost).toBeGreaterThan(10)
  expect(own[0].notCounted).toEqual(expect.arrayContaining(['Shield', 'Counterspell', 'Greater Invisibility']))
  expect(own[0].notCounted).not.toContain('Fireball')
})

test.each([
  [[], {}, /`First` is empty/],
  [{subject: soldier, count: 10_000}, {}, /10,001 combatants/],
  [soldier, {fights: 10_000_001}, /from 1 to 10,000,000/],
  [{subject: soldier, formation: 'scattered'}, {}, /has no formations/],
  [{subject: infantry(), formation: 'sheild wall'}, {}, /Did you mean `shield-wall`/],
  [creature({hp: undefined}), {}, /has no hit points/]
])('a battle that cannot be played says why (%#)', (side, options, message) => {
  expect(() => fight(side, soldier, options)).toThrow(message)
})
