import type {Creature} from '../model/creature.js'
import type {Edition} from '../model/edition.js'
import type {Unit} from '../model/unit.js'
import {writeHomebrewery} from './homebrewery/write.js'
import {exportJson} from './json/write.js'
import {writeMarkdown} from './markdown/write.js'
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
  if (format === 'json') {
    const records = items.map(({creature, unit}) => ({...exportJson(creature, unit), notice}))
    return `${JSON.stringify(records, undefined, 2)}\n`
  }
  const write = {md: writeMarkdown, homebrewery: writeHomebrewery, obsidian: writeObsidian}[format]
  // At the top, where no reader takes it for a part of the last stat block.
  return [...(notice ? [`${notice}\n`] : []), ...items.map(({creature}) => write(creature, edition))].join('\n')
}
