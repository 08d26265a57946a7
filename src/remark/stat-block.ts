import type {PhrasingContent, RootContent, TableCell} from 'mdast'
import {withStop} from '../diagnostics/words.js'
import {tableRows} from '../formats/inline.js'
import {abilityRows} from '../formats/markdown/write.js'
import {parseInline} from '../markdown/parse.js'
import {formatChallenge} from '../model/challenge.js'
import type {Creature, Entry} from '../model/creature.js'
import type {Edition} from '../model/edition.js'
import {type AbilityColumn, describeStatBlock, type Line, type Section} from '../wording/block/describe.js'
import {emphasizeLabels} from '../wording/prose-labels.js'
import {
  box,
  cell,
  classes,
  heading,
  labelled,
  line,
  mention,
  optionalLine,
  rowHeader,
  strong,
  table,
  text
} from './nodes.js'

/** The words that open a labelled line, and the name or `#id` that they lead to if the book has it. */
export interface LineLink {
  label: string
  words: string
  to: string
}

export function statBlockNode(
  creature: Creature,
  edition: Edition,
  extraClasses: string,
  links: LineLink[] = []
): RootContent {
  const {name, typeLine, vitals, abilities, details, sections} = describeStatBlock(creature, edition)
  function lines(className: string, list: Line[]): RootContent[] {
    const nodes = list.map((each) => labelled(each.label, lineContent(each, links)))
    return nodes.length > 0 ? [box('div', className, nodes)] : []
  }

  const content = [
    heading(3, 'mb-name', parseInline(name)),
    ...optionalLine('mb-type', typeLine),
    ...lines('mb-vitals', vitals),
    ...(abilities ? [table('mb-abilities', scoreRows(abilities, edition))] : []),
    ...lines('mb-details', details),
    ...sections.flatMap((section) => [
      ...(section.title ? [heading(4, 'mb-entries-title', section.title)] : []),
      ...sectionEntries(section)
    ])
  ]
  const dataChallenge = creature.cr === undefined ? undefined : formatChallenge(creature.cr)
  return box('section', classes('mb-stat-block', `mb-edition-${edition}`, extraClasses), content, {
    dataContinued: name,
    dataChallenge
  })
}

function lineContent({label, text}: Line, links: LineLink[]): PhrasingContent[] {
  const link = links.find((each) => each.label === label && text.startsWith(each.words))
  if (!link) return parseInline(text)
  return [mention(link.words, link.to), ...parseInline(text.slice(link.words.length))]
}

// A block of 2024 has two rows of three abilities.
function scoreRows(abilities: AbilityColumn[], edition: Edition): (string | TableCell)[][] {
  if (edition === 2014) return abilityRows(abilities, edition)
  const header = [0, 1, 2].flatMap(() => ['', '', 'Mod', 'Save'])
  const cells = abilities.map(({label, score, modifier, save}) => [rowHeader(label), score, modifier, save])
  return [header, cells.slice(0, 3).flat(), cells.slice(3).flat()]
}

export function sectionEntries({introduction, entries}: Section): RootContent[] {
  const opening = introduction ? [{name: '', desc: introduction}] : []
  return [...opening, ...entries].flatMap(entryNodes)
}

export function entryNodes({name, desc}: Entry): RootContent[] {
  const lead: PhrasingContent[] = name
    ? [{type: 'emphasis', children: [strong(parseInline(withStop(name)))]}, text(' ')]
    : []
  return emphasizeLabels(desc)
    .split(/\n[ \t]*\n|\n(?=[-*•] )/)
    .map((paragraph, index) => {
      if ((index > 0 || !name) && paragraph.startsWith('|')) return entryTable(paragraph)
      const content = parseInline(paragraph.trim().replace(/^[-*] /, '• '))
      return index === 0 ? line('mb-entry', [...lead, ...content]) : line('mb-entry-more', content)
    })
}

function entryTable(markdown: string): RootContent {
  const rows = tableRows(markdown).filter((row) => row.some(Boolean))
  const cells = rows.map((row) => row.map((each) => cell(parseInline(each))))
  return table('mb-entry-table', cells)
}
