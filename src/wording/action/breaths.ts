import type {Creature, Entry} from '../../model/creature.js'
import {parseDice} from '../../model/dice.js'
import type {Area, DamagePart, Effect} from '../../model/effect.js'
import {conditionNames, damageTypes, findAbility} from '../vocabulary.js'

const feet = String.raw`(\d{1,4})[ -]{0,2}(?:foot|feet|ft\.?)`
const conePattern = new RegExp(`${feet}[ -](?:long )?cone`, 'i')
const lengthPattern = new RegExp(`${feet}[ -](?:long|line)`, 'i')
const widthPattern = new RegExp(`${feet}[ -]wide`, 'i')
const byPattern = new RegExp(String.raw`(\d{1,4})[ -](?:by|x|×)[ -]${feet}[ -]line`, 'i')
const radiusPattern = new RegExp(`${feet}[ -](radius|emanation|cube)`, 'i')
const savePattern = /\b(?:DC (\d{1,2}) ([a-z]{3,12}) sav|([a-z]{3,12}) saving throw: DC (\d{1,2}))/i
const roll = String.raw`\d{1,4}d\d{1,3}(?: ?[+−–-] ?\d{1,4})?`
const damagePattern = new RegExp(String.raw`(?:\((${roll})\)|\b(${roll}|\d{1,4})) (?:([a-z]{3,12}) )?damage`, 'gi')

/** A creature's breath weapons, read from their prose in the 2014 or the 2024 wording. */
export function breathsOf(creature: Creature): Effect[] {
  return [...creature.actions, ...creature.bonusActions].flatMap(separateBreaths).flatMap(({name, desc}) => {
    const text = desc.replace(/[*_]/g, '').replace(/\s+/g, ' ')
    if (!/\b(?:breath|spray)/i.test(name) && !/\b(?:exhales|breathes)\b/i.test(text)) return []
    const area = readArea(text)
    if (!area) return []
    return [{name: name.split('(')[0]?.trim() ?? name, creature: creature.name, area, ...readOutcome(name, text)}]
  })
}

/** Metallic dragons list two breaths under one action. */
function separateBreaths(entry: Entry): Entry[] {
  const entries = [{name: entry.name, desc: ''}]
  for (const paragraph of entry.desc.split('\n\n')) {
    const [, name, desc] = /^[-*_ ]{0,5}([A-Z][\w' -]{0,30} Breath)[.:*_]{1,4} (.+)/s.exec(paragraph) ?? []
    const last = entries.at(-1)
    if (name && desc) entries.push({name, desc})
    else if (last) last.desc += last.desc ? `\n\n${paragraph}` : paragraph
  }
  return entries
}

function readArea(text: string): Area | undefined {
  const cone = conePattern.exec(text)
  if (cone) return {shape: 'cone', length: Number(cone[1])}
  const sides = byPattern.exec(text)?.slice(1).map(Number)
  if (sides) return {shape: 'line', length: Math.max(...sides), width: Math.min(...sides)}
  const length = lengthPattern.exec(text)
  if (length && /\bline\b/i.test(text)) {
    return {shape: 'line', length: Number(length[1]), width: Number(widthPattern.exec(text)?.[1] ?? 5)}
  }
  const [, size, word] = radiusPattern.exec(text) ?? []
  if (!word) return undefined
  if (/cube/i.test(word)) return {shape: 'cube', side: Number(size)}
  return {shape: /radius/i.test(word) ? 'sphere' : 'emanation', radius: Number(size)}
}

function readOutcome(name: string, text: string): Omit<Effect, 'name' | 'area'> {
  const match = savePattern.exec(text)
  const save = findAbility(match?.[2] ?? match?.[3] ?? '')
  const damage = readDamage(text)
  // What stands before the save ("provided that it has no creature grappled") is not imposed.
  const conditions = readConditions(name, text.slice(match?.index ?? 0).toLowerCase())
  if (!match || !save) return {damage, conditions}
  const onSave = damage.length > 0 && !/\bhalf\b/i.test(text) ? {onSave: 'none' as const} : {}
  return {damage, save, dc: Number(match[1] ?? match[4]), ...onSave, conditions}
}

/** Only the first sentence that has damage counts: later ones tell of burning on, or of a second failure. */
function readDamage(text: string): DamagePart[] {
  for (const sentence of text.split(/\. (?=[A-Z])/)) {
    const [failure = ''] = sentence.split(/, or \d/)
    const parts = [...failure.matchAll(damagePattern)].flatMap(([, bracketed, bare, word = '']) => {
      const dice = parseDice(bracketed ?? bare ?? '')
      const type = word.toLowerCase()
      return dice ? [damageTypes.includes(type) ? {dice, type} : {dice}] : []
    })
    if (parts.length > 0) return parts
  }
  return []
}

/** In the order of the text, but for the one that the breath is named after: a gorgon's restrains on the way. */
function readConditions(name: string, text: string): string[] {
  const place = (condition: string) =>
    name.toLowerCase().includes(condition.slice(0, 6)) ? -1 : text.indexOf(condition)
  return conditionNames.filter((condition) => text.includes(condition)).sort((one, other) => place(one) - place(other))
}
