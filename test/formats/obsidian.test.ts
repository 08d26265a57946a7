import {readFileSync} from 'node:fs'
import path from 'node:path'
import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {call} from '../support/command.js'
import {folderWith} from '../support/files.js'
import {creatureFrom, namesOf} from './support.js'

const made = (yaml) => creatureFrom('Mine', `name: Mine\n${yaml}`)
const horn = '[{name: Horn, desc: Loud.}]'
const fence = (yaml) =>
  `# Notes\n\n\`\`\`statblock\nname: Mine\nac: 13\nhp: 22\nsize: Medium\ntype: humanoid\ncr: 1\n${yaml}\n\`\`\`\n`

test.each([
  [`extends: Scout\nactions: ${horn}`, ['Multiattack', 'Shortsword', 'Longbow', 'Horn']],
  [`monster: Scout\nactions: ${horn}`, ['Horn']],
  ['monster: Scout\nactions: []', []],
  [`monster: Guard\nactions+: ${horn}`, ['Spear', 'Horn']],
  ['extends: Guard\nactions+: [{name: Spear, desc: Another.}]', ['Spear', 'Spear']],
  ['extends: [Guard, Commoner]', ['Spear', 'Club']],
  ['extends: [Guard, Commoner]\nactions-: [{name: Spear}]', ['Club']]
])('%j has the actions %j', (yaml, names) => {
  expect(made(yaml)).toMatchObject({actions: names.map((name) => ({name})), problems: []})
})

test('`~` replaces what is there, and `-` drops only from its own list', () => {
  const dragon = made('extends: Adult Red Dragon\nactions~: [{name: Bite, desc: Gums.}]\nlegendary_actions-: [Detect]')
  expect(dragon.actions[1]).toEqual({name: 'Bite', desc: 'Gums.'})
  expect(namesOf(dragon.legendaryActions)).not.toContain('Detect')
})

test.each([`actions~: ${horn}`, 'traits-: [{name: Spear}]'])('%j finds nothing to change, and says so', (yaml) => {
  expect(made(`extends: Guard\n${yaml}`)).toMatchObject({
    actions: [{name: 'Spear'}],
    problems: [{rule: 'bestiary-entry'}]
  })
})

test('`+` lengthens text, bonuses and spells, where a plain key replaces them and a blank one clears', () => {
  const mage = made(
    'extends: Mage\nlanguages+: Sylvan\nsaves+: [{dex: 5}]\nskillsaves: [{stealth: 5}]\nspells+: ["1/day: wish"]'
  )
  expect(mage).toMatchObject({languages: 'any four languages, Sylvan', saves: {int: 6, wis: 4, dex: 5}, problems: []})
  expect(mage.skills).toEqual({Stealth: 5})
  expect(mage.traits).toEqual([{name: 'Spellcasting', desc: expect.stringMatching(/cone of cold.*\n\n1\/day: wish$/)}])
  expect(made('monster: Mage\nlanguages:').languages).toBeUndefined()
})

test('every mythic, lair and regional word prints', async () => {
  const {text, problems} = await load(
    fence(`legendary_description: ONE
legendary_actions: [{name: Splash, desc: TWO}]
mythic_description: THREE
mythic_actions: [{name: Flood, desc: FOUR}]
lair_actions: [{name: "", desc: FIVE}, {name: "", desc: "- SIX\\n- SEVEN"}]
regional_effects: [{name: "", desc: EIGHT}, {name: "", desc: NINE}]`)
  )
  expect(text).toMatch(/ONE.*TWO.*THREE.*FOUR.*FIVE.*SIX.*SEVEN.*EIGHT.*NINE/)
  expect(problems).toEqual([])
})

test('a subtype typed in brackets prints in one pair, and its unit builds', async () => {
  const {text, problems} = await load(`${fence('subtype: (any race)')}\n::unit{base=Mine count=20 table=none}`)
  expect(text).toContain('Medium humanoid (any race) Armor Class')
  expect(problems).toEqual([])
})

test.each([
  ['Small or Medium', 'Small'],
  ['Colossal', undefined]
])('the size %s prints in the type line', (typed, size) => {
  expect(made(`size: ${typed}\ntype: beast`)).toMatchObject({verbatim: {type: `${typed} beast`}, problems: []})
  expect(made(`size: ${typed}`).size).toBe(size)
})

test('a bestiary’s links keep only their words', () => {
  expect(made('ac: 16 ([[Gear#Mail|chain shirt]])\nlanguages: "[[Common]]"')).toMatchObject({
    acClass: 'chain shirt',
    languages: 'Common'
  })
})

test('an imported creature prints as it did by the plugin’s own rules', async () => {
  const yaml = `name: Mine\nmonster: Scout\nac: 15\nactions: ${horn}\ntraits-: [Nothing]\nlanguages+: Sylvan\nalignment:`
  const folder = folderWith({'note.md': `# Notes\n\n\`\`\`statblock\n${yaml}\n\`\`\`\n`})
  await call(['import', 'note.md', '--out', 'new'], {cwd: folder})
  const [before, after] = await Promise.all(
    ['note.md', 'new/note.md'].map((file) => load(readFileSync(path.join(folder, file))))
  )
  expect(after.text).toBe(before.text)
  expect(after.text).toMatch(/Common\), Sylvan.* Actions Horn/)
  expect(after.problems).toEqual([])
})
