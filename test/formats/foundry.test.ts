import {mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'
import {extractPack} from '@foundryvtt/foundryvtt-cli'
import {ClassicLevel} from 'classic-level'
import {beforeAll, expect, test} from 'vitest'
import {srdNotice} from '../../src/index.js'
import {musterbook} from '../support/command.js'

const hostile = '<img src=x onerror=alert(1)> [[/r 1d6]] @Macro[a]'
const book = `# The Ford

::unit[Watch]{base=guard count=10}

::unit[Pikes]{base=guard rules=platoon count=50}

::creature{base="adult brass dragon"}

::creature{base=ghoul}

::creature{base=mage}

:::creature[Skirmisher]{base=guard}
actions:
  - name: Spear
    desc: "Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 4 (1d6 + 1) piercing damage, plus 7 (2d6) piercing damage if the attack roll had advantage."
:::

::unit[Skirmishers]{base=Skirmisher}

:::creature{base=commoner}
name: "${hostile}"
traits: [{name: Odd, desc: "${hostile}"}]
:::
`
const readFolder = (folder) =>
  readdirSync(folder).map((file) => JSON.parse(readFileSync(path.join(folder, file), 'utf8')))
const itemOf = (actor, item) => actors.find(({name}) => name === actor).items.find(({name}) => name.startsWith(item))
const rollsOf = (actor, item) => Object.values(itemOf(actor, item).system.activities)
let folder = ''
let actors = []

beforeAll(async () => {
  const home = mkdtempSync(path.join(tmpdir(), 'mb-test-'))
  writeFileSync(path.join(home, 'book.md'), book)
  folder = path.join(home, 'ford')
  const result = await musterbook(['export', path.join(home, 'book.md'), '--format', 'foundry', '--out', folder])
  expect(result.stderr).toBe(`Wrote ${folder}\n`)
  actors = readFolder(path.join(folder, 'actors'))
  return () => rmSync(home, {recursive: true})
})

test('the module’s pack gives back every actor through Foundry’s own library', async () => {
  const manifest = JSON.parse(readFileSync(path.join(folder, 'module.json'), 'utf8'))
  expect(manifest).toMatchObject({id: 'ford', title: 'The Ford', packs: [{type: 'Actor', system: 'dnd5e'}]})
  await extractPack(path.join(folder, manifest.packs[0].path), path.join(folder, 'unpacked'))
  const byId = (list) => Object.fromEntries(list.map((actor) => [actor._id, actor]))
  expect(actors).toHaveLength(8)
  expect(byId(readFolder(path.join(folder, 'unpacked')))).toEqual(byId(actors))
  for (const text of [manifest.description, actors[0].system.details.biography.value]) expect(text).toContain(srdNotice)
})

test('a pack that Foundry has open is left alone, with a word on what to do', async () => {
  const pack = new ClassicLevel(path.join(folder, 'packs/actors'))
  await pack.open()
  const result = await musterbook(['export', path.join(folder, '../book.md'), '--format', 'foundry', '--out', folder])
  await pack.close()
  expect(result).toMatchObject({code: 2, stderr: expect.stringContaining('Close Foundry')})
})

test('a mob has its attack at full and at half strength', () => {
  expect(rollsOf('Watch', 'Spear')).toMatchObject([
    {
      attack: {flat: true, bonus: '3'},
      damage: {includeBase: false, parts: [{number: 4, denomination: 6, types: ['piercing']}]}
    },
    {name: expect.stringContaining('half strength'), damage: {parts: [{number: 2, denomination: 6}]}}
  ])
})

test('a platoon has its true size and its formations, and halves its rolls when bloodied', () => {
  const {prototypeToken, effects, system} = actors.find(({name}) => name === 'Pikes')
  expect(prototypeToken).toMatchObject({width: 7, height: 7})
  expect(system.attributes).toMatchObject({ac: {calc: 'natural', flat: 16}, hp: {max: 550}})
  expect(effects).toMatchObject([
    {name: 'Standard', disabled: false},
    {name: 'Shield Wall', disabled: true, changes: [{key: 'system.attributes.ac.bonus', value: '5'}]},
    {name: 'Scattered', disabled: true, description: expect.stringContaining('disadvantage')}
  ])
  expect(rollsOf('Pikes', 'Spear')[1].damage.parts[0].custom.formula).toMatch(/^floor\(\(.*d6.*\) \/ 2\)$/)
})

test('two breaths spend one recharge, each with its save and its area', () => {
  const spends = {targets: [{type: 'itemUses'}]}
  expect(itemOf('Adult Brass Dragon', 'Breath').system.uses).toMatchObject({
    max: '1',
    recovery: [{period: 'recharge', formula: '5'}]
  })
  expect(rollsOf('Adult Brass Dragon', 'Breath')).toMatchObject([
    {
      name: 'Fire Breath',
      save: {ability: ['dex'], dc: {calculation: '', formula: '18'}},
      damage: {onSave: 'half', parts: [{number: 13, denomination: 6, types: ['fire']}]},
      target: {template: {type: 'line', size: '60', width: '5'}},
      consumption: spends
    },
    {name: 'Sleep Breath', target: {template: {type: 'cone', size: '60'}}, consumption: spends}
  ])
})

test('a sheet’s figures add up to the printed ones', () => {
  const {system} = actors.find(({name}) => name === 'Adult Brass Dragon')
  // Dex +5 and Perception +11, from modifiers of +0 and +1 and a proficiency bonus of +5.
  expect(system).toMatchObject({
    abilities: {dex: {value: 10, proficient: 1, bonuses: {save: ''}}},
    skills: {prc: {value: 2, bonuses: {check: '', passive: ''}}},
    attributes: {movement: {walk: '40', burrow: '30', fly: '80'}, senses: {ranges: {blindsight: 60, darkvision: 120}}},
    resources: {legact: {max: 3}, legres: {max: 3}},
    traits: {size: 'huge', di: {value: ['fire']}}
  })
  expect(rollsOf('Adult Brass Dragon', 'Wing')[0].activation).toEqual({type: 'legendary', value: 2})
})

test('a hit’s save and its condition can be rolled, and so can spells', () => {
  const [paralysis] = itemOf('Ghoul', 'Claws').effects
  expect(paralysis.statuses).toEqual(['paralyzed'])
  expect(rollsOf('Ghoul', 'Claws')).toMatchObject([
    {type: 'attack'},
    {save: {dc: {formula: '10'}}, effects: [{_id: paralysis._id}]}
  ])
  expect(itemOf('Mage', 'Level 3').system.uses.max).toBe('3')
  expect(rollsOf('Mage', 'Level 3')).toContainEqual(
    expect.objectContaining({target: {override: true, template: {type: 'sphere', size: '20', units: 'ft'}}})
  )
})

test('damage that a hit adds only at times is a roll of its own, and weakens with its mob', () => {
  expect(rollsOf('Skirmisher', 'Spear')).toMatchObject([
    {type: 'attack', damage: {parts: [{number: 1, denomination: 6}]}},
    {name: 'Extra damage', type: 'damage', damage: {parts: [{number: 2, denomination: 6, types: ['piercing']}]}}
  ])
  const extras = rollsOf('Skirmishers', 'Spear').filter(({type}) => type === 'damage')
  expect(extras.map(({damage}) => damage.parts[0].number)).toEqual([8, 4])
})

test('names and prose stay text', () => {
  expect(JSON.stringify(actors)).not.toMatch(/<img|\[\[|@Macro\[/)
  expect(actors.map(({name}) => name.replaceAll('\u200b', ''))).toContain(hostile)
})
