import {capitalize} from '../../diagnostics/words.js'
import {type Creature, type Entry, entryLists} from '../../model/creature.js'
import type {Move} from '../../model/spell.js'
import {emphasizeLabels} from '../../wording/prose-labels.js'
import {toActivities} from './activities.js'
import {idOf, inertName, stats, toHtml} from './documents.js'

/** An entry, and the moves that spend its uses. */
interface Feature extends Entry {
  moves: Move[]
  isTrait?: boolean
}

export function toItems(creature: Creature, moves: Move[], actorId: string) {
  const seen = new Map<string, number>()
  return toFeatures(creature, moves).map((feature, place) => {
    const namesakes = seen.get(feature.name) ?? 0
    seen.set(feature.name, namesakes + 1)
    return {...toItem(feature, actorId, idOf(actorId, feature.name, namesakes)), sort: (place + 1) * 1000}
  })
}

/** Foundry counts uses on an item, so moves that share them, as two breaths or a level's spells do, share an item. */
function toFeatures(creature: Creature, moves: Move[]): Feature[] {
  const groups = new Set(moves.map(({group}) => group))
  const printed = entryLists.flatMap((list) => {
    const own = moves.filter((move) => move.list === list && !move.spell && !groups.has(move.name))
    const entries = creature[list].map((entry): Feature => ({...entry, moves: [], isTrait: list === 'traits'}))
    for (const move of own) {
      const named = entries.filter(({name}) => name === (move.group ?? move.name))
      // Namesakes take their moves in turn.
      const owner = move.group ? named[0] : named.find(({moves}) => moves.length === 0)
      owner?.moves.push(move)
    }
    return entries
  })
  const spells = new Map<string, Move[]>()
  for (const move of moves.filter(({spell}) => spell)) {
    const name = capitalize(move.pool ?? move.name)
    spells.set(name, [...(spells.get(name) ?? []), move])
  }
  const cast = [...spells].map(([name, moves]) => ({name, moves, desc: describeSpells(moves)}))
  const introduction = creature.legendaryDescription
    ? [{name: 'Legendary Actions', desc: creature.legendaryDescription}]
    : []
  const sections = (creature.extraSections ?? []).flatMap(({title, entries}) =>
    entries.map(({name, desc}) => ({name: name ? `${title}: ${name}` : title, desc}))
  )
  const others = [...introduction, ...sections].map((entry) => ({...entry, moves: [], isTrait: true}))
  return [...printed, ...cast, ...others]
}

function describeSpells(moves: Move[]): string {
  return [...new Set(moves.map(({name, desc}) => `***${name}.*** ${desc}`))].join('\n\n')
}

function toItem({name, desc, moves, isTrait}: Feature, actorId: string, id: string) {
  const attack = moves.find(({spell}) => !spell)?.attack
  const effectId = (condition: string) => idOf(id, condition)
  const conditions = new Set(moves.flatMap(({save, conditions = []}) => [...(save?.conditions ?? []), ...conditions]))
  const activities = moves.flatMap((move) => toActivities(move, moves.length > 1, effectId))
  const withIds = activities.map((activity, sort) => ({_id: idOf(id, sort), sort, ...activity}))
  const weapon = attack && {
    type: {value: 'natural'},
    equipped: true,
    range: {
      reach: attack.reach ?? null,
      value: attack.range?.normal ?? null,
      long: attack.range?.long ?? null,
      units: 'ft'
    }
  }
  return {
    _id: id,
    _key: `!actors.items!${actorId}.${id}`,
    name: inertName(name) || 'Note',
    type: weapon ? 'weapon' : 'feat',
    system: {
      description: {value: toHtml(emphasizeLabels(desc))},
      ...(weapon ?? {type: {value: 'monster'}, properties: isTrait ? ['trait'] : []}),
      uses: toUses(name, moves),
      activities: Object.fromEntries(withIds.map((activity) => [activity._id, activity]))
    },
    effects: [...conditions].map((condition) => ({
      _id: effectId(condition),
      _key: `!actors.items.effects!${actorId}.${id}.${effectId(condition)}`,
      name: inertName(capitalize(condition)),
      statuses: [condition],
      transfer: false,
      _stats: stats
    })),
    _stats: stats
  }
}

function toUses(name: string, moves: Move[]) {
  const uses = moves.find((move) => move.uses)?.uses
  if (!uses) return {max: '', recovery: []}
  if ('recharge' in uses)
    return {max: '1', recovery: [{period: 'recharge', type: 'recoverAll', formula: String(uses.recharge)}]}
  const period = /\bshort\b.{0,10}rest/i.test(name) ? 'sr' : 'lr'
  return {max: String(uses.perDay), recovery: [{period, type: 'recoverAll'}]}
}
