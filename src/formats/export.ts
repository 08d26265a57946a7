import type {Creature} from '../model/creature.js'
import type {Unit} from '../model/unit.js'
import {describeStatBlock, type Edition, type Line} from '../wording/block/describe.js'
import {exportJson} from './json/write.js'
import {abilityTable, escapeName, sectionParagraphs, writeMarkdown} from './markdown/write.js'
import {writeObsidian} from './obsidian/write.js'

export const exportFormats = ['json', 'md', 'homebrewery', 'obsidian'] as const
export type ExportFormat = (typeof exportFormats)[number]

export interface ExportItem {
  /** What prints. For a unit, its `block`. */
  creature: Creature
  unit?: Unit
}

/** Stat blocks for another tool. Each format can be read back as a bestiary. `notice` is a licence's. */
export function exportStatBlocks(
  items: ExportItem[],
  format: ExportFormat,
  edition: Edition = 2014,
  notice?: string
): string {
  if (format === 'json')
    return `${JSON.stringify(
      items.map(({creature, unit}) => ({...exportJson(creature, unit), notice})),
      undefined,
      2
    )}\n`
  const write = {md: writeMarkdown, homebrewery: writeHomebrewery, obsidian: writeObsidian}[format]
  // At the top, where no reader takes it for a part of the last stat block.
  return [...(notice ? [`${notice}\n`] : []), ...items.map(({creature}) => write(creature, edition))].join('\n')
}

function writeHomebrewery(creature: Creature, edition: Edition): string {
  const {name, typeLine, vitals, abilities, details, sections} = describeStatBlock(creature, edition)
  const list = (lines: Line[]) => lines.map(({label, text}) => `**${label}** :: ${text}`).join('\n')
  const title = [`## ${escapeName(name)}`, typeLine && `*${typeLine}*`].filter(Boolean).join('\n')
  const figures = [title, list(vitals), abilities && abilityTable(abilities, edition), list(details)].filter(Boolean)
  const entries = sections.map(
    (section) => (section.title && `### ${escapeName(section.title)}\n`) + sectionParagraphs(section).join('\n:\n')
  )
  const body = [...figures, entries.join('\n\n')].join('\n___\n')
  // One column of a Homebrewery page holds about this much, and what overflows is cut off.
  return `{{monster,frame${body.length > 2800 ? ',wide' : ''}\n${body.trimEnd()}\n}}\n`
}
