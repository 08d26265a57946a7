import {expect, test} from 'vitest'
import {applyChanges, parseDice} from '../../src/rules/index.js'
import {srd} from './helpers.js'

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
