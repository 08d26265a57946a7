import {expect, test} from 'vitest'
import {Catalogues} from '../../src/catalogue/catalogues.js'
import {emptyCreature} from '../../src/model/creature.js'
import {formatDamage} from '../../src/wording/action/damage-rolls.js'
import {spellActions, uncountedSpells} from '../../src/wording/spell/actions.js'

const scores = {str: 10, dex: 10, con: 10, int: 18, wis: 14, cha: 12}
const finder = (edition) => (name) => Catalogues.of(edition).spell(name)
const actionsOf = (lists, edition = 2014) =>
  spellActions({...emptyCreature('Adept'), scores, cr: 5, ...lists}, finder(edition))
const trait = (desc, name = 'Spellcasting') => actionsOf({traits: [{name, desc}]})
const names = (actions) => actions.map(({name}) => name)
const damageOf = ({attack, save, damage}) => formatDamage(attack?.damage ?? save?.damage ?? damage)

test('the mage’s spells have its DC, its bonus, its slots and its level', () => {
  const mage = Catalogues.of(2014).creature('mage')
  const [bolt, missile, , fireball, ...others] = spellActions(mage, finder(2014))
  expect(bolt.desc).toBe('Ranged Spell Attack: +6 to hit, range 120 ft., one target. Hit: 11 (2d10) fire damage.')
  expect(bolt.uses).toBeUndefined()
  expect([damageOf(missile), missile.spell.rays, missile.uses]).toEqual(['3 (1d4 + 1) force', 3, {perDay: 4}])
  expect(fireball).toMatchObject({area: {radius: 20}, range: 150, save: {ability: 'dex', dc: 14, onSave: 'half'}})
  expect(names(others)).toEqual(['Ice Storm (3/Day)', 'Cone of Cold (1/Day)'])
  expect(uncountedSpells(mage, finder(2014))).toEqual(expect.arrayContaining(['Counterspell', 'Fly', 'Shield']))
})

test.each([
  'Cantrips (at will): *fire bolt*\n\n3rd level (2 slots): *fly*, *fireball*\\*\n\n\\*It casts these early.',
  'Cantrips (at will): fire bolt 3rd level (2 slots): fly, fireball',
  '- **Cantrips:** _Fire Bolt_\n- **Level 3 (2 slots):** [Fly](#fly), and [[Fireball]]',
  'At will: fire bolt (2d10)\n\n2/day each: fly (self only, 1 hour), fireball†.',
  '**At Will:** *Fire Bolt*\n\n**2/Long Rest Each**: *Fly, Fireball*'
])('a list is read as people type it: %j', (list) => {
  expect(names(trait(`It has these spells (spell save DC 15):\n\n${list}`))).toEqual(['Fire Bolt', 'Fireball (2/Day)'])
})

test('the lines of a list may be entries of their own', () => {
  const actions = [
    {name: 'Spellcasting', desc: 'The adept casts one of the following spells (spell save DC 16):'},
    {name: '1/Day Each', desc: '*Shatter*'}
  ]
  expect(actionsOf({actions})).toMatchObject([{name: 'Shatter (1/Day)', save: {dc: 16}}])
})

test('a figure that is not stated follows from the other, or from the ability and the rating', () => {
  expect(trait('Spell save DC 15. At will: fire bolt')[0].attack.toHit).toBe(7)
  expect(trait('It has +5 to hit with spell attacks. At will: shatter')[0].save.dc).toBe(13)
  const [flame] = trait('Its spellcasting ability is Wisdom. At will: sacred flame')
  expect([flame.save.dc, damageOf(flame)]).toEqual([13, '9 (2d8) radiant'])
})

test('a warlock casts with its one level of slot, which all its spells share', () => {
  const [blast, ray, hold] = trait(
    'It is an 11th-level spellcaster. Cantrips (at will): eldritch blast 1st-5th level (3 5th-level slots): scorching ray, hold person'
  )
  expect([blast.spell.rays, ray.spell.rays, hold.targets, hold.uses]).toEqual([3, 6, 4, {perDay: 3}])
  expect(ray.pool).toBe(hold.pool)
})

test('a 2024 creature casts versions, and as bonus and legendary actions', () => {
  const [listed, weapon, legendary] = actionsOf(
    {
      actions: [
        {name: 'Multiattack', desc: 'It can replace one attack with a use of Spellcasting to cast *Fireball*.'},
        {
          name: 'Spellcasting',
          desc: 'It casts, using Wisdom (spell save DC 14):\n\n2/Day: *Fireball* (level 4 version)'
        }
      ],
      bonusActions: [{name: 'Blade (2/Day)', desc: 'The adept casts the *Spiritual Weapon* spell.'}],
      legendaryActions: [{name: 'Blaze', desc: 'The adept uses Spellcasting to cast *Fireball*.'}]
    },
    2024
  )
  expect([damageOf(listed), listed.spell.level]).toEqual(['31 (9d6) fire', 4])
  expect([weapon.list, weapon.attack.toHit, damageOf(weapon)]).toEqual(['bonusActions', 6, '6 (1d8 + 2) force'])
  expect(legendary).toMatchObject({list: 'legendaryActions', source: 'Blaze', uses: {perDay: 2}, pool: listed.pool})
})

test('a sentence names spells with or without italics, and a named wizard’s spell is found', () => {
  const desc = 'The adept can cast detect evil and good, Melf’s acid arrow and Bigby’s hand, using Intelligence.'
  expect(names(trait(desc, 'Innate Spellcasting (1/Day)'))).toEqual(['Acid Arrow (1/Day)', 'Arcane Hand (1/Day)'])
})

test('what is cast on the creature, on itself alone, or in its own time is no action', () => {
  expect(trait('If a creature casts *fireball* on it, it wakes.', 'Sleeper')).toEqual([])
  expect(trait('At will: polymorph (self only), glyph of warding')).toEqual([])
})

test('a spell is its edition’s, and only one with figures calls for a notice', () => {
  const catalogues = Catalogues.of(2014)
  expect(catalogues.spell('conjure animals').damage).toEqual([])
  expect(catalogues.notice).toBeUndefined()
  expect(catalogues.spell('ray of sickness').attack).toBe('ranged')
  expect(catalogues.notice).toContain('SRD 5.2.1')
  expect(formatDamage(Catalogues.of(2024).spell('inflict wounds').damage)).toBe('11 (2d10) necrotic')
})
