import {expect, test} from 'vitest'
import {createUnit, formatRoll, parseDice, writeAttack} from '../../src/index.js'
import {atHalf, homebrew, mob, srd, text} from './helpers.js'

test.each([
  ['Commoner', 10, 'Huge', 15, '45 (10d8)', 2, '+2', '10 (4d4)', '5 (2d4)'],
  ['Commoner', 50, 'Gargantuan', 35, '225 (50d8)', 6, '+3', '17 (7d4)', '7 (3d4)'],
  ['Commoner', 1000, 'Gargantuan', 150, '4,500 (1000d8)', 22, '+7', '250 (100d4)', '125 (50d4)'],
  ['Kobold', 10, 'Large', 10, '50 (20d6 − 20)', 2, '+4', '10 (4d4)', '5 (2d4)'],
  ['Wolf', 20, 'Gargantuan', 20, '220 (40d8 + 40)', 4, '+4', '40 (16d4)', '20 (8d4)'],
  ['Veteran', 10, 'Huge', 15, '585 (90d8 + 180)', 5, '+6', '27 (6d8)', '13 (3d8)'],
  ['Ogre', 4, 'Gargantuan', 20, '238 (28d10 + 84)', 3, '+6', '18 (4d8)', '9 (2d8)']
])('a mob of %s × %i is as the rules give it', (name, count, size, side, hp, cr, bonus, full, half) => {
  const {block, ...unit} = mob(name, {count})
  expect([block.size, unit.side, formatRoll(block.hitDice), block.cr]).toEqual([size, side, hp, cr])
  expect(block.actions.find(({name}) => name !== 'Multiattack').desc.replace(/[a-z]+ damage/g, 'damage')).toContain(
    `${bonus} to hit, reach 0 ft., one target in the unit's space. Hit: ${full} damage, or ${half} damage if ${atHalf}.`
  )
})

test('the Archery Line comes out as in the original, with its three overrides', () => {
  const hit = (dice) => [{dice: parseDice(dice), type: 'piercing'}]
  const actions = [
    {name: 'Shortsword', desc: writeAttack({toHit: 6, damage: hit('1d6+4')})},
    {name: 'Longbow', desc: writeAttack({toHit: 6, damage: hit('1d8+4'), range: '150/600'})}
  ]
  const archer = homebrew({
    hp: 75,
    hitDice: parseDice('10d8+30'),
    skills: {Acrobatics: 6, Perception: 5},
    passivePerception: 15,
    cr: 3,
    actions
  })
  expect(createUnit(archer).block).toMatchObject({hp: 750, cr: 5})
  const bonusActions = [{name: 'Eye (3/Day)', desc: 'The archers add 3d10 to the damage.'}]
  const unit = createUnit(archer, {overrides: {cr: 6, hitDice: parseDice('16d8+48'), bonusActions}})
  expect(unit.block).toMatchObject({
    hp: 120,
    cr: 6,
    skills: {Acrobatics: 7, Perception: 6},
    passivePerception: 16,
    proficiencyBonus: 3,
    bonusActions
  })
  expect(text(unit, 'Shortsword')).toMatch(/\+7 to hit.*21 \(6d6\).*10 \(3d6\)/)
  expect(text(unit, 'Longbow Volley')).toMatch(/\+7 to hit, range 150\/600 ft.*27 \(6d8\).*13 \(3d8\)/)
})

test('four trolls hit harder than one, and cannot regenerate', () => {
  const unit = mob('Troll', {count: 4})
  expect(text(unit, 'Claw')).toContain('42 (12d6)')
  expect(unit.block.traits.map(({name}) => name)).toEqual(['Keen Smell', 'Unit', 'Mass Resistance'])
})

test('the type line has a real plural and no "any" alignment', () => {
  expect(mob('Commoner').block).toMatchObject({type: 'swarm of Medium humanoids', alignment: 'unaligned'})
  expect(mob('Zombie').block).toMatchObject({type: 'swarm of Medium undead', alignment: 'neutral evil'})
  expect(mob('Owlbear').block.type).toBe('swarm of Large monstrosities')
})

test.each([
  [20, undefined],
  [21, 'The unit makes two attacks.'],
  [50, 'The unit makes three attacks.'],
  [1000, 'The unit makes four attacks.']
])('a mob of %i makes an attack for every twenty members, up to four', (count, words) => {
  expect(text(mob('Commoner', {count}), 'Multiattack')).toBe(words)
})

test.each([{multiattack: 1}, {overrides: {remove: ['Multiattack']}}])(
  'a large mob keeps one attack with %j',
  (options) => {
    const unit = mob('Commoner', {count: 50, ...options})
    expect(unit.block.actions).toEqual([{name: 'Club', desc: expect.stringContaining('50 (20d4)')}])
  }
)

test('damage with no type before "plus" is scaled too', () => {
  const desc = 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 18 (3d6 + 8) plus 3 (1d6) poison damage.'
  const unit = createUnit(homebrew({cr: 1, actions: [{name: 'Bite', desc}]}))
  expect(text(unit, 'Bite')).toContain('Hit: 42 (12d6) plus 14 (4d6) poison damage, or 21 (6d6) plus 7 (2d6) poison')
})

test('multiattack splits the dice', () => {
  const unit = mob('Veteran', {multiattack: 4})
  expect(text(unit, 'Multiattack')).toBe('The unit makes four attacks.')
  expect(text(unit, 'Longsword')).toContain('9 (2d8)')
})

test('flat damage is multiplied, then halved', () => {
  expect(text(mob('Rat'), 'Bite')).toContain(`4 piercing damage, or 2 piercing damage if ${atHalf}.`)
})

test('a typed rating carries to bonuses and DCs, but not to a save that the unit makes', () => {
  expect(text(mob('Wolf', {overrides: {cr: 9}}), 'Bite')).toMatch(/\+6 to hit.*DC 13/)
  expect(text(mob('Behir'), 'Swallow')).toContain(
    'takes 30 damage or more on a single turn from the swallowed creature, the unit must succeed on a DC 14'
  )
})

test.each(['Longbow', 'longbow volley'])('an override finds an attack as %s', (name) => {
  const names = (overrides) => mob('Scout', {overrides}).block.actions.map((entry) => entry.name)
  expect(names({rename: {[name]: 'Hail'}})).toEqual(['Shortsword', 'Hail'])
  expect(names({remove: [name, 'Multiattack']})).toEqual(['Shortsword'])
  expect(names({actions: [{name, desc: 'Arrows.'}]})).toEqual(['Shortsword', name])
})

test('a trait follows an attack that is renamed', () => {
  expect(text(mob('Boar', {overrides: {rename: {Tusk: 'Onrush'}}}), 'Charge')).toContain('with an onrush attack')
})

test.each([
  [
    'Melee Attack Roll: +4, reach 5 ft. Hit: 7 (1d8 + 3) Slashing damage.',
    `Melee Attack Roll: +4, reach 0 ft., one target in the unit's space. Hit: 18 (4d8) Slashing damage, or 9 (2d8) Slashing damage if ${atHalf}.`
  ],
  [
    'Dexterity Saving Throw: DC 12, each creature in a 15-foot Cone. Failure: 7 (2d6) Fire damage. Success: Half damage.',
    `Failure: 28 (8d6) Fire damage. Success: Half damage. If ${atHalf}, the fire damage is 14 (4d6).`
  ],
  [
    '*Melee Weapon Attack:* +4 to hit, reach 5 feet, one target. *Hit:* 2D6+3 slashing damage',
    `reach 0 ft., one target in the unit's space. *Hit:* 28 (8d6) slashing damage, or 14 (4d6) slashing damage if ${atHalf}`
  ],
  [
    '+4 to hit. Hit: **6 (1d6 + 3)** cold damage.',
    `reach 0 ft., one target in the unit's space. Hit: **14 (4d6)** cold damage, or **7 (2d6)** cold damage if ${atHalf}.`
  ],
  [
    'Ranged Weapon Attack: +4 to hit, range 5/15 ft., one target. Hit: The target is restrained. Dealing 5 slashing damage to the net frees it.',
    'Dealing 5 slashing damage to the net frees it.'
  ],
  [
    'The soldier calls the soldier captain, a soldier and the soldiers.',
    'The unit calls the soldier captain, a soldier and the soldiers.'
  ],
  ['_Melee Attack Roll:_ +2, reach 5 ft. _Hit:_ 1 _Piercing_ damage.', '_Hit:_ 4 _Piercing_ damage, or 2 _Piercing_']
])('other wordings convert: %s', (desc, expected) => {
  expect(createUnit(homebrew({actions: [{name: 'Act', desc}]})).block.actions[0].desc).toContain(expected)
})

test('a member under a new name still speaks of the unit', () => {
  expect(text(createUnit({...srd('Wolf'), name: 'Red Fang'}), 'Pack Tactics')).toContain("the unit's allies")
})

test('a member or an option that will not do is refused with the cause', () => {
  expect(() => createUnit(mob('Wolf').block)).toThrow(/cannot be a member/)
  expect(() => createUnit(homebrew({cr: undefined}))).toThrow(/no challenge rating.*member: \{cr: 1\/4\}/)
  expect(() => createUnit(homebrew({ac: undefined}))).toThrow(/no Armor Class.*member: \{ac: 13\}/)
  expect(createUnit(homebrew({ac: undefined}), {overrides: {ac: 12}}).block.ac).toBe(12)
  expect(() => mob('Wolf', {count: 100_001})).toThrow(/2 to 100,000/)
  expect(() => mob('Wolf', {overrides: {remove: ['Btie']}})).toThrow(/Did you mean `Bite`/)
})
