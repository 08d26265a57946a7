import type {PhrasingContent, RootContent} from 'mdast'
import {abilityRows, withStop} from '../formats/markdown/write.js'
import {parseInline} from '../markdown/parse.js'
import {splitRow} from '../markdown/table-row.js'
import {formatChallenge} from '../model/challenge.js'
import type {Creature, Entry} from '../model/creature.js'
import type {Edition} from '../model/edition.js'
import {type AbilityColumn, describeStatBlock, emphasizeLabels, type Line} from '../wording/block/describe.js'
import {box, cell, classes, heading, inline, labelled, line, rowHeader, strong, table, text} from './nodes.js'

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
  const lines = (className: string, list: Line[]) =>
    list.length > 0
      ? [
          box(
            'div',
            className,
            list.map((each) => labelled(each.label, lineContent(each, links)))
          )
        ]
      : []

  const content = [
    heading(3, 'mb-name', parseInline(name)),
    ...(typeLine ? [line('mb-type', parseInline(typeLine))] : []),
    ...lines('mb-vitals', vitals),
    ...(abilities ? [edition === 2014 ? scoreRow(abilities) : scoreGrid(abilities)] : []),
    ...lines('mb-details', details),
    ...sections.flatMap(({title, introduction, entries}) => [
      ...(title ? [heading(4, 'mb-entries-title', title)] : []),
      ...(introduction ? entryNodes({name: '', desc: introduction}) : []),
      ...entries.flatMap(entryNodes)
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
  const reference = inline('span', 'mb-reference', parseInline(link.words), {dataTo: link.to, dataIfPrinted: ''})
  return [reference, ...parseInline(text.slice(link.words.length))]
}

function scoreRow(abilities: AbilityColumn[]): RootContent {
  return table(
    'mb-abilities',
    abilityRows(abilities, 2014).map((row) => row.map(cell))
  )
}

function scoreGrid(abilities: AbilityColumn[]): RootContent {
  const header = [0, 1, 2].flatMap(() => ['', '', 'Mod', 'Save'].map(cell))
  const rows = [abilities.slice(0, 3), abilities.slice(3)].map((row) =>
    row.flatMap(({label, score, modifier, save}) => [
      rowHeader(label),
      ...[score, modifier, save].map((figure) => cell(String(figure)))
    ])
  )
  return table('mb-abilities', [header, ...rows])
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
  const rows = markdown.split('\n').filter((row) => /[^\s|:-]/.test(row))
  return table(
    'mb-entry-table',
    rows.map((row) => splitRow(row).map((each) => cell(parseInline(each.trim()))))
  )
}
