import {capitalize} from '../../../src/diagnostics/words.js'
import {damage as damageValue} from '../../../src/formats/keys/damage.js'
import type {Ability} from '../../../src/model/creature.js'
import {formatRoll} from '../../../src/model/dice.js'
import {readArea} from '../../../src/wording/action/area.js'
import {writeAttack} from '../../../src/wording/action/attack.js'
import {formatDamage} from '../../../src/wording/action/damage-rolls.js'
import {attackIn2024} from '../../../src/wording/edition/attack.js'
import {writeSavingThrow} from '../../../src/wording/edition/save-2024.js'
import {termsIn2024} from '../../../src/wording/edition/terms.js'
import {eachCreatureIn} from '../../../src/wording/spell/write.js'
import {readYaml} from '../source.js'

/** README.md says what each key means. */
export type EntryRow = Words | Figures

type Words = string | ({phrase: string} & Record<string, string | number>)

interface Figures {
  text?: Words
  to_hit?: number
  reach?: number
  range?: number | string
  damage?: string
  when?: Words
  rider?: Words
  save?: SaveRow
  spells?: Record<string, string>
  once_a_round?: boolean
}

interface SaveRow {
  ability: Ability
  dc: number
  area?: string
  targets?: Words
  damage?: string
  failure?: Words
  success?: 'half'
  after?: Words
}

const phrases = readYaml<Record<string, string>>('srd-5.2.1/phrases.yaml')

// A name in a list of spells, up to its note or the next comma: `Fireball (level 4 version), Fly`
const spellName = /(?<=^|, )(?![^(]*\))[^,(]*[^,( ]/g

/** The prose of a trait or an action, in the 2024 wording. `it` is the creature: `the guard`. */
export function writeEntry(row: EntryRow, it: string): string {
  const figures: Figures = typeof row === 'string' || 'phrase' in row ? {text: row as Words} : row
  const sentences = [fill(figures.text), attackOf(figures), figures.save && saveOf(figures.save)]
  if (figures.once_a_round) {
    if (figures.save) sentences.push('Failure or Success:')
    sentences.push("{It} can't take this action again until its next turn starts.")
  }
  const lists = Object.entries(figures.spells ?? {}).map(([uses, names]) => `**${uses}:** ${emphasize(names)}`)
  const prose = [sentences.filter(Boolean).join(' '), ...lists].join('\n\n')
  return prose.replaceAll('{it}', it).replaceAll('{It}', capitalize(it))
}

function attackOf({to_hit: toHit, reach, range, damage, when, rider}: Figures): string {
  if (toHit === undefined) return ''
  const roll = attackIn2024(writeAttack({toHit, reach, range, damage: []}))
  return `${when ? roll.replace(',', ` (${fill(when)}),`) : roll} Hit: ${outcome(damage, rider)}`
}

function saveOf({ability, dc, area, targets, damage, failure, success, after}: SaveRow): string {
  const shape = area ? readArea(area) : undefined
  const save = writeSavingThrow({
    ability,
    dc,
    targets: shape ? termsIn2024(eachCreatureIn(shape)) : fill(targets),
    failure: outcome(damage, failure),
    success: success && (failure ? 'Half damage only.' : 'Half damage.')
  })
  return after ? `${save} ${fill(after)}` : save
}

function outcome(damage: string | undefined, rider: Words | undefined): string {
  const words = fill(rider)
  if (!damage) return words
  const harm = termsIn2024(formatDamage(damageValue.parse(damage), formatRoll, 'damage'))
  return /^[a-z]/.test(words) ? `${harm}, ${words}` : `${harm}. ${words}`.trim()
}

function fill(words: Words = ''): string {
  const text = typeof words === 'string' ? words : fillPhrase(words)
  return text.replace(/\[([^\]]+)\]/g, (_, typed) => {
    const parts = damageValue.parse(typed)
    return termsIn2024(formatDamage(parts, formatRoll, parts[0]?.type ? 'damage' : ''))
  })
}

function fillPhrase({phrase, ...values}: Exclude<Words, string>): string {
  const text = phrases[phrase]
  if (!text) throw new Error(`There is no phrase called ${phrase}`)
  return text.replace(/\{(?![Ii]t\})(\w+)\}/g, (_, blank: string) => {
    const value = values[blank]
    if (value === undefined) throw new Error(`The phrase ${phrase} needs a ${blank}`)
    if (/^(?:damage|roll)/.test(blank)) return `[${value}]`
    return blank.startsWith('spell') ? emphasize(String(value)) : String(value)
  })
}

function emphasize(spells: string): string {
  return spells.replace(spellName, '*$&*')
}
