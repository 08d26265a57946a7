import {joined, withStop} from '../../diagnostics/words.js'
import type {Creature} from '../../model/creature.js'
import type {Edition} from '../../model/edition.js'
import {type AbilityColumn, describeStatBlock, type Line, type Section} from '../../wording/block/describe.js'
import {emphasizeLabels} from '../../wording/prose-labels.js'

/** A stat block as plain Markdown, which the reader of pasted blocks reads back. */
export function writeMarkdown(creature: Creature, edition: Edition = 2014): string {
  const {name, typeLine, vitals, abilities, details, sections} = describeStatBlock(creature, edition)
  const list = (lines: Line[]) => lines.map(({label, text}) => `- **${label}** ${text}`).join('\n')
  const blocks = [
    `## ${escapeName(name)}`,
    typeLine && `*${typeLine}*`,
    list(vitals),
    abilities && abilityTable(abilities, edition),
    list(details),
    ...sections.flatMap((section) => [
      section.title && `### ${escapeName(section.title)}`,
      ...sectionParagraphs(section)
    ])
  ]
  return `${joined(blocks, '\n\n')}\n`
}

export function abilityTable(columns: AbilityColumn[], edition: Edition): string {
  const [header = [], ...rows] = abilityRows(columns, edition)
  return [header, header.map(() => ':-:'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

export function abilityRows(columns: AbilityColumn[], edition: Edition): string[][] {
  const labels = columns.map(({label}) => label)
  if (edition === 2014) return [labels, columns.map(({score, modifier}) => `${score} (${modifier})`)]
  return [
    ['', ...labels],
    ['Score', ...columns.map(({score}) => score)],
    ['Mod', ...columns.map(({modifier}) => modifier)],
    ['Save', ...columns.map(({save}) => save)]
  ]
}

export function sectionParagraphs({introduction, entries}: Section): string[] {
  const paragraphs = entries.map(({name, desc}) =>
    `${name && `***${escapeName(withStop(name))}***`} ${emphasizeLabels(desc)}`.trim()
  )
  return introduction ? [introduction, ...paragraphs] : paragraphs
}

export function escapeName(name: string): string {
  return name.replace(/[\\*_`<[\]{}]/g, '\\$&')
}
