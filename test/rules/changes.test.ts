import {expect, test} from 'vitest'
import {applyChanges, parseDice} from '../../src/rules/index.js'
import {mentions} from '../../src/wording/action/mentions.js'
import {members, srd} from './helpers.js'

test('typed figures replace inherited ones that they contradict', () => {
  const guard = applyChanges(srd('Guard'), {hp: 20, ac: 12, skills: {perception: 5}})
  expect([guard.hitDice, guard.acClass, guard.skills, guard.passivePerception]).toEqual([
    undefined,
    undefined,
    {perception: 5},
    15
  ])
  expect(applyChanges(srd('Guard'), {hitDice: parseDice('4d8+4')}).hp).toBe(22)
})

test('entries merge whatever their case or usage', () => {
  const breath = {name: 'fire breath', desc: 'Smoke.'}
  expect(applyChanges(srd('Hell Hound'), {actions: [breath]}).actions.slice(1)).toEqual([breath])
})

test('a new name follows into Multiattack and keeps its recharge', () => {
  const {actions} = applyChanges(srd('Young Red Dragon'), {rename: {claw: 'Talon', 'Fire Breath': 'Blaze'}})
  expect(actions[0].desc).toContain('two with its talon')
  expect(actions.at(-1).name).toBe('Blaze (Recharge 5–6)')
})

test.each([
  ['Veteran', 'Shortsword', 'The veteran makes two longsword attacks.'],
  ['Young Red Dragon', 'Bite', 'The dragon makes two Claw attacks.'],
  ['Adult Red Dragon', 'Bite', 'The dragon can use its Frightful Presence. It then makes two Claw attacks.'],
  [
    'Adult Red Dragon',
    'Frightful Presence',
    'The dragon makes three attacks: one with its bite and two with its claws.'
  ],
  [
    'Wight',
    'Longbow',
    'The wight makes two Longsword attacks. It can use its Life Drain in place of one longsword attack.'
  ],
  ['Knight', 'Heavy Crossbow', 'The knight makes two melee attacks.'],
  ['Barbed Devil', 'Claw', 'The devil can use Hurl Flame twice.'],
  ['Kraken', 'Fling', 'The kraken makes three Tentacle attacks.'],
  ['Vampire Spawn', 'Bite', 'The vampire makes two Claws attacks.'],
  ['Owlbear', 'Beak', undefined],
  ['Veteran', 'Longsword', undefined]
])('a %s that loses its %s has a Multiattack that is true', (name, lost, desc) => {
  const {actions} = applyChanges(srd(name), {remove: [lost]})
  expect(actions.find((entry) => entry.name === 'Multiattack')?.desc).toBe(desc)
})

test('a legendary action goes with the attack that it makes, and one that is typed again stays', () => {
  const legendary = (changes) => applyChanges(srd('Adult Red Dragon'), changes).legendaryActions.map(({name}) => name)
  expect(legendary({remove: ['Tail']})).not.toContain('Tail Attack')
  expect(legendary({remove: ['Tail'], actions: [{name: 'Tail', desc: 'It lashes.'}]})).toContain('Tail Attack')
})

test('no Multiattack of the SRD names an action that was removed, or breaks its sentence', () => {
  const multiattack = ({actions}) => actions.find(({name}) => name.startsWith('Multiattack'))
  for (const member of members.filter(multiattack)) {
    for (const {name} of member.actions.slice(1)) {
      const {desc = 'Gone.'} = multiattack(applyChanges(member, {remove: [name]})) ?? {}
      expect(mentions(desc, name), desc).toBe(false)
      expect(desc).toMatch(/^(?!Or |Alternatively)[A-Z](?!.* [,.]).*\.$/s)
    }
  }
})
