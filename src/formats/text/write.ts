import {joined, withStop} from '../../diagnostics/words.js'
import type {Creature} from '../../model/creature.js'
import type {Edition} from '../../model/edition.js'
import {describeStatBlock, type Line} from '../../wording/block/describe.js'
import {toPlain} from '../../wording/block/lines.js'
import {abilityRows} from '../markdown/write.js'

/** A stat block as plain text for a terminal. */
export function writeText(creature: Creature, edition: Edition): string {
  const {name, typeLine, vitals, abilities, details, sections} = describeStatBlock(creature, edition)
  const list = (lines: Line[]) => lines.map(({label, text}) => hanging(`${label} ${toPlain(text)}`)).join('\n')
  const prose = (text: string) => toPlain(text).split('\n\n').map(hanging).join('\n')
  const pad = (cell: string) => cell.padEnd(edition === 2014 ? 10 : 7)
  const row = (cells: string[]) => cells.map(pad).join('').trimEnd()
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
  return `${joined(blocks, '\n\n')}\n`
}

/** A paragraph as wide as a terminal, indented after its first line. */
export function hanging(text: string): string {
  return wrap(text, 80, '  ')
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
