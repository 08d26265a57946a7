import {capitalize} from '../../diagnostics/words.js'
import type {Creature, Entry} from '../../model/creature.js'
import type {Edition} from '../../model/edition.js'
import {allEntries, splitUsage} from '../../model/entries.js'
import {readCount} from '../../model/numbers.js'

export interface LegendaryUses {
  /** The creature, as its text calls it: `the dragon`. */
  it: string
  uses: number
  inLair?: number
}

// The usual opening of each edition, which says nothing that `LegendaryUses` lacks.
const usualOpenings = [
  /^(?<it>.{2,60}?) can take (?<uses>\w{1,5}) legendary actions?(?: \((?<inLair>\d) in its lair\))?, choosing from the options below\. Only one legendary action(?: option)? can be used at a time,? and only at the end of another creature['’]s turn\. [^.]{2,60} regains spent legendary actions at the start of \w{3,5} turn\.$/,
  /^Legendary Action Uses: (?<uses>\d)(?: \((?<inLair>\d) in Lair\))?\. Right after another creature's turn, (?<it>.{2,60}?) can spend a use on one of these actions\. It gets all its uses back when its own turn starts\.$/
]

export function legendaryOpening({it, uses, inLair}: LegendaryUses, edition: Edition): string {
  if (edition === 2024) {
    return (
      `Legendary Action Uses: ${uses}${inLair ? ` (${inLair} in Lair)` : ''}. Right after another creature's turn, ` +
      `${it} can spend a use on one of these actions. It gets all its uses back when its own turn starts.`
    )
  }
  const count = `${uses} legendary action${uses === 1 ? '' : 's'}${inLair ? ` (${inLair} in its lair)` : ''}`
  return (
    `${capitalize(it)} can take ${count}, choosing from the options below. Only one legendary action option can be ` +
    `used at a time and only at the end of another creature's turn. ${capitalize(it)} regains spent legendary ` +
    'actions at the start of its turn.'
  )
}

/** The usual opening in an edition's words. One in the author's own words stays as it is. */
export function rewordLegendaryOpening(opening: string, edition: Edition): string {
  const {it, uses = '', inLair} = usualOpenings.map((pattern) => pattern.exec(opening)).find(Boolean)?.groups ?? {}
  const count = readCount(uses)
  if (!it || !count) return opening
  return legendaryOpening({it: it.replace(/^The /, 'the '), uses: count, inLair: Number(inLair) || undefined}, edition)
}

/** What stands under the heading of the legendary actions: the creature's own opening, or else the usual one. */
export function legendaryIntroduction(creature: Creature, edition: Edition): string | undefined {
  const {legendaryDescription, legendaryActions} = creature
  if (legendaryDescription || legendaryActions.length === 0) return legendaryDescription
  if (opensItself(legendaryActions, /can take \w+ legendary action|legendary action uses/i)) return undefined
  return legendaryOpening({it: selfName(creature), uses: 3}, edition)
}

export function lairIntroduction(creature: Creature, entries: Entry[], edition: Edition): string | undefined {
  if (entries.length === 0 || opensItself(entries, /\b(?:takes?|uses?) (?:\w+ ){1,3}lair actions?\b/i)) return undefined
  const count = edition === 2024 ? 'Initiative count 20' : 'initiative count 20'
  return `On ${count} (losing ties), ${selfName(creature)} can take one of these lair actions.`
}

/** What a creature's own text calls it: `the dragon`, `Dame Orla`. Where it never says, `the creature`. */
function selfName(creature: Creature): string {
  const prose = allEntries(creature)
    .map(({desc}) => desc)
    .join(' ')
  const words = splitUsage(creature.name)
    .title.split(/[\s,]+/)
    .slice(0, 8)
  const runs = words.flatMap((_, from) =>
    words.slice(from).map((_, more) => words.slice(from, from + more + 1).join(' '))
  )
  const names = runs
    .filter((run) => run.length > 2 && !/^the$/i.test(run))
    .sort((one, other) => other.length - one.length)
  for (const name of ['unit', ...names]) {
    const common = name.toLowerCase()
    if (prose.includes(`The ${common} `) || prose.includes(`the ${common} `)) return `the ${common}`
    if (prose.includes(`The ${name} `)) return `the ${name}`
    if (prose.startsWith(`${name} `) || prose.includes(`. ${name} `)) return name
  }
  return 'the creature'
}

/** A paragraph with no name, above those that have one, is an opening whatever it says. */
function opensItself(entries: Entry[], opening: RegExp): boolean {
  const [first] = entries
  const leadsOthers = first?.name === '' && (first.desc.endsWith(':') || entries.some(({name}) => name !== ''))
  return leadsOthers || opening.test(`${first?.name} ${first?.desc}`)
}
