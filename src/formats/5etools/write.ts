import {joined, toJson} from '../../diagnostics/words.js'
import type {Creature, Entry} from '../../model/creature.js'
import {readLegendaryUses, splitList} from '../../wording/block/line-figures.js'
import {skillAbilities} from '../../wording/vocabulary.js'
import {knownPassivePerception} from '../keys/write.js'
import {asciiSlug, extraLinesOf, type Publication, withOwnNames} from '../publication.js'
import {type Data, isBlank} from '../records.js'
import {bonusText, lineSort} from './figures.js'
import {
  toAlignment,
  toArmor,
  toChallenge,
  toDefenses,
  toHitPoints,
  toInitiative,
  toSizes,
  toSpeed,
  toType
} from './write-figures.js'
import {toEntries, toName, toTags} from './write-text.js'

/** A homebrew file. The book is its source, and a licence's notice stands in each creature's description. */
export function write5etools({title, authors, edition, notice, date, items}: Publication): string {
  const source = joined(['Musterbook', asciiSlug(title)], '-')
  const initials = title.match(/(?<![\p{L}'’])\p{L}/gu)?.join('') ?? 'MB'
  const seconds = Math.floor(date.getTime() / 1000)
  const book = {json: source, abbreviation: initials.slice(0, 8), full: toName(title), authors: authors.map(toName)}
  return toJson({
    _meta: {
      sources: [{...book, convertedBy: ['Musterbook'], version: '1.0.0'}],
      edition: edition === 2024 ? 'one' : 'classic',
      dateAdded: seconds,
      dateLastModified: seconds
    },
    monster: withOwnNames(items).map(({creature}) => {
      const {name, ...monster} = toMonster(creature)
      return {name, source, ...monster, fluff: notice ? {entries: [notice]} : undefined}
    })
  })
}

export function toMonster(creature: Creature): Data {
  const {proficiencyBonus, verbatim = {}, extraSections = []} = creature
  const extraLines = extraLinesOf(creature)
  const mythic = extraSections.find(({title}) => /^mythic actions$/i.test(title))
  const gear = extraLines.find(({label}) => label === 'Gear')
  const skills = Object.entries(creature.skills)
  const isStandard = skills.every(([name]) => skillAbilities.has(name))
  const skillText = verbatim.skills ?? skills.map(([name, bonus]) => `${name} ${bonusText(bonus)}`).join(', ')
  const monster = {
    name: toName(creature.name),
    size: toSizes(creature),
    type: toType(creature),
    alignment: toAlignment(creature.alignment),
    ac: toArmor(creature),
    hp: toHitPoints(creature),
    speed: toSpeed(creature.speed),
    initiative: toInitiative(creature),
    ...creature.scores,
    save: verbatim.saves ? {special: toTags(verbatim.saves)} : toBonuses(creature.saves),
    skill: verbatim.skills || !isStandard ? {special: toTags(skillText)} : toBonuses(creature.skills),
    vulnerable: toDefenses(creature.damageVulnerabilities, 'vulnerable'),
    resist: toDefenses(creature.damageResistances, 'resist'),
    immune: toDefenses(creature.damageImmunities, 'immune'),
    conditionImmune: toDefenses(creature.conditionImmunities, 'conditionImmune'),
    gear: splitList(gear?.text).map((displayName) => ({item: displayName.toLowerCase(), displayName})),
    senses: toList(creature.senses),
    passive: knownPassivePerception(creature),
    languages: toList(creature.languages),
    cr: toChallenge(creature),
    pbNote: proficiencyBonus === undefined ? undefined : bonusText(proficiencyBonus),
    trait: [...extraLines.filter((line) => line !== gear).map(toLine), ...toItems(creature.traits)],
    action: toItems(creature.actions),
    bonus: toItems(creature.bonusActions),
    reaction: toItems(creature.reactions),
    legendaryActions: readLegendaryUses(creature) || undefined,
    legendaryHeader: toEntries(creature.legendaryDescription ?? ''),
    legendary: toItems(creature.legendaryActions),
    mythic: toItems(mythic?.entries ?? []),
    variant: extraSections.filter((section) => section !== mythic).map(toInset)
  }
  return Object.fromEntries(Object.entries(monster).filter(([, value]) => !isBlank(value)))
}

function toItems(entries: Entry[]): Data[] {
  return entries.map(({name, desc}) => ({name: toName(name), entries: toEntries(desc, /spellcasting/i.test(name))}))
}

function toLine({label, text}: {label: string; text: string}): Data {
  return {name: toName(label), entries: toEntries(text), sort: lineSort}
}

function toInset({title, entries}: {title: string; entries: Entry[]}): Data {
  const items = toItems(entries).map((item) => (item.name ? item : {entries: item.entries}))
  return {type: 'inset', name: toName(title), entries: items.map((item) => ({type: 'entries', ...item}))}
}

function toBonuses(bonuses: Record<string, number>): Data {
  return Object.fromEntries(Object.entries(bonuses).map(([name, bonus]) => [name.toLowerCase(), bonusText(bonus)]))
}

function toList(text?: string): string[] {
  return splitList(text).map((item) => toTags(item))
}
