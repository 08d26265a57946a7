import {expect, test} from 'vitest'
import {createUnit} from '../../src/index.js'
import {homebrew, mob, text} from './helpers.js'

const inherited = (name: string, desc: string) => {
  const traits = [{name: 'Way', desc}]
  return text(createUnit(homebrew({name, traits})), 'Way')
}

test.each([
  ['Keeper of the Flame', 'If the keeper falls, the flame goes out.', 'If the unit falls, the flame goes out.'],
  ['Drake, Frost Young', 'The frost drake sleeps. Ice coats the drake.', 'The unit sleeps. Ice coats the unit.'],
  ['Skarn', 'The skarn demon howls.', 'The unit howls.'],
  ['Trap Smith', 'The kobold trap smith hides well.', 'The unit hides well.'],
  [
    'Orla, Queen of Crows',
    'Orla has keen eyes. If Orla dies, the crows flee.',
    'The unit has keen eyes. If the unit dies, the crows flee.'
  ],
  ['Bog Ogre', 'A bog ogre doesn’t need air.', 'The unit doesn’t need air.'],
  ['Bog Ogre', 'The bog ogres innate magic is weak.', "The unit's innate magic is weak."],
  ['Bog Ogre', 'A foe is then immune to this ogres Roar.', "A foe is then immune to this unit's Roar."],
  [
    'Bog Ogre',
    "Foes within 5 ft. of ogre choke until end of ogre's turn.",
    "Foes within 5 ft. of the unit choke until end of the unit's turn."
  ]
])('a %s is the unit however its prose names it: %s', (name, desc, expected) => {
  expect(inherited(name, desc)).toBe(expected)
})

test.each([
  ['Bog Ogre', 'It calls two allies, and the ogres arrive at dusk.'],
  ['Bog Ogre', 'It fights better within 5 feet of another ogre, or if an ogre is hurt.'],
  ['Shadow', 'It can hide in shadow, and leaves a trail of shadow.'],
  ['Wasp Grub', 'At the grub stage, it eats.']
])('a %s’s name stays where it means something else: %s', (name, desc) => {
  expect(inherited(name, desc)).toBe(desc)
})

test.each([
  ['It bites, and the soldier regains HP equal to half the damage.', 'It bites.'],
  ['It bites, and the soldier gains 5 temporary hit points.', 'It bites.'],
  ['It bites. The soldier then regains that many hit points. It lets go.', 'It bites. It lets go.'],
  ['It bites. If a foe dies, the soldier regains 7 (2d6) hp.', 'It bites.'],
  ['It bites. The soldier regains 5 hp, and the target is dazed.', 'It bites. The target is dazed.'],
  ['It bites. The soldier gains 5 temp hp and has advantage.', 'It bites. The unit has advantage.'],
  [
    'If the soldier would take cold damage, it instead regains that many hit points.',
    'If the unit would take cold damage, it takes no damage.'
  ],
  ['A friend that the soldier touches regains 5 hit points.', 'A friend that the unit touches regains 5 hit points.'],
  ['An ally by the soldier regains 5 hp and is cured.', 'An ally by the unit regains 5 hp and is cured.'],
  ['In snow, the soldier regains 3 hp. Fire stops this trait.', undefined]
])('a unit does not heal, though others may: %s', (desc, expected) => {
  expect(inherited('Soldier', desc)).toBe(expected)
})

test('an action that only heals goes, and a golem still shrugs off what would heal it', () => {
  expect(mob('Unicorn').block.legendaryActions.map(({name}) => name)).toEqual([
    'Hooves',
    'Shimmering Shield (Costs 2 Actions)'
  ])
  expect(text(mob('Iron Golem'), 'Fire Absorption')).toMatch(/it takes no damage\.$/)
})

test('a swarm is known by its trait, whatever its type', () => {
  const traits = [{name: 'Swarm', desc: 'It can share a space.'}]
  expect(() => createUnit(homebrew({type: 'fey', traits}))).toThrow('already a swarm')
  expect(createUnit(homebrew({traits: [{name: 'Swarm Form', desc: 'It can scatter.'}]})).count).toBe(10)
})
