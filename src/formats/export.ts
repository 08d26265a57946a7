import {toJson} from '../diagnostics/words.js'
import type {Creature} from '../model/creature.js'
import type {Edition} from '../model/edition.js'
import {write5etools} from './5etools/write.js'
import {writeActors} from './foundry/write.js'
import {writeHomebrewery} from './homebrewery/write.js'
import {exportJson} from './json/write.js'
import {writeMarkdown} from './markdown/write.js'
import {writeObsidian} from './obsidian/write.js'
import type {ExportFile, Publication} from './publication.js'

interface Exporter {
  label: string
  /** What follows the book's name in the name of the file, or of the folder. */
  ending: string
  /** Whether it needs each item's `actions` and `measured`. */
  holdsFigures?: boolean
  /** One file's text, or the files of a folder. */
  write(publication: Publication): string | ExportFile[]
}

/** Every format that a book's stat blocks can be written in. All but Foundry's can be read back as a bestiary. */
export const exporters = {
  json: {label: 'JSON', ending: '.json', holdsFigures: true, write: writeJson},
  md: {label: 'Markdown', ending: '-creatures.md', write: oneAfterAnother(writeMarkdown)},
  homebrewery: {label: 'Homebrewery', ending: '-homebrewery.txt', write: oneAfterAnother(writeHomebrewery)},
  obsidian: {label: 'Obsidian', ending: '-obsidian.md', write: oneAfterAnother(writeObsidian)},
  foundry: {label: 'Foundry VTT actors', ending: '-foundry', holdsFigures: true, write: writeActors},
  '5etools': {label: '5etools', ending: '-5etools.json', write: write5etools}
} satisfies Record<string, Exporter>

export type ExportFormat = keyof typeof exporters

function writeJson({items, notice}: Publication): string {
  return toJson(items.map((item) => ({...exportJson(item), notice})))
}

function oneAfterAnother(write: (creature: Creature, edition: Edition) => string) {
  return ({items, edition, notice}: Publication) => {
    const blocks = items.map(({creature}) => write(creature, edition))
    // At the top, where no reader takes it for a part of the last stat block.
    return (notice ? [`${notice}\n`, ...blocks] : blocks).join('\n')
  }
}
