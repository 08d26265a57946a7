import {expect, test} from 'vitest'
import {srdCreatures, srdEffects} from '../../src/catalogue/srd.js'
import {emptyCreature} from '../../src/model/creature.js'
import {allEntries} from '../../src/model/entries.js'
import {readAttack} from '../../src/wording/action/attack.js'
import {areaEffects} from '../../src/wording/action/effects.js'
import {checkAverages, checkCreature} from '../../src/wording/block/arithmetic.js'

const creature = (name) => srdCreatures().find((item) => item.name === name)
const effect = (name, owner?) => srdEffects().find((item) => item.name === name && item.creature === owner)
const entries = srdCreatures().flatMap(allEntries)
const breath = (name, desc) => areaEffects({...emptyCreature('Drake'), actions: [{name, desc}]})

test('the catalogue has the 317 creatures of the SRD and nothing from outside it', () => {
  expect(new Set(srdCreatures().map(({name}) => name)).size).toBe(317)
  expect(creature('Carrion Crawler')).toBeUndefined()
  expect(entries.filter(({name}) => /Variant|Coven|Lair/.test(name))).toEqual([])
})

test('the errors of the package are corrected', () => {
  expect(creature('Basilisk')).toMatchObject({ac: 15, acClass: 'natural armor'})
  expect(creature('Bone Devil').cr).toBe(9)
  expect(creature('Zombie').damageImmunities).toBe('poison')
  expect(creature('Gray Ooze').conditionImmunities).toContain('deafened')
  expect(readAttack(creature('Kraken').actions[1].desc).toHit).toBe(17)
})

test('every attack can be read, and every average follows from its dice', () => {
  expect(entries.filter(({desc}) => /Attack: /.test(desc) && !readAttack(desc))).toEqual([])
  expect(entries.flatMap(({desc}) => checkAverages(desc))).toEqual([])
  expect(srdCreatures().flatMap(checkCreature)).toEqual([])
})

test('every legendary creature introduces its legendary actions', () => {
  const legendary = srdCreatures().filter(({legendaryActions}) => legendaryActions.length > 0)
  expect(legendary).toHaveLength(30)
  for (const {legendaryDescription} of legendary) expect(legendaryDescription).toMatch(/can take 3 legendary actions/)
})

test('the 72 breaths and the ankheg’s spray are effects', () => {
  expect(srdEffects().filter((item) => item.breath)).toHaveLength(73)
  expect(effect('Fire Breath', 'Adult Red Dragon')).toMatchObject({
    area: {shape: 'cone', length: 60},
    damage: [{dice: {count: 18, sides: 6}, type: 'fire'}],
    save: 'dex',
    dc: 21
  })
  expect(effect('Acid Spray', 'Ankheg')).toMatchObject({area: {shape: 'line', length: 30, width: 5}, conditions: []})
  expect(effect('Sleep Breath', 'Adult Brass Dragon')).toMatchObject({damage: [], conditions: ['unconscious']})
  expect(effect('Petrifying Breath', 'Gorgon').conditions).toEqual(['petrified', 'restrained'])
})

test('spells have the areas of their text', () => {
  expect(effect('Fireball')).toMatchObject({
    area: {shape: 'sphere', radius: 20},
    level: 3,
    classes: ['sorcerer', 'wizard']
  })
  expect(effect('Sunbeam').area).toEqual({shape: 'line', length: 60, width: 5})
  expect(effect('Sleep').cap).toEqual({pool: {count: 5, sides: 8, bonus: 0}})
})

test('a breath is read in the 2024 wording', () => {
  const desc =
    '*Dexterity Saving Throw:* DC 18, each creature in a 60-foot-long, 10-foot-wide Line. *Failure:* 54 (12d8) Acid damage. *Success:* Half damage.'
  expect(breath('Acid Breath (Recharge 5–6)', desc)).toEqual([
    {
      name: 'Acid Breath',
      creature: 'Drake',
      breath: true,
      area: {shape: 'line', length: 60, width: 10},
      damage: [{dice: {count: 12, sides: 8, bonus: 0}, type: 'acid'}],
      save: 'dex',
      dc: 18,
      conditions: []
    }
  ])
})

test('two breaths under one action are two effects, and holding one’s breath is none', () => {
  const desc =
    'It uses one.\n\n**Fire Breath.** It exhales a 15-foot cone for 2d6 fire damage.\n\nSleep Breath. It exhales a 30 ft. cone.'
  expect(breath('Breath Weapons', desc).map(({name, area}) => [name, area.length])).toEqual([
    ['Fire Breath', 15],
    ['Sleep Breath', 30]
  ])
  expect(breath('Hold Breath', 'It can hold its breath for 15 minutes.')).toEqual([])
})
