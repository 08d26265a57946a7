import {joined} from '../../diagnostics/words.js'
import type {Creature} from '../../model/creature.js'
import type {Edition} from '../../model/edition.js'
import {describeStatBlock, type Line} from '../../wording/block/describe.js'
import {abilityTable, escapeName, sectionParagraphs} from '../markdown/write.js'

export function writeHomebrewery(creature: Creature, edition: Edition): string {
  const {name, typeLine, vitals, abilities, details, sections} = describeStatBlock(creature, edition)
  const list = (lines: Line[]) => lines.map(({label, text}) => `**${label}** :: ${text}`).join('\n')
  const title = joined([`## ${escapeName(name)}`, typeLine && `*${typeLine}*`], '\n')
  const figures = [title, list(vitals), abilities && abilityTable(abilities, edition), list(details)].filter(Boolean)
  const entries = sections.map(
    (section) => (section.title && `### ${escapeName(section.title)}\n`) + sectionParagraphs(section).join('\n:\n')
  )
  const body = [...figures, entries.join('\n\n')].join('\n___\n')
  // One column of a Homebrewery page holds about this much, and what overflows is cut off.
  return `{{monster,frame${body.length > 2800 ? ',wide' : ''}\n${body.trimEnd()}\n}}\n`
}
