import fc from 'fast-check'
import {expect, test} from 'vitest'
import {writeText} from '../../src/formats/text/write.js'
import {checkAverages} from '../../src/wording/block/arithmetic.js'
import {findStatBlocks} from '../../src/wording/block/find.js'
import {isStatBlock, readStatBlock} from '../../src/wording/block/read.js'

const spear = 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.'
const raider = {
  name: 'Bog Raider',
  size: 'Small',
  type: 'humanoid',
  subtype: 'frogfolk',
  alignment: 'neutral evil',
  ac: 13,
  acClass: 'hide',
  hp: 9,
  hitDice: {count: 2, sides: 6, bonus: 2},
  speed: '20 ft., swim 40 ft.',
  scores: {str: 8, dex: 14, con: 12, int: 10, wis: 11, cha: 7},
  saves: {dex: 4},
  skills: {Stealth: 4},
  senses: 'darkvision 60 ft.',
  passivePerception: 10,
  languages: 'Common',
  cr: 0.25,
  traits: [{name: 'Speed Burst', desc: 'The raider can Dash as a bonus action.'}],
  actions: [{name: 'Spear', desc: spear}],
  bonusActions: [],
  reactions: [],
  legendaryActions: []
}
const markdown = `## Bog Raider
*Small humanoid (frogfolk), neutral evil*
___
- **Armor Class** 13 (hide)
- **Hit Points** 9 (2d6 + 2)
- **Speed** 20 ft., swim 40 ft.
___
|STR|DEX|CON|INT|WIS|CHA|
|:-:|:-:|:-:|:-:|:-:|:-:|
|8 (-1)|14 (+2)|12 (+1)|10 (+0)|11 (0)|7 (−2)|
___
- **Saving Throws** Dex +4
- **Skills** Stealth +4
- **Senses** darkvision 60 ft., passive Perception 10
- **Languages** Common
- **Challenge** 1/4 (50 XP)

***Speed Burst.*** The raider can Dash as a bonus action.
### Actions
***Spear. *** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. _Hit:_ 5 (1d6 + 2) piercing damage.`
const pdf = `Bog Raider
Small humanoid (frogfolk), neutral evil
Armor Class 13 (hide) Hit Points 9 (2D6+2) Speed 20 ft.,
swim 40 ft.
STR DEX CON INT WIS CHA
8 (−1) 14 (+2) 12 (+1) 10 (+0) 11 (+0) 7 (–2)
Savings Throws DEX +4
Skills Stealth +4
Senses darkvision 60 ft., passive
Perception 10
Languages Common Challenge ¼ (50 XP)
Speed Burst: The raider can Dash as a
bonus action.
ACTIONS
Spear. Melee Weapon Attack: +4 to hit, reach 5 ft., one target.
Hit: 5 (1d6 + 2) pierc-
ing damage.`
const table = /\|STR.*\n.*\n.*/
const cells = (tag, items) =>
  `<tr>\n${items.map((item) => `<${tag} align="center">${item}</${tag}>`).join('\n')}\n</tr>`
const names = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA']
const forms = {
  Markdown: markdown,
  'a PDF': pdf,
  'Windows line ends and non-breaking spaces': `\ufeff${pdf.replaceAll('\n', ' \r\n').replaceAll(' ft', '\u00a0ft')}`,
  'a forum post': pdf
    .replace(/STR.*\n.*/, 'Str 8 (-1), Dex 14 (+2), Con 12 (+1), Int 10 (+0), Wis 11 (+0), Cha 7 (-2)')
    .replace('Armor Class', 'AC:')
    .replace('Skills', 'Skills:'),
  'a web page': pdf
    .replace(/STR.*\n.*/, 'STR\n8 (-1)\nDEX\n14 (+2)\nCON\n12 (+1)\nINT\n10 (+0)\nWIS\n11 (+0)\nCHA\n7 (-2)')
    .replace('Skills ', 'Skills\n'),
  'figures that run on': pdf
    .replace('40 ft.\nSTR DEX CON INT WIS CHA\n', '40 ft. STR DEX CON INT WIS CHA ')
    .replace('(–2)\n', '(–2) '),
  'labels in capitals': pdf
    .replace('Hit Points', 'HIT POINTS')
    .replace('Speed 20', 'SPEED 20')
    .replace('Small', 'Small-sized'),
  'a terminal': pdf.replace('Spear.', '\u001b[1mSpear.\u001b[0m'),
  'a table of vitals': markdown.replace(
    /- \*\*Armor.*\n.*\n.*/,
    '| AC | Hit Points | Speed |\n|---|---|---|\n| 13 (hide) | 9 (2d6 + 2) | 20 ft., swim 40 ft. |'
  ),
  'a blockquote': `___\n${markdown.replace(/^/gm, '> ')}`,
  Homebrewery: `{{monster,frame\n${markdown
    .replace(/^- (\*\*.*?\*\*)/gm, '$1 ::')
    .replace('___', '{{vitals')
    .replace('___', '}}')}\n}}`,
  'an HTML table': markdown.replace(
    table,
    `<table>\n${cells('th', names)}\n${cells('td', [8, 14, 12, 10, 11, 7])}\n</table>`
  ),
  'the 2024 layout': markdown
    .replace(table, 'MOD SAVE MOD SAVE\nStr 8 −1 −1 Dex 14 +2 +4 Con 12 +1 +1\nInt 10 +0 +0 Wis 11 +0 +0 Cha 7 −2 −2')
    .replace('Armor Class', 'AC')
    .replace('Hit Points', 'HP')
    .replace(/- \*\*Saving.*\n/, '')
    .replace('**Challenge** 1/4 (50 XP)', '**CR** 1/4 (XP 50; PB +2)\n### Traits')
}

test.each(Object.keys(forms))('a stat block is read from %s', (form) => {
  expect(isStatBlock(forms[form])).toBe(true)
  expect(readStatBlock(forms[form])).toEqual({creature: raider, problems: []})
})

test.each([
  'AC: 15\nHit Points: 9\nSpeed: 30 ft.',
  'member:\n  ac: 15\n  hp: 9',
  '# AC 15 is for the shield\nac: 15\nhp: 9',
  'traits:\n  - name: A\n    desc: |\n      AC 15\n      Speed 30 ft.',
  ''
])('%j is no pasted stat block', (text) => {
  expect(isStatBlock(text)).toBe(false)
})

test('one line of immunities is parted into damage and conditions', () => {
  expect(readStatBlock('AC 10\nImmunities Fire, Poison; Charmed, Poisoned').creature).toMatchObject({
    damageImmunities: 'Fire, Poison',
    conditionImmunities: 'Charmed, Poisoned'
  })
})

test('what is not understood is kept, and a formula is never taken for a figure', () => {
  const text = `${markdown.replace('9 (2d6 + 2)', '5 + five times your level').replace('- **Skills', '- **Kit** Net\n- **Skills')}\n### Lair Actions\nThe bog bubbles.`
  const {creature, problems} = readStatBlock(text)
  expect(creature.hp).toBeUndefined()
  expect(creature).toMatchObject({
    verbatim: {hp: '5 + five times your level'},
    extraLines: [{label: 'Kit', text: 'Net'}],
    extraSections: [{title: 'Lair Actions', entries: [{name: '', desc: 'The bog bubbles.'}]}]
  })
  expect(problems).toMatchObject([{rule: 'stat-block-line', line: 5}])
})

test('a spell list keeps its lines, and the trait after it is found', () => {
  const {traits} = readStatBlock(
    'AC 10\nCR 1\nSpellcasting. It knows these:\nCantrips (at will): light,\nmage hand\n1st level (2 slots): sleep\nKeen Smell. It smells.'
  ).creature
  expect(traits).toEqual([
    {
      name: 'Spellcasting',
      desc: 'It knows these:\n\nCantrips (at will): light, mage hand\n\n1st level (2 slots): sleep'
    },
    {name: 'Keen Smell', desc: 'It smells.'}
  ])
})

test('wrong arithmetic is reported at its line with the right value, and typed figures stay', () => {
  const {creature, problems} = readStatBlock(
    markdown.replace('9 (2d6', '12 (2d6').replace('14 (+2)', '14 (+3)').replace('50 XP', '100 XP')
  )
  expect(problems.map(({rule, line, message}) => [rule, line, message])).toEqual([
    ['wrong-hit-points', 5, expect.stringContaining('`9 (2d6 + 2)`')],
    ['wrong-modifier', 10, expect.stringContaining('expected +2')],
    ['wrong-xp', 16, expect.stringContaining('expected 50 XP')]
  ])
  expect(creature).toMatchObject({hp: 12, xp: 100})
})

test('a printed average is checked against its dice in any text', () => {
  const text = '7 (2d6), 1 (1d4 − 3), 1,000 (400d4) at level 5 (2d6)\n\nIt takes **8** (2D6+3) damage.'
  expect(checkAverages(text)).toEqual([
    {rule: 'wrong-average', line: 3, message: expect.stringContaining('`10 (2d6 + 3)`')}
  ])
})

test('stat blocks are found without the prose around them', () => {
  const book = [
    '# Bog',
    'Mist lies here.',
    markdown,
    'Travellers avoid the fen.',
    '## Gate',
    '**Armor Class** 19',
    '**Hit Points** 50',
    pdf
  ].join('\n\n')
  expect(findStatBlocks(book)).toMatchObject([{startLine: 5, endLine: 24, text: markdown}, {text: pdf}])
})

test('a stat block in code or in a directive is not found again', () => {
  expect(findStatBlocks(`\`\`\`md\n${markdown}\n\`\`\`\n\n:::creature\n${markdown}\n:::`)).toEqual([])
})

test('a word put at the end of any line reaches the output', () => {
  const property = fc.property(
    fc.constantFrom(markdown, pdf),
    fc.nat(),
    fc.constantFrom(' ', '\n', '\n\n', '\n**'),
    (text, place, gap) => {
      const lines = text.split('\n')
      lines[place % lines.length] += `${gap}Zebra`
      expect(writeText(readStatBlock(lines.join('\n')).creature)).toMatch(/zebra/i)
    }
  )
  fc.assert(property, {seed: 1, numRuns: 400})
})

test('a label that comes twice loses nothing', () => {
  const {creature} = readStatBlock('AC 10\nSkills Stealth +6\nLanguages Common Skills Arcana +2')
  expect(creature).toMatchObject({skills: {Stealth: 6}, extraLines: [{label: 'Skills', text: 'Arcana +2'}]})
})

test('numbered options stay with their entry, each on its own line', () => {
  const {traits} = readStatBlock('AC 10\nCR 1\nEye rays. It shoots one:\n1. Charm.\n2. Fear.').creature
  expect(traits).toEqual([{name: 'Eye rays', desc: 'It shoots one:\n\n1. Charm.\n\n2. Fear.'}])
})

const eel = `Marsh Eel
Medium Monstrosity, Unaligned
AC 14 Initiative +2 (12)
HP 22 (4d8 + 4)
Speed 30 ft., Swim 30 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 12 +1 +1 Dex 14 +2 +4 Con 12 +1 +1
Int 2 −4 −4 Wis 10 +0 +0 Cha 5 −3 −3
CR 1 (XP 200; PB +2)
Actions
`
const eelScores = {scores: {str: 12, dex: 14, con: 12, int: 2, wis: 10, cha: 5}, saves: {dex: 4}}

test.each([
  'Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2)\nPiercing damage. If the target is Medium or smaller, it has\nthe Prone condition.',
  'It drinks, and regains 5 (1d10)\nHit Points. It then dives.',
  'It coils (Strength only)\nGrappled condition. It squeezes.',
  'Roll a d4.\n**1–2.** It sleeps.'
])('a wrapped line starts no entry: %j', (desc) => {
  expect(readStatBlock(`${eel}Bite. ${desc}`).creature.actions).toEqual([
    {name: 'Bite', desc: desc.replaceAll('\n', ' ')}
  ])
})

test.each([
  ['to es-\ncape a grapple', 'to escape a grapple'],
  ['ten-\ntacles that re-\nturn', 'tentacles that return'],
  ['to es\u00ad\ncape a grapple', 'to escape a grapple'],
  ['a 20-foot-\nradius, 30-\nfoot-tall, 5-foot-ra-\ndius', 'a 20-foot-radius, 30-foot-tall, 5-foot-radius'],
  ['a half-\norc, spell-\nlevel, one-\nor two-\nhanded', 'a half-orc, spell-level, one- or two-handed'],
  ['7 (2d6) \ufb01re damage', '7 (2d6) fire damage']
])('a word that a PDF broke is whole again: %j', (typed, meant) => {
  expect(readStatBlock(`${eel}Bite. It has ${typed}.`).creature.actions[0].desc).toBe(`It has ${meant}.`)
  expect(readStatBlock(`AC 10\nLanguages ${typed}`).creature.languages).toBe(meant)
})

test('small capitals that a PDF parted from their first letter are read', () => {
  const parted = eel.replace(/\b([SDCIW])(tr|ex|on|nt|is|ha) /g, '$1 $2 ')
  expect(readStatBlock(parted)).toMatchObject({creature: eelScores, problems: []})
})

test.each([
  ['Dex 14 +2 +4 Con 12', 'Dex Dex 14 +2 +4 Con 12 Con 12'],
  ['2 −4 −4', '2 −4 4']
])('an ability table with %j as %j is mended, with a warning', (right, wrong) => {
  const {creature, problems} = readStatBlock(eel.replace(right, wrong))
  expect({scores: creature.scores, saves: creature.saves}).toEqual(eelScores)
  expect(problems).toMatchObject([{rule: 'stat-block-line'}])
})

test.each(['Colossal deity, unaligned', 'Humanoid (elf), neutral good', 'Demigod of the deep'])(
  'the line %j prints under the name',
  (line) => {
    const {creature} = readStatBlock(eel.replace('Medium Monstrosity, Unaligned', line))
    expect(writeText(creature)).toContain(`Marsh Eel\n${line}\n`)
    expect(creature.traits).toEqual([])
  }
)

test('a usage after the name’s period is part of the name', () => {
  for (const name of ['Drag.', '***Drag.***']) {
    expect(readStatBlock(`${eel}${name} (3/Day). It pulls.`).creature.actions).toEqual([
      {name: 'Drag (3/Day)', desc: 'It pulls.'}
    ])
  }
})

test('a figure below the actions is still a figure', () => {
  const {creature} = readStatBlock(`${eel.replace(/CR .*\n/, '')}Bite. It bites.\nChallenge 3 (700 XP)`)
  expect(creature).toMatchObject({cr: 3, actions: [{desc: 'It bites.'}]})
})

test.each(['Ink Cloud (Recharges after a Short\nor Long Rest).', 'Ink Cloud\n(Recharges after a Short or Long Rest).'])(
  'a name that wraps is one name: %j',
  (name) => {
    expect(readStatBlock(`${eel}Bite. It bites.\n${name} It hides.`).creature.actions).toEqual([
      {name: 'Bite', desc: 'It bites.'},
      {name: 'Ink Cloud (Recharges after a Short or Long Rest)', desc: 'It hides.'}
    ])
  }
)

test('a table of modifiers alone, as in Black Flag, gives the lowest scores that have them', () => {
  const typed = markdown.replace(/^\|8 .*/m, '|-5|+2|+1|+0|0|−2|')
  const {creature, problems} = readStatBlock(typed)
  expect(creature.scores).toEqual({str: 1, dex: 14, con: 12, int: 10, wis: 10, cha: 6})
  expect(problems).toEqual([])
})
