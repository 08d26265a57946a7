import {expect, test} from 'vitest'
import {createUnit} from '../../src/index.js'
import {reword} from '../../src/wording/edition/reword.js'
import {homebrew, platoon, text} from './helpers.js'

// Ten soldiers as a mob roll four times the dice. Fifty as a platoon pool three against four targets.
const soldier = (desc: string) => homebrew({actions: [{name: 'Strike', desc}]})
const strike = (desc: string, options = {}) => text(createUnit(soldier(desc), options), 'Strike')
const inSpace = "reach 0 ft., one target in the unit's space"

test.each([
  ['Melee Weapon Attack: +3 to hit, 10 ft., one target, 3 (1d6) cold.', `to hit, ${inSpace}, 14 (4d6) cold.`],
  ['Melee Weapon Attack: +3 to hit 5 ft reach, one target, 3 (1d6) cold.', `to hit, ${inSpace}, 14 (4d6) cold.`],
  [
    "Melee or Ranged Weapon Attack: +3 to hit 5 ft. or range 20/60' one target 3 (1d6) cold.",
    'to hit, reach 0 ft. or range 20/60'
  ],
  [
    'Melee Weapon Attack: +3 to hit, reach 0 ft., one target in the soldier’s space. Hit: 3 (1d6) cold damage.',
    `${inSpace}. Hit:`
  ],
  [
    'Melee Weapon Attack: +3 to hit, reach 5 ft., all creatures within 5 feet. Hit: 3 (1d6) cold damage.',
    "all creatures in the unit's space. Hit:"
  ]
])('a mob’s attack has one reach and one place: %s', (desc, words) => {
  expect(strike(desc)).toContain(words)
})

test('a mob drops what two hands deal, however the two is written', () => {
  const hit = 'Hit: 3 (1d6) slashing damage or 4 (1d8) slashing damage if used with 2 hands.'
  expect(strike(`Melee Weapon Attack: +3 to hit, reach 5 ft., one target. ${hit}`)).not.toMatch(/d8|hands/)
})

test.each([
  'Each creature in the soldier’s space',
  'Each creature grappled by the soldier',
  'The soldier puffs a 10-foot-radius cloud around itself. Each creature in it',
  'The soldier runs 20 feet and can move through the space of any Small creature. That creature'
])('a platoon does not aim what has no choice of targets: %s', (who) => {
  const desc = `${who} must succeed on a DC 12 Strength saving throw or take 3 (1d6) cold damage.`
  expect(strike(desc, {rules: 'platoon'})).toMatch(/take 10 \(3d6\) cold damage\.$/)
})

test('a wall is aimed, though it catches each creature in its space', () => {
  expect(text(platoon('Ice Devil'), 'Wall of Ice (Recharge 6)')).toContain('can aim this')
})

test('what a trait adds to a weapon does not follow a spell attack', () => {
  const member = homebrew({
    traits: [{name: 'Rime', desc: 'When it hits with a weapon, the weapon deals an extra 3 (1d6) cold damage.'}],
    actions: [
      {name: 'Multiattack', desc: 'The soldier makes two Axe attacks or three Ray attacks.'},
      {name: 'Axe', desc: 'Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 4 (1d8) slashing damage.'},
      {name: 'Ray', desc: 'Ranged Spell Attack: +3 to hit, range 60 ft., one target. Hit: 9 (2d8) cold damage.'}
    ]
  })
  expect(text(createUnit(member, {rules: 'platoon'}), 'Rime')).toMatch(/an extra 21 \(6d6\) cold damage\.$/)
})

test('a limit grows with the damage that it limits', () => {
  const fall = 'A foe takes 3 (1d6) bludgeoning damage for each 10 feet that it drops, to a maximum of 5d6.'
  expect(strike(fall)).toContain('to a maximum of 20d6.')
  const drain = 'A foe loses 2 (1d4) hit points each turn, until the soldier has drained 6 hp.'
  expect(strike(drain)).toContain('has drained 24 hp')
  const split = 'A foe takes 7 (2d6) damage, shared between fire and cold in dice totaling 2d6.'
  expect(strike(split)).toContain('totaling 8d6.')
})

test.each([
  ['A foe loses 2 hit points from the cut at the start of each of its turns.', 'loses 8 hit points'],
  ['A foe takes 3 (1d6) cold damage, and wakes once it loses 2 hit points.', 'loses 2 hit points'],
  ['A foe takes 3 (1d6) cold damage each turn, but only 3 cold damage however often it is hit.', 'only 12 cold'],
  ['A foe takes 3 (1d6) cold damage. The damage dealt by the frost each round increases by 3 (1d6).', 'by 14 (4d6)']
])('damage that goes on grows with the rest, and a threshold does not: %s', (desc, words) => {
  expect(strike(desc)).toContain(words)
})

test.each([
  ['The save DC is 12.', 'DC is 14.'],
  ['The DC is 10 or half the damage.', 'DC is 10 or']
])('a DC rises with the proficiency bonus, but not in a formula: %s', (desc, words) => {
  expect(strike(desc, {overrides: {cr: 9}})).toContain(words)
})

test.each([
  ['Melee Weapon Attack: +3 to hit, 5 ft., one target, 3 (1d6) cold.', 'Roll: +3, 5 ft., one target, 3 (1d6)'],
  ["Ranged Weapon Attack: +3 to hit 30/90' one target 3 (1d6) cold.", 'Roll: +3, 30/90'],
  ['It bites a foe that is grappled, restrained, or willing.', 'that is Grappled, Restrained, or willing'],
  ['The target is prone and weeping.', 'is Prone and weeping'],
  ['A high-speed wind halves a foe’s speed.', 'high-speed wind halves a foe’s Speed'],
  [
    'Any creature that sees it feels cold and must succeed on a DC 12 Wisdom saving throw or be frightened.',
    'cold and must succeed'
  ],
  [
    'Every hour, it must succeed on a DC 12 Wisdom saving throw or take 3 (1d6) cold damage.',
    'Every hour, it must succeed'
  ],
  [
    'The target must make a DC 12 Wisdom saving throw, taking 3 (1d6) cold damage on a failed save, or half as much damage on a successful one. On a failed save, it also sleeps.',
    'successful one. On a failed save, it also sleeps.'
  ]
])('the words of 2024 keep a sentence’s sense: %s', (desc, words) => {
  expect(reword(soldier(desc), 2024).actions[0].desc).toContain(words)
})

test('of a trait’s damage, only what it adds to a hit is scaled', () => {
  const desc =
    'The soldier takes 7 (2d6) necrotic damage when it drinks. Its attacks then deal an extra 3 (1d6) fire damage. ' +
    'A creature that touches it takes 3 (1d6) fire damage.'
  const member = {
    ...soldier('Melee Weapon Attack: +3 to hit, reach 5 ft. Hit: 3 (1d6) cold damage.'),
    traits: [{name: 'Brew', desc}]
  }
  const pooled = desc.replace('soldier', 'unit').replace('extra 3 (1d6)', 'extra 10 (3d6)')
  expect(text(createUnit(member, {rules: 'platoon'}), 'Brew')).toBe(pooled)
  expect(text(createUnit(member), 'Brew')).toMatch(
    /takes 7 \(2d6\) necrotic.*extra 14 \(4d6\) fire damage\. If .* is 7 \(2d6\)\. A creature .* takes 3 \(1d6\) fire damage\.$/
  )
})

test('a range in two parts is no terse reach', () => {
  const desc = 'Melee or Ranged Weapon Attack: +3 to hit, 20 ft./60 ft., one target. Hit: 3 (1d6) cold damage.'
  expect(strike(desc)).toContain('20 ft./60 ft.')
})
