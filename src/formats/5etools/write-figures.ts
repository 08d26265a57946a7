import {formatChallenge} from '../../model/challenge.js'
import {type Creature, hitPointsOf} from '../../model/creature.js'
import {readSwarm, splitList} from '../../wording/block/line-figures.js'
import {initiativeText, readLairXp} from '../../wording/block/phrases.js'
import {conditionNames, creatureTypes, damageTypes} from '../../wording/vocabulary.js'
import {type Data, plainDice} from '../records.js'
import {
  alignmentNames,
  alignmentText,
  defenseText,
  initiativeEdges,
  sizeNames,
  speedText,
  typeText,
  wideAlignments
} from './figures.js'
import {toName, toTags} from './write-text.js'

// Each line becomes data where 5etools would print that data in the same words, and otherwise stays text.

/** The type line of a creature with two sizes, or one of its own, starts with them. */
export function toSizes({size, verbatim}: Creature): string[] {
  const opening = /^\w+(?:,? or \w+|, \w+)*/.exec(verbatim?.type ?? size ?? '')?.[0].split(/\W+/) ?? []
  const letters = [...sizeNames].filter(([, name]) => opening.includes(name))
  letters.sort(([, one], [, other]) => opening.indexOf(one) - opening.indexOf(other))
  return letters.length > 0 ? letters.map(([letter]) => letter) : [size?.charAt(0) ?? 'V']
}

export function toType({type = '', subtype}: Creature): unknown {
  const swarm = readSwarm({type})
  const asSwarm = swarm && {type: toName(swarm.type), swarmSize: swarm.size.charAt(0)}
  const name = creatureTypes.find((known) => isSame(known, type)) ?? toName(type)
  const data = asSwarm && isSame(typeText(asSwarm), type) ? asSwarm : {type: name}
  if (subtype) return {...data, tags: splitList(subtype).map(toName)}
  return data === asSwarm ? data : name
}

export function toArmor({ac, acClass, verbatim}: Creature): unknown[] {
  if (verbatim?.ac) return [{special: toTags(verbatim.ac)}]
  if (ac === undefined) return []
  return [acClass ? {ac, from: [toTags(acClass)]} : ac]
}

export function toHitPoints(creature: Creature): Data | undefined {
  const {hitDice, verbatim} = creature
  const hp = hitPointsOf(creature)
  if (verbatim?.hp) return {special: toTags(verbatim.hp)}
  if (hitDice?.count) return {average: hp, formula: plainDice(hitDice)}
  return hp === undefined ? undefined : {special: String(hp)}
}

export function toInitiative({initiative, verbatim}: Creature): unknown {
  if (initiative === undefined) return undefined
  const [advantageMode] =
    [...initiativeEdges].find(([, edge]) => initiativeText(initiative, edge) === verbatim?.initiative) ?? []
  return advantageMode ? {initiative, advantageMode} : initiative
}

export function toChallenge({cr, xp, verbatim}: Creature): unknown {
  if (cr === undefined) return verbatim?.challenge && toName(verbatim.challenge)
  const xpLair = readLairXp(verbatim?.challenge)
  return xp === undefined && !xpLair ? formatChallenge(cr) : {cr: formatChallenge(cr), xp, xpLair}
}

export function toAlignment(alignment = ''): unknown[] {
  const text = alignment.toLowerCase()
  const codeOf = (name: string) => [...alignmentNames].find(([, each]) => each === name)?.[0]
  const codes = wideAlignments.get(text) ?? (codeOf(text) ? [codeOf(text)] : text.split(' ').map(codeOf))
  if (!text) return []
  return !codes.includes(undefined) && alignmentText(codes) === text ? codes : [{special: toName(alignment)}]
}

// `30 ft.` or `fly 60 ft. (hover)`
const speedPart = /^(?:(?<mode>burrow|climb|fly|swim) )?(?<feet>\d{1,5}) ft\.(?: (?<condition>.+))?$/i

export function toSpeed(text = ''): Data | undefined {
  const speed: Data = {}
  for (const part of splitList(text)) {
    const {mode = 'walk', feet, condition} = speedPart.exec(part)?.groups ?? {}
    if (feet)
      speed[mode.toLowerCase()] = condition ? {number: Number(feet), condition: toTags(condition)} : Number(feet)
    if (mode.toLowerCase() === 'fly' && condition?.includes('hover')) speed.canHover = true
  }
  if (isSame(String(speedText(speed)), text)) return speed
  const {feet = 0, rest = text} = /^(?<feet>\d{1,5}) ft\.(?<rest>.*)/.exec(text)?.groups ?? {}
  return text ? {walk: {number: Number(feet), condition: toTags(rest.trim())}} : undefined
}

export function toDefenses(text: string | undefined, key: string): unknown[] {
  const known = key === 'conditionImmune' ? conditionNames : damageTypes
  const names = `(?:${known.join('|')})`
  // `bludgeoning, piercing, and slashing from nonmagical attacks`
  const group = new RegExp(`^(?<names>${names}(?:(?:,|,? and) ${names})*)(?: (?<note>.+))?$`, 'i')
  return (text ? text.split('; ') : []).flatMap((part): unknown[] => {
    const {names = '', note} = group.exec(part)?.groups ?? {}
    const listed = names.toLowerCase().split(/,? and |, /)
    const data = note ? [{[key]: listed, note: toTags(note), cond: true}] : listed
    return names && isSame(defenseText(data, key), part) ? data : [{special: toTags(part)}]
  })
}

function isSame(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase()
}
