import type {Action, Uses} from '../../model/action.js'
import {proficiencyBonus} from '../../model/challenge.js'
import type {Ability, Creature, Entry} from '../../model/creature.js'
import {modifier} from '../../model/numbers.js'
import type {FindSpell} from '../../model/spell.js'
import {isMultiattack} from '../action/mentions.js'
import {readActions} from '../action/read.js'
import {withoutLinks} from '../block/lines.js'
import {findMatches, withoutEmphasis} from '../patterns.js'
import {findAbility} from '../vocabulary.js'
import {listedSpells, type Mention, openingSpells} from './names.js'

/** One way in which a creature casts one spell. */
export interface Casting {
  name: string
  /** The trait or action that gives it. */
  source: Action
  caster: Caster
  /** The level that the stat block casts it at, where it gives one. */
  level?: number
  isCantrip?: boolean
  spendsSlot?: boolean
  selfOnly?: boolean
  uses?: Uses
  pool?: string
  casts?: number
}

export interface Caster {
  dc: number
  toHit: number
  modifier: number
  /** What its cantrips grow with. */
  level: number
}

/** What a stat block says of its caster, which is seldom everything. */
type Stated = Partial<Pick<Caster, 'dc' | 'toHit' | 'level'>> & {ability?: Ability}

const ordinal = String.raw`\d(?:st|nd|rd|th)?`
const labels = [
  // `Cantrips (at will)`
  String.raw`(?<cantrips>cantrips?)(?: ?\([^()]{0,30}\))?`,
  // `3rd level (2 slots)`, `3rd (2 slots)`, `Level 3 (2 slots)`, `1st–5th level (3 5th-level slots)`
  String.raw`(?:(?:${ordinal} ?[–-] ?)?(?<level>\d)(?:st|nd|rd|th)(?:[ -]level|(?= ?\(\d))|level (?<levelAfter>\d))(?: spells)?(?: ?\((?<slots>[^()]{0,40})\))?`,
  // `3/day each`, `1/Long Rest`
  String.raw`(?<times>\d{1,2}) ?(?:/|per) ?(?:day|week|month|year|(?:short |long |short or long )?rest)(?<each>,? \(?(?:each|ea\.?)\)?)?`,
  'recharge (?<recharge>[1-6])(?:[–-]6)?',
  'at[ -]will|constant|rituals?'
]
const listLabel = new RegExp(String.raw`(?<![\w(])(?:${labels.join('|')})[*_]{0,3} ?:[*_]{0,3}(?=[\sa-z])`, 'gi')
// `The mage casts`, `can innately cast`, `uses Spellcasting to cast`, `casts one of the following spells (DC 11):`
const castVerb =
  /(?<!\b(?:creature|target|someone|can['’]t|cannot|is|was) )\bcasts? (?:[^.:]{0,20}following spells[^.:]{0,200}: )?/gi
// `The lich casts a cantrip`, `The sphinx casts a spell from its list`, but not `until it attacks or casts a spell`
const castsAny =
  /^(?:[\p{L}'’-]+ ){0,4}(?:casts? (?:an?|one) (?:of its )?(?:at[ -]will )?(?<kind>cantrip|spell)|uses (?:its )?Spellcasting(?! to))/iu

/** Every spell that a creature casts, in the wording of either edition. `findSpell` helps to find a name's end. */
export function readCastings(creature: Creature, findSpell: FindSpell, actions = readActions(creature)): Casting[] {
  const sources = joinLists(actions).filter(mayCastSpells)
  const usual = Object.assign({}, ...sources.filter(hasList).map(readStated).reverse())
  const casterOf = (source: Action) => completeCaster(readStated(source), usual, creature)
  const listed = sources.flatMap((source) => readLists(source, casterOf(source), findSpell))
  const others = sources.filter((source) => !isMultiattack(source))
  return [...listed, ...others.flatMap((source) => readSentences(source, casterOf(source), listed, findSpell))]
}

/** A quick test that spares most entries a closer reading. */
export function mayCastSpells({name, desc}: Entry): boolean {
  return /cast|spell|psionic/i.test(name + desc)
}

/** Whether it makes its caster hard to attack. */
export function hidesCaster({name}: Casting): boolean {
  return /^(?:(?:greater )?invisibility|blur|mirror image)$/i.test(name)
}

/** A pasted block may give each line of a list an entry of its own, named `At Will` or not at all. */
function joinLists(actions: Action[]): Action[] {
  const joined: Action[] = []
  for (const action of actions) {
    const desc = withoutLinks(action.desc).replace(/[^\S\n]+/g, ' ')
    const line = action.name === '' ? desc : `${action.name.replace(/[.:]$/, '')}: ${desc}`
    const last = joined.at(-1)
    if (last?.list === action.list && line.replace(/^[-•*_ ]+/, '').search(listLabel) === 0) last.desc += `\n\n${line}`
    else joined.push({...action, desc})
  }
  return joined
}

function hasList({desc}: Action): boolean {
  return desc.search(listLabel) >= 0
}

function readLists(source: Action, caster: Caster, findSpell: FindSpell): Casting[] {
  const found = findMatches(source.desc, listLabel)
  return found.flatMap((label, place) => {
    const text = source.desc.slice(label.index + label[0].length, found[place + 1]?.index)
    const [list = ''] = text.trim().split(/\n\n|\n(?=\\?\*\s|\\\*)|\.\s/)
    const limit = readLabel(label, source)
    const spells = listedSpells(list.replace(/\s-\s*$/, ''), (name) => findSpell(name) !== undefined)
    return spells.map((mention) => toCasting(mention, {source, caster, ...limit}))
  })
}

function readLabel(label: RegExpExecArray, source: Action): Partial<Casting> {
  const {cantrips, level, levelAfter, slots = '', times, each, recharge} = label.groups ?? {}
  if (cantrips) return {isCantrip: true}
  const pool = `${source.name}, ${label[0].replace(/[*_:]/g, '')}`
  if (recharge) return {uses: {recharge: Number(recharge)}, pool}
  if (times) return {uses: {perDay: Number(times)}, pool: each ? undefined : pool}
  const slotLevel = Number(level ?? levelAfter)
  if (!slotLevel) return sourceUses(source)
  const count = /^\d{1,2}/.exec(slots)?.[0]
  if (count)
    return {level: slotLevel, uses: {perDay: Number(count)}, pool: `level ${slotLevel} slots`, spendsSlot: true}
  // A list that gives no slots has at least one.
  return /at[ -]will/i.test(slots) ? {level: slotLevel} : {level: slotLevel, uses: {perDay: 1}, pool}
}

function readSentences(source: Action, caster: Caster, listed: Casting[], findSpell: FindSpell): Casting[] {
  const any = source.list === 'traits' || hasList(source) ? null : castsAny.exec(source.desc)
  if (any) {
    const cantripsOnly = any.groups?.kind?.toLowerCase() === 'cantrip'
    const choices = listed.filter(({name, isCantrip}) => !cantripsOnly || isCantrip || findSpell(name)?.level === 0)
    return choices.map((casting) => ({...casting, source, ...sourceUses(source)}))
  }
  return findMatches(source.desc, castVerb).flatMap((verb) => {
    const [clause = ''] = source.desc.slice(verb.index + verb[0].length).split(/\.\s|\n\n/)
    return openingSpells(clause, (name) => findSpell(name) !== undefined).map((mention) => {
      // "Uses Spellcasting to cast" spends what the list allows.
      const borrows = /Spellcasting,? to $/i.test(source.desc.slice(0, verb.index))
      const own = borrows ? listed.find(({name}) => name.toLowerCase() === mention.name.toLowerCase()) : undefined
      const casts = /\btwice\b(?! (?:a|per|each) )/.test(clause) ? 2 : undefined
      const selfOnly = /\bon (?:it|him|her)self\b/.test(clause) || undefined
      return toCasting(mention, {...own, source, caster, casts, selfOnly, ...sourceUses(source)})
    })
  })
}

function sourceUses({uses, name}: Action): Pick<Casting, 'uses' | 'pool'> {
  return uses ? {uses, pool: name} : {}
}

function toCasting({name, note}: Mention, rest: Omit<Casting, 'name'>): Casting {
  const casting = {...rest, name}
  // `level 4 version`, `as a 4th-level spell`
  const [, after, before] = /\blevel (\d)\b|\b(\d)(?:st|nd|rd|th)[ -]level/i.exec(note) ?? []
  if (after ?? before) casting.level = Number(after ?? before)
  if (/\bself only\b/i.test(note)) casting.selfOnly = true
  return casting
}

function readStated({desc}: Action): Stated {
  const text = withoutEmphasis(desc)
  const stated: Stated = {}
  const dc = /\b(?:(?:save|spell|casting) DC|\(DC)(?: is|:)? (\d{1,2})/i.exec(text)?.[1]
  if (dc) stated.dc = Number(dc)
  // `+6 to hit with spell attacks`, `spell attack bonus +6`
  const [, before, after] = /\+(\d{1,2}) (?:to hit|to spell attack)|spell attack\D{0,16}\+(\d{1,2})/i.exec(text) ?? []
  if (before ?? after) stated.toHit = Number(before ?? after)
  // `9th-level spellcaster`, `level 9 spellcaster`
  const [, first, second] = /(?:(\d{1,2})(?:st|nd|rd|th)[ -]level|level (\d{1,2})) (?:spell)?caster/i.exec(text) ?? []
  if (first ?? second) stated.level = Number(first ?? second)
  const ability = findAbility(
    /\b(?:Int(?:elligence)?|Wis(?:dom)?|Cha(?:risma)?|Con(?:stitution)?)\b/i.exec(text)?.[0] ?? ''
  )
  if (ability) stated.ability = ability
  return stated
}

/** The DC and the attack bonus follow from each other, or else from the ability. With no level, the rating stands in. */
function completeCaster(own: Stated, usual: Stated, {scores, cr = 0}: Creature): Caster {
  const isOwn = own.dc !== undefined || own.toHit !== undefined || (own.ability ?? usual.ability) !== usual.ability
  const {dc, toHit, ability, level} = isOwn ? own : {...usual, ...own}
  const score = scores && (ability ? scores[ability] : Math.max(scores.int, scores.wis, scores.cha))
  const bonus = modifier(score ?? 10)
  const attack = toHit ?? (dc === undefined ? proficiencyBonus(cr) + bonus : dc - 8)
  return {dc: dc ?? attack + 8, toHit: attack, modifier: bonus, level: level ?? cr}
}
