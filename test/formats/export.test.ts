import {readFileSync} from 'node:fs'
import fc from 'fast-check'
import {expect, test} from 'vitest'
import {srdCreatures} from '../../src/catalogue/srd.js'
import {exporters} from '../../src/formats/export.js'
import {readBestiary} from '../../src/formats/read-bestiary.js'
import {writeText} from '../../src/formats/text/write.js'
import {emptyCreature} from '../../src/model/creature.js'
import {applyChanges} from '../../src/rules/changes.js'
import {createUnit} from '../../src/rules/create-unit.js'
import {describeStatBlock} from '../../src/wording/block/describe.js'
import {readStatBlock} from '../../src/wording/block/read.js'
import {emphasizeLabels} from '../../src/wording/prose-labels.js'
import {call} from '../support/command.js'
import {folderWith} from '../support/files.js'

const exportFormats = ['json', 'md', 'homebrewery', 'obsidian', '5etools']
const exportStatBlocks = (items, format, edition) =>
  exporters[format].write({title: 'Test', authors: [], date: new Date(0), items, edition})
const srd = (name) => srdCreatures().find((creature) => creature.name === name)
const lines = (list) => list.map(({label, text}) => `${label} ${text}`)

function readBack(items, format, edition) {
  const {definitions, problems} = readBestiary(
    exportStatBlocks(items, format, edition),
    /json|5etools/.test(format) ? 'a.json' : 'a.md'
  )
  expect(problems).toEqual([])
  return definitions.map(({name, changes}) => applyChanges(emptyCreature(name), changes))
}

function printed(creature, format, edition) {
  const {traits, verbatim: {skills, ...verbatim} = {}} = creature
  const extraLines = [...(creature.extraLines ?? []), ...(skills ? [{label: 'Skills', text: skills}] : [])]
  // Obsidian has no place for a line of our own, so there it is a trait.
  const moved = {
    ...creature,
    verbatim,
    extraLines: [],
    traits: [...extraLines.map(({label, text}) => ({name: label, desc: text})), ...traits]
  }
  return describeStatBlock(format === 'obsidian' ? moved : creature, edition)
}

test.each(
  exportFormats.flatMap((format) => [
    [format, 2014],
    [format, 2024]
  ])
)('every SRD creature prints the same after a trip through %s (%i)', (format, edition) => {
  const creatures = srdCreatures()
  const read = readBack(
    creatures.map((creature) => ({creature})),
    format,
    edition
  )
  expect(read).toHaveLength(317)
  for (const [index, creature] of creatures.entries()) {
    const expected = printed(creature, format, edition)
    expect(describeStatBlock(read[index], edition)).toEqual(expected)
  }
})

test('every 2024 creature prints the same after a trip through 5etools', () => {
  const creatures = srdCreatures(2024)
  const read = readBack(
    creatures.map((creature) => ({creature})),
    '5etools',
    2024
  )
  const print = (creature) => describeStatBlock(creature, 2024)
  expect(read.map(print)).toEqual(creatures.map(print))
})

test('the JSON has each action’s figures and the measured rating', async () => {
  const folder = folderWith({'book.md': '::creature{base="young red dragon"}'})
  const [dragon] = JSON.parse((await call(['export', 'book.md'], {cwd: folder})).stdout)
  expect(Math.abs(dragon.measured - 10)).toBeLessThanOrEqual(2)
  expect(dragon.structured_actions).toMatchObject([
    {
      name: 'Multiattack',
      routines: [
        [
          {count: 1, choices: ['Bite']},
          {count: 2, choices: ['Claw']}
        ]
      ]
    },
    {
      attack: {
        to_hit: 10,
        reach: 10,
        damage: [
          {dice: '2d10 + 6', average: 17, type: 'piercing'},
          {dice: '1d6', type: 'fire'}
        ]
      }
    },
    {name: 'Claw'},
    {
      recharge: 5,
      area: {shape: 'cone', length: 30},
      save: {ability: 'dex', dc: 17, on_save: 'half', damage: [{average: 56}]}
    }
  ])
})

test.each(['5etools', 'obsidian'])('%s, which has no place for it in a rating, keeps what a mob plays as', (format) => {
  const [read] = readBack([{creature: {...srd('Guard'), playsAs: 0.5}}], format, 2014)
  expect(writeText(read, 2014)).toMatch(/Plays As\.? CR 1\/2/)
})

test('an attack that was typed as figures goes to Obsidian as its sentence alone', async () => {
  const cwd = folderWith({'a.md': ':::creature[Raider]\nactions: [{name: Axe, to_hit: 4, damage: 1d6 slashing}]\n:::'})
  const {stdout} = await call(['export', 'a.md', '--format', 'obsidian'], {cwd})
  expect(stdout).toMatch(/- name: Axe\n +desc: "Melee Weapon Attack: \+4 to hit.*"\n```/)
})

test('names stay text in 5etools, and the notice goes with each creature', () => {
  const creature = {...srd('Guard'), name: '<b>Watch</b> {@dice 1d6}'}
  const publication = {title: '<i>', authors: [], date: new Date(0), items: [{creature}], notice: 'From the SRD.'}
  const text = exporters['5etools'].write(publication)
  expect(text).not.toMatch(/<\/?[bi]>|\{@dice/)
  expect(JSON.parse(text).monster[0].fluff.entries).toEqual(['From the SRD.'])
  expect(readBestiary(text, 'a.json').definitions[0].name).toBe(creature.name)
})

test('any unit prints the same after a trip through any format', () => {
  const members = srdCreatures().filter(({type}) => !type.startsWith('swarm'))
  const choices = [members, ['mob', 'platoon'], exportFormats, [2014, 2024]].map((options) =>
    fc.constantFrom(...options)
  )
  const property = fc.property(
    ...choices,
    fc.integer({min: 5, max: 100_000}),
    (member, rules, format, edition, count) => {
      const unit = createUnit(member, {rules, count})
      const [read] = readBack([{creature: unit.block, unit}], format, edition)
      expect(describeStatBlock(read, edition)).toEqual(printed(unit.block, format, edition))
    }
  )
  fc.assert(property, {seed: 1, numRuns: 400})
})

test('version 1 of the JSON is still written and still read', () => {
  const stored = readFileSync(new URL('fixtures/export-version-1.json', import.meta.url), 'utf8')
  const unit = createUnit(srd('Commoner'), {name: 'Commoner Militia'})
  expect(JSON.parse(exportStatBlocks([{creature: unit.block, unit}], 'json'))).toMatchObject(JSON.parse(stored))
  expect(readBestiary(stored, 'a.json')).toMatchObject({definitions: [{changes: {hp: 45, cr: 2}}], problems: []})
  expect(readBestiary(stored.replace('"version": 1', '"version": 2'), 'a.json').problems[0].message).toContain(
    'version `2`'
  )
})

test('every SRD creature keeps its figures and entries as wrapped plain text', () => {
  const figures = (creature) => {
    const {sections, ...block} = describeStatBlock(creature, 2014)
    return {...block, names: sections.flatMap(({entries}) => entries.map(({name}) => name))}
  }
  for (const creature of srdCreatures())
    expect(figures(readStatBlock(writeText(creature, 2014, 60)).creature)).toEqual(figures(creature))
})

test('each edition has its own labels', () => {
  const [old, modern] = [2014, 2024].map((edition) => describeStatBlock(srd('Zombie'), edition))
  expect(lines(old.vitals)).toEqual(['Armor Class 8', 'Hit Points 22 (3d8 + 9)', 'Speed 20 ft.'])
  expect(lines(old.details)).toEqual(expect.arrayContaining(['Saving Throws Wis +0', 'Challenge 1/4 (50 XP)']))
  expect(lines(modern.vitals)).toEqual(['AC 8', 'Initiative −2 (8)', 'HP 22 (3d8 + 9)', 'Speed 20 ft.'])
  expect(lines(modern.details)).toEqual(
    expect.arrayContaining(['Immunities Poison; Poisoned', 'CR 1/4 (XP 50; PB +2)'])
  )
})

test('a missing figure leaves out its line', () => {
  expect(describeStatBlock(emptyCreature('Mist'), 2024)).toEqual({
    name: 'Mist',
    typeLine: '',
    vitals: [],
    details: [],
    sections: []
  })
})

test('the labels of an attack are set in italics once', () => {
  expect(emphasizeLabels('Melee Attack Roll: +4. *Hit:* 5. Hit or Miss: It moves.')).toBe(
    '*Melee Attack Roll:* +4. *Hit:* 5. *Hit or Miss:* It moves.'
  )
})

test('a table with no rule under its header keeps its first row', () => {
  const creature = {
    ...emptyCreature('Eye'),
    traits: [{name: 'Rays', desc: 'Roll.\n\n| d4 | Ray |\n| 1 | Fire |\n| 2 | Cold |'}]
  }
  const [, table] = JSON.parse(exportStatBlocks([{creature}], '5etools', 2014)).monster[0].trait[0].entries
  expect([table.colLabels, ...table.rows].map(String)).toEqual(['d4,Ray', '1,Fire', '2,Cold'])
})
