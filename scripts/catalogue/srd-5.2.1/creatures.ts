import {readdirSync} from 'node:fs'
import {experience, formatChallenge, parseChallenge, proficiencyBonus} from '../../../src/model/challenge.js'
import {abilities, type Creature, emptyCreature, entryLists, type Size} from '../../../src/model/creature.js'
import {average, parseDice} from '../../../src/model/dice.js'
import {formatNumber} from '../../../src/model/numbers.js'
import {legendaryOpening} from '../../../src/wording/edition/openings.js'
import {listKeys} from '../../../src/wording/vocabulary.js'
import {readYaml} from '../source.js'
import {type EntryRow, writeEntry} from './entries.js'

type Lists = Partial<Record<(typeof listKeys)[keyof typeof listKeys], Record<string, EntryRow>>>

interface Row extends Lists, Pick<Creature, 'subtype' | 'initiative' | 'senses' | 'languages' | 'xp'> {
  /** `Large`, or `Medium or Small` */
  size: string
  type: string
  alignment: string
  /** What its text calls it, where that is not its whole name. */
  noun?: string
  ac: number
  hit_dice: string
  speed: string
  stats: number[]
  /** Only those that are not the ability's modifier. */
  saves?: Creature['saves']
  skills?: Creature['skills']
  vulnerabilities?: string
  resistances?: string
  immunities?: string
  condition_immunities?: string
  gear?: string
  passive: number
  cr: number | string
  lair_xp?: number
  legendary_uses?: number
  lair_uses?: number
}

export function creatures521(): Creature[] {
  const files = readdirSync(new URL('creatures', import.meta.url))
  const rows = files.flatMap((file) => Object.entries(readYaml<Record<string, Row>>(`srd-5.2.1/creatures/${file}`)))
  return rows.map(([name, row]) => toCreature(name, row)).sort((one, other) => one.name.localeCompare(other.name, 'en'))
}

function toCreature(name: string, row: Row): Creature {
  const {type, subtype, alignment, ac, initiative, speed, senses, languages, xp, saves = {}, skills = {}} = row
  const hitDice = parseDice(row.hit_dice)
  const cr = parseChallenge(String(row.cr))
  if (!hitDice || cr === undefined) throw new Error(`The hit dice or the rating of ${name} cannot be read`)
  const creature: Creature = {
    ...emptyCreature(name),
    ...{type, subtype, alignment, ac, initiative, hitDice, speed, saves, skills, senses, languages, cr, xp},
    wording: 2024,
    size: row.size.split(' ')[0] as Size,
    hp: Math.max(1, average(hitDice)),
    scores: Object.fromEntries(abilities.map((ability, place) => [ability, row.stats[place]])) as Creature['scores'],
    damageVulnerabilities: row.vulnerabilities,
    damageResistances: row.resistances,
    damageImmunities: row.immunities,
    conditionImmunities: row.condition_immunities,
    passivePerception: row.passive,
    extraLines: row.gear ? [{label: 'Gear', text: row.gear}] : undefined,
    verbatim: verbatimLines(row, cr)
  }
  const it = `the ${row.noun ?? name.toLowerCase()}`
  for (const list of entryLists) {
    const entries = Object.entries(row[listKeys[list]] ?? {})
    creature[list] = entries.map(([title, entry]) => ({name: title, desc: writeEntry(entry, it)}))
  }
  if (row.legendary_uses) {
    creature.legendaryDescription = legendaryOpening({it, uses: row.legendary_uses, inLair: row.lair_uses}, 2024)
  }
  return creature
}

function verbatimLines({size, type, subtype, alignment, lair_xp: lairXp}: Row, cr: number): Creature['verbatim'] {
  const lines: Creature['verbatim'] = {}
  if (size.includes(' or ')) lines.type = `${size} ${type}${subtype ? ` (${subtype})` : ''}, ${alignment}`
  if (lairXp) {
    const worth = `XP ${formatNumber(experience(cr))}, or ${formatNumber(lairXp)} in lair`
    lines.challenge = `${formatChallenge(cr)} (${worth}; PB +${proficiencyBonus(cr)})`
  }
  return Object.keys(lines).length > 0 ? lines : undefined
}
