import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {translated} from './support.js'

const fence = (yaml) => `\`\`\`statblock\n${yaml}\n\`\`\`\n`
const imp = `name: Bog Imp
layout: Basic 5e Layout
size: Small
type: fiend
ac: 12
hp: 5
hit_dice: 2d6 + -2
speed: 20 ft.
stats: [8, 14, 8, 10, 10, 10]
saves:
  - dexterity: 4
cr: 1/8
traits:
  - [Slick, "It is never [[conditions#Grappled|grappled]]."]
actions:
  - name: Claw
    desc: "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) slashing damage."`

test.each([
  [
    'See [[Lost Page|the page]], [[Folder/Other#Part]] and [[#Top Part]].',
    'See the page, Other: Part and [Top Part](#top-part).'
  ],
  ['![[my map.png|A map]] ==lit== ^abc123', '![A map](my%20map.png) <mark>lit</mark>'],
  [
    '> [!WARNING]- Mind **it**\n> One\n> > [!tip]\n> > Two',
    '::::note[Mind **it**]\nOne\n\n:::note[Tip]\nTwo\n:::\n::::'
  ],
  ['> [!read-aloud]\n> Drums.\n^id-1', ':::read-aloud\nDrums.\n:::'],
  ['> [!infobox]\n> # `=this.file.name`\n>  |\n> ---|---|\n> A | B |', ':::note[Note]\n| | |\n---|---|\nA | B |\n:::'],
  ['```ad-note\ntitle: Aside\nText\n```', ':::note[Aside]\nText\n:::'],
  ['[[A]]\n**Age** 9\nRace:: Elf, `dice: 2d6`', 'A  \n**Age** 9  \n**Race:** Elf, 2d6'],
  [fence('monster: Guard'), '::creature{base=Guard}']
])('Obsidian %j becomes %j', (source, expected) => {
  expect(translated(source).text.trimEnd()).toBe(expected)
})

test('comments and plugin queries do not print, and properties do', async () => {
  const {text} = await load(
    '---\nrace: Elf\n---\n[[A]] %%one%% `=this.race`\n\n%%\ntwo\n\nthree\n%%\n```dataview\nLIST\n```\n100%%'
  )
  expect(text).toBe('A Elf 100%%')
})

test('a statblock prints, can be extended and can be a base', async () => {
  const boss =
    'name: Imp Boss\nextends: Bog Imp\nac: 15\ntraits-:\n  - name: Slick\nactions+:\n  - name: Howl\n    desc: It howls.'
  const {text, problems} = await load(`${fence(imp)}\n${fence(boss)}\n::unit{base="Imp Boss" table=none}`)
  expect(problems).toEqual([])
  expect(text).toContain('Hit Points 5 (2d6 − 2)')
  expect(text).toContain('Slick. It is never grappled.')
  expect(text).toMatch(/Imp Boss Small fiend Armor Class 15(?:(?!Slick).)*Claw.*Howl\. It howls\..*Imp Boss Mob/)
})

test('the tagged, quoted YAML that converters write is read', async () => {
  const yaml =
    '"name": "Eel"\n"ac": !!int "12"\n"hp": !!int "9"\n"stats":\n- !!int "10"\n- !!int "14"\n- !!int "10"\n- !!int "2"\n- !!int "10"\n- !!int "4"\n"skillsaves":\n  - "name": "[Stealth](rules/skills.md#Stealth)"\n    "desc": "+4"\n"traits":\n- !!some.Trait\n  "desc": "It is\\\n    \\ wet."\n  "name": "Wet"'
  const {text, problems} = await load(`${fence(yaml)}^statblock\n\n${fence('creature: Eel')}`)
  expect(problems).toEqual([])
  expect(text.match(/Armor Class 12.*?Skills Stealth \+4.*?Wet\. It is wet\./g)).toHaveLength(2)
})

test('a creature in a note’s properties can be shown', async () => {
  const {text, problems} = await load(`---\nstatblock: true\n${imp}\n---\n${fence('creature: Bog Imp')}`)
  expect(problems).toEqual([])
  expect(text.match(/Armor Class 12/g)).toHaveLength(1)
})

test('an unknown base, broken YAML and a vault’s own properties are only warnings', async () => {
  const {book, text} = await load(
    `---\nlanguage: Common, Elvish\n---\n${fence('monster: Mind Eater')}\n${fence('name: [Broken')}`
  )
  expect(new Set(book.diagnostics.map(({severity}) => severity))).toEqual(new Set(['warning']))
  expect(text).toMatch(/Mind Eater.*Broken/)
})

test('in a vault, notes get their titles, and links and images are found by name', async () => {
  const {html, problems} = await load({
    '01 The Ford.md': 'See [[the keep#Gate]].\n\n![[mark.svg]]',
    'places/The Keep.md': '## Gate\n\nShut.',
    '_attachments/mark.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"></svg>'
  })
  expect(problems).toEqual([])
  expect(html).toMatch(/The Ford<\/h1>.*<a href="#gate">the keep: Gate<\/a>.*<img.*The Keep<\/h1>/s)
})
