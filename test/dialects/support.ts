import {findDialect} from '../../src/dialects/signs.js'
import {translate} from '../../src/dialects/translate.js'

/** One file through the translator alone. */
export function translated(source, options = {}) {
  const problems = []
  const result = translate(source, {
    dialect: findDialect(source),
    name: 'Note',
    report: (problem) => problems.push(problem),
    done: new Set(),
    hasCreature: (name) => name === 'Guard',
    findIcon: (name) => ({skull: '☠', check: '✓'})[name],
    findFile: () => undefined,
    ...options
  })
  return {...result, problems}
}

/** The translation of some V3 text, which need have no sure sign of its own. */
export const v3 = (source, options = {}) =>
  translated(source, {dialect: {brew: true, curly: true, obsidian: false}, ...options}).text.trimEnd()

export const legacy = (source) => v3(source, {dialect: {brew: true, curly: false, obsidian: false}})

export const statLines = [
  '## Bog Sentry',
  '*Medium humanoid, neutral*',
  '___',
  '- **Armor Class** 13 (hide armor)',
  '- **Hit Points** 11 (2d8 + 2)',
  '- **Speed** 30 ft.',
  '___',
  '|STR|DEX|CON|INT|WIS|CHA|',
  '|:-:|:-:|:-:|:-:|:-:|:-:|',
  '|12 (+1)|12 (+1)|12 (+1)|10 (+0)|10 (+0)|10 (+0)|',
  '___',
  '- **Challenge** 1/8 (25 XP)',
  '___',
  '***Mud Walk. *** The sentry ignores mud.',
  '### Actions',
  '***Gaff.*** *Melee Weapon Attack:* +3 to hit, reach 5 ft., one target. *Hit:* 4 (1d6 + 1) piercing damage.'
]
export const curlyMonster = `{{monster,frame\n${statLines.map((line) => line.replace(/^- (\*\*.+?\*\*)/, '$1 ::')).join('\n')}\n}}`
export const quotedMonster = `___\n${statLines.map((line) => `> ${line}`).join('\n')}`

export const picture =
  '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="1200"><rect width="900" height="1200"/></svg>'
