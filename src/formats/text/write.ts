import type {Creature} from '../../model/creature.js'
import type {Edition} from '../../model/edition.js'
import {describeStatBlock, type Line} from '../../wording/block/describe.js'
import {toPlain} from '../../wording/block/lines.js'
import {abilityRows, withStop} from '../markdown/write.js'

/** A stat block as plain text for a terminal, wrapped at `width` columns. */
export function writeText(creature: Creature, edition: Edition = 2014, width = 80): string {
  const {name, typeLine, vitals, abilities, details, sections} = describeStatBlock(creature, edition)
  const list = (lines: Line[]) =>
    lines.map(({label, text}) => wrap(`${label} ${toPlain(text)}`, width, '  ')).join('\n')
  const prose = (text: string) =>
    toPlain(text)
      .split('\n\n')
      .map((paragraph) => wrap(paragraph, width, '  '))
      .join('\n')
  const row = (cells: string[]) =>
    cells
      .map((cell) => cell.padEnd(edition === 2014 ? 10 : 7))
      .join('')
      .trimEnd()
  const blocks = [
    `${name}\n${typeLine}`.trim(),
    list(vitals),
    abilities && abilityRows(abilities, edition).map(row).join('\n'),
    list(details),
    ...sections.flatMap(({title, introduction = '', entries}) => [
      title.toUpperCase(),
      prose(introduction),
      ...entries.map((entry) => prose(entry.name ? `${withStop(entry.name)} ${entry.desc}` : entry.desc))
    ])
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

/** Breaks at spaces. Lines after the first start with `indent`. */
export function wrap(text: string, width: number, indent = ''): string {
  const lines: string[] = []
  let line = ''
  for (const word of text.split(/\s+/)) {
    if (line && line.length + 1 + word.length > width) {
      lines.push(line)
      line = indent + word
    } else line += line ? ` ${word}` : word
  }
  return [...lines, line].join('\n')
}
