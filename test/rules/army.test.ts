import {expect, test} from 'vitest'
import {
  applyChanges,
  createUnit,
  formatDice,
  measuredRating,
  parseDice,
  readActions,
  saveDamage,
  srdCreatures
} from '../../src/index.js'
import {averageDamage} from '../../src/model/action.js'
import {homebrew, members, spell, srd, text} from './helpers.js'

const unit = (name, options = {}) => createUnit(srd(name), options)
const names = (entries) => entries.map(({name}) => name)
const action = ({actions}, wanted) => actions.find(({name}) => name.startsWith(wanted))

test('twenty knights on warhorses are as the rules give them', () => {
  const lancers = unit('Knight', {rules: 'platoon', count: 20, mount: srd('Warhorse')})
  expect(lancers.block).toMatchObject({hp: 1420, speed: '50 ft.', ac: 18, type: 'humanoid'})
  expect(lancers.formations.map(({id, side}) => `${id} ${side}`)).toEqual(['standard 45', 'scattered 65'])
  expect(text(lancers, 'Multiattack')).toContain('up to four')
  expect(text(lancers, 'Greatsword')).toMatch(/\+5 to hit.*20 \(4d6 \+ 6\)/)
  expect(text(lancers, 'Hooves')).toMatch(/\+6 to hit.*11 \(2d6 \+ 4\)/)
  expect(text(lancers, 'Trampling Charge')).toMatch(/^If the unit moves/)
  expect(lancers.block.extraLines[0].text).toBe('20 (space 45 × 45 ft.), each mounted on a warhorse')
})

test('a mounted mob has the mount’s size and speed, both their hit points, and the rider’s type line', () => {
  const riders = unit('Goblin', {mount: 'worg'})
  // 50 + 100 XP lies between CR 1/2 and 1, and a tie goes up.
  expect(riders.member).toMatchObject({size: 'Large', hp: 33, cr: 1, speed: '50 ft.'})
  expect(riders).toMatchObject({hp: 330, side: 30, block: {cr: 3, type: 'swarm of Small humanoids'}})
  expect(names(riders.block.traits)).not.toContain('Keen Hearing and Smell')
})

test('a mount’s attack is told from the rider’s of the same name, and a charge brings the attack that it needs', () => {
  expect(names(unit('Gnoll', {mount: 'giant hyena'}).block.actions)).toEqual(
    expect.arrayContaining(['Bite', "Mount's Bite"])
  )
  expect(names(unit('Guard', {mount: 'elephant'}).block.actions)).toEqual(['Spear', 'Gore', 'Stomp'])
})

test('twelve mages cast their best cantrip and their two best spells as one', () => {
  // CR 8 for ten has a PB of 3, so m = 2 × round(3.6).
  const mages = unit('Mage', {count: 12})
  expect(names(mages.block.actions)).toEqual(['Dagger', 'Fire Bolt Volley', 'Cone of Cold (1/Day)', 'Fireball (3/Day)'])
  expect(text(mages, 'Fire Bolt Volley')).toContain('88 (16d10) fire')
  expect(text(mages, 'Fireball (3/Day)')).toContain('224 (64d6) fire')
  expect(action(mages, 'Fireball')).toMatchObject({
    uses: {perDay: 3},
    area: {radius: 20},
    save: {damage: [{dice: {count: 64}}]}
  })
  expect(text(mages, 'Spellcasting')).toContain('ice storm')
})

test('a spell that is removed goes back to being one member’s', () => {
  const mages = unit('Mage', {overrides: {remove: ['Cone of Cold']}})
  expect(action(mages, 'Cone of Cold')).toBeUndefined()
  expect(text(mages, 'Spellcasting')).toContain('Fire Bolt and Fireball are actions of the whole unit.')
})

test('a platoon’s attack spell is part of its Multiattack, and any other is aimed as a breath is', () => {
  const mages = unit('Mage', {rules: 'platoon'})
  expect(action(mages, 'Multiattack').routines[0][0].choices).toEqual(['Dagger', 'Fire Bolt'])
  expect(text(mages, 'Fire Bolt')).toContain('33 (6d10)')
  expect(text(mages, 'Fireball (3/Day)')).toMatch(/DC 14.*84 \(24d6\).*up to four places/)
})

test('a spell’s rays are one roll, and spells of one level share its slots', () => {
  const desc =
    'It is a 3rd-level spellcaster (spell save DC 12).\n\n1st level (4 slots): *magic missile*, *burning hands*'
  const adepts = createUnit(homebrew({traits: [{name: 'Spellcasting', desc}]}), {rules: 'platoon'})
  expect(formatDice(action(adepts, 'Magic Missile').damage[0].dice)).toBe('9d4 + 9')
  expect(text(adepts, 'Magic Missile (4/Day)')).toMatch(/31 \(9d4 \+ 9\) force.*shares its uses with Burning Hands/)
})

test.each(['mob', 'platoon'])('the figures of every %s of casters are those that its block prints', (rules) => {
  const total = ({attack, save, damage}) => [
    attack?.toHit,
    save?.dc,
    averageDamage([attack?.damage, save?.damage, damage].flatMap((parts) => parts ?? []))
  ]
  const casters = members.filter(({traits}) => traits.some(({name}) => name.includes('Spellcasting')))
  for (const made of casters.map((member) => createUnit(member, {rules, count: 30}))) {
    for (const spell of made.actions.filter(({castFrom}) => castFrom)) {
      expect(total(spell), spell.desc).toEqual(total(readActions(made.block).find(({name}) => name === spell.name)))
    }
  }
})

test.each([
  ['knight', 2],
  ['ogre', 1]
])('a %s as leader adds %i to Wisdom saves', (leader, bonus) => {
  const led = unit('Guard', {leader})
  expect(led.leader.name.toLowerCase()).toBe(leader)
  expect(text(led, 'Leader')).toContain(`adds ${bonus} to its Wisdom saving throws`)
  expect(saveDamage(led, spell('Hypnotic Pattern')).chanceToFail).toBeCloseTo((14 - bonus) / 20)
})

test.each(['mob', 'platoon'])('a %s with crews hits as its weapons would, and stands as its members do', (rules) => {
  const [crewed, weapons, whole] = [{count: 74, crew: 3}, {count: 24}, {count: 74}].map((options) =>
    unit('Guard', {rules, ...options})
  )
  expect([crewed.hp, crewed.side]).toEqual([whole.hp, whole.side])
  expect(action(crewed, 'Spear').attack.damage).toEqual(action(weapons, 'Spear').attack.damage)
  expect(text(crewed, 'Multiattack')).toBe(text(weapons, 'Multiattack'))
})

test.each(['mob', 'platoon'])(
  'a scale multiplies a %s’s hit points and damage, in its figures and its prose',
  (rules) => {
    const [plain, scaled] = [{}, {hp: 1.5, damage: 2.3}].map((scale) => unit('Veteran', {rules, scale}))
    const hit = (made) => averageDamage(action(made, 'Longsword').attack.damage)
    expect([scaled.hp, hit(scaled)]).toEqual([Math.round(plain.hp * 1.5), Math.round(hit(plain) * 2.3)])
    expect(text(scaled, 'Longsword')).toContain(`Hit: ${hit(scaled)} (`)
    expect(unit('Veteran', {rules, scale: {hp: 2}, overrides: {hitDice: parseDice('20d8')}}).hp).toBe(90)
  }
)

test('a mount, a leader or a crew that will not do is refused with the cause', () => {
  expect(() => unit('Guard', {mount: 'swarm of rats'})).toThrow(/cannot be a mount/)
  expect(() => unit('Guard', {mount: homebrew({hp: undefined})})).toThrow(/no hit points/)
  expect(() => unit('Guard', {leader: 'knigt'})).toThrow(/Did you mean `knight`/)
  expect(() => unit('Guard', {crew: 1.5})).toThrow(/whole number of members/)
})

const srd2024 = (wanted) => srdCreatures(2024).find(({name}) => name === wanted)

test('a mob’s spiritual weapon keeps the spell’s range, and a touch reaches into its space', () => {
  const fanatics = unit('Cult Fanatic')
  expect(action(fanatics, 'Spiritual Weapon')).toMatchObject({
    attack: {reach: 60},
    desc: expect.stringContaining('reach 60 ft.')
  })
  expect(text(fanatics, 'Inflict Wounds (4/Day)')).toContain("reach 0 ft., one target in the unit's space")
})

test('a spell takes the place of the entry that is named for it, and keeps its riders', () => {
  const {block} = createUnit(srd2024('Cultist Fanatic'))
  expect(names([...block.actions, ...block.bonusActions]).filter((name) => name.startsWith('Spirit'))).toHaveLength(1)
  const desc = 'The soldier casts *fireball* (spell save DC 13). It then falls prone.'
  const sappers = createUnit(homebrew({actions: [{name: 'Fireball (1/Day)', desc}]}))
  // m = 2 × PB 2, on 8d6.
  expect(names(sappers.block.actions)).toEqual(['Fireball (1/Day)'])
  expect(text(sappers, 'Fireball (1/Day)')).toMatch(/DC 13 Dexterity.*112 \(32d6\) fire.*It then falls prone\./)
})

test('a bonus action’s own damage scales as an action’s', () => {
  // Fifty pool three, and the charge hits whoever is in its way.
  const [charge] = createUnit(srd2024('Centaur Trooper'), {rules: 'platoon'}).block.bonusActions
  expect(charge.desc).toMatch(/22 \(3d6 \+ 12\) Bludgeoning/)
  expect(charge.desc).not.toContain('aim')
  expect(createUnit(srd2024('Behir'), {rules: 'platoon'}).block.bonusActions[0].desc).not.toContain('aim')
  const desc = 'Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 3 (1d4 + 1) bludgeoning damage.'
  const [kick] = createUnit(homebrew({bonusActions: [{name: 'Kick', desc}]})).block.bonusActions
  expect(kick.desc).toMatch(/reach 0 ft\..*10 \(4d4\) bludgeoning damage, or 5 \(2d4\)/)
})

test('a 2024 elephant brings its Trample to its rider', () => {
  expect(names(unit('Guard', {mount: srd2024('Elephant')}).block.bonusActions)).toEqual(['Trample'])
})

test('a charge that is part of an attack says which damage is halved', () => {
  // m = 4, on 1d6 and 1d6 more.
  expect(text(createUnit(srd2024('Boar')), 'Gore')).toMatch(
    /extra 14 \(4d6\).*the extra piercing damage is 7 \(2d6\)\.$/i
  )
})

test('a unit of 2024 vampires regains no hit points', () => {
  expect(text(createUnit(srd2024('Vampire Spawn')), 'Bite')).not.toContain('regains')
})

test('a creature that loses its Spellcasting casts nothing in its Multiattack or its legendary actions', () => {
  const silenced = (name) => applyChanges(srd2024(name), {remove: ['Spellcasting']})
  expect(names(silenced('Dryad').actions)).toEqual(['Vine Lash', 'Thorn Burst'])
  const underscored = srd2024('Dryad').actions.map((entry) => ({...entry, desc: entry.desc.replaceAll('*', '_')}))
  const pasted = applyChanges({...srd2024('Dryad'), actions: underscored}, {remove: ['Spellcasting']})
  expect(names(pasted.actions)).toEqual(['Vine Lash', 'Thorn Burst'])
  expect(names(silenced('Adult Gold Dragon').legendaryActions)).toEqual(['Banish', 'Pounce'])
})

test('a unit whose Spellcasting is removed or retyped casts none of its member’s spells', () => {
  const retyped = {traits: [{name: 'Spellcasting', desc: 'The unit knows only *light*.'}]}
  for (const overrides of [{remove: ['Spellcasting']}, retyped]) {
    const mages = unit('Mage', {overrides})
    expect(names(mages.block.actions)).toEqual(['Dagger'])
    const mute = createUnit(applyChanges(srd('Mage'), {remove: ['Spellcasting']}))
    expect(measuredRating(mages).xp).toBe(measuredRating(mute).xp)
  }
})
