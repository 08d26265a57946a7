import {toString as textOf} from 'mdast-util-to-string'
import {fighterOf} from '../battle/fighter.js'
import {ratingOf} from '../battle/rating/rating.js'
import {type ExportFormat, exporters} from '../formats/export.js'
import {type ExportItem, inEdition, type Publication} from '../formats/publication.js'
import type {Manuscript} from './read.js'

/** A book's stat blocks, hidden ones too, ready for `exporters[format].write`. Read the book with `everyCreature`. */
export function toPublication({name, chapters, library, settings}: Manuscript, format: ExportFormat): Publication {
  const blocks = library.statBlocks()
  const withFigures = ({creature, unit}: ExportItem): ExportItem => ({
    creature,
    unit,
    actions: fighterOf(unit ?? creature, library.findSpell).moves,
    measured: ratingOf(unit ?? creature, library.findSpell).measured
  })
  // Before the notice is asked for, since a spell's figures may call for one.
  const items = 'holdsFigures' in exporters[format] ? blocks.map(withFigures) : blocks
  const heading = chapters
    .flatMap(({tree}) => tree.children)
    .find((node) => node.type === 'heading' && node.depth === 1)
  return {
    title: settings.values.title ?? (textOf(heading) || name),
    authors: [settings.values.author ?? []].flat(),
    edition: library.edition,
    notice: items.length > 0 ? library.catalogues.notice : undefined,
    date: new Date(),
    items: items.map((item) => inEdition(item, library.edition))
  }
}
