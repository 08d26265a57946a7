import {capitalize, joined} from '../../diagnostics/words.js'
import {experience, formatChallenge, proficiencyBonus} from '../../model/challenge.js'
import {
  type Ability,
  abilities,
  type Creature,
  type Entry,
  entryLists,
  hitPointsOf,
  passivePerception
} from '../../model/creature.js'
import {formatDice} from '../../model/dice.js'
import type {Edition} from '../../model/edition.js'
import {formatNumber, modifier, signed} from '../../model/numbers.js'
import {lairIntroduction, legendaryIntroduction} from '../edition/openings.js'
import {reword} from '../edition/reword.js'
import {isConditionList, sectionTitles} from '../vocabulary.js'
import {challengeText, initiativeText} from './phrases.js'

export interface Line {
  label: string
  /** Inline Markdown. */
  text: string
}

export interface AbilityColumn {
  ability: Ability
  label: string
  score: string
  modifier: string
  save: string
}

export interface Section {
  /** Empty for the traits of a 2014 block, which have no heading. */
  title: string
  introduction?: string
  entries: Entry[]
}

export interface StatBlock {
  name: string
  typeLine: string
  vitals: Line[]
  abilities?: AbilityColumn[]
  details: Line[]
  sections: Section[]
}

type Row = [label: string, text: string | undefined]

/** What a stat block prints, in order. HTML, text and every export show this one result. */
export function describeStatBlock(source: Creature, edition: Edition): StatBlock {
  const creature = reword(source, edition)
  const extras = (creature.extraLines ?? []).map(({label, text}): Row => [label, text])
  const isVital = ([label]: Row) => label === 'Members'
  const isGear = ([label]: Row) => edition === 2024 && /^gear$/i.test(label)
  const details = edition === 2024 ? details2024(creature, extras.filter(isGear)) : details2014(creature)
  return {
    name: creature.name,
    typeLine: typeLine(creature, edition),
    vitals: toLines([...vitals(creature, edition), ...extras.filter(isVital)]),
    abilities: abilityColumns(creature, edition),
    details: toLines([...details, ...extras.filter((row) => !isVital(row) && !isGear(row))]),
    sections: sections(creature, edition)
  }
}

function typeLine({size, type, subtype, alignment, verbatim}: Creature, edition: Edition): string {
  const kind = [size, type, subtype && `(${subtype})`].filter(Boolean).join(' ')
  const line = verbatim?.type ?? [kind, alignment].filter(Boolean).join(', ')
  return edition === 2024 ? titleCase(line) : capitalize(line)
}

function vitals(creature: Creature, edition: Edition): Row[] {
  const {ac, acClass, hitDice, scores, speed, verbatim = {}} = creature
  const hp = hitPointsOf(creature)
  const armor = verbatim.ac ?? (ac === undefined ? acClass : withNote(String(ac), acClass))
  const roll = hitDice?.count ? formatDice(hitDice) : undefined
  const health = verbatim.hp ?? (hp === undefined ? undefined : withNote(formatNumber(hp), roll))
  const bonus = creature.initiative ?? (edition === 2024 && scores ? modifier(scores.dex) : undefined)
  const initiative = verbatim.initiative ?? (bonus === undefined ? undefined : initiativeText(bonus, 0))
  if (edition === 2014)
    return [
      ['Armor Class', armor],
      ['Hit Points', health],
      ['Speed', speed],
      ['Initiative', initiative]
    ]
  return [
    ['AC', armor],
    ['Initiative', initiative],
    ['HP', health],
    ['Speed', speed && titleCase(speed)]
  ]
}

function abilityColumns({scores, saves}: Creature, edition: Edition): AbilityColumn[] | undefined {
  if (!scores) return undefined
  return abilities.map((ability) => ({
    ability,
    label: edition === 2024 ? capitalize(ability) : ability.toUpperCase(),
    score: String(scores[ability]),
    modifier: signed(modifier(scores[ability])),
    save: signed(saves[ability] ?? modifier(scores[ability]))
  }))
}

function details2014(creature: Creature): Row[] {
  const {cr, proficiencyBonus: bonus, verbatim} = creature
  const challenge = cr === undefined ? undefined : challengeText(cr, creature.xp) + playsAs(creature, 2014)
  return [
    ['Saving Throws', savingThrows(creature)],
    ['Skills', skills(creature)],
    ['Damage Vulnerabilities', creature.damageVulnerabilities],
    ['Damage Resistances', creature.damageResistances],
    ['Damage Immunities', creature.damageImmunities],
    ['Condition Immunities', creature.conditionImmunities],
    ['Senses', joined([creature.senses, passive(creature)], ', ')],
    ['Languages', creature.languages || (cr === undefined ? undefined : '—')],
    ['Challenge', verbatim?.challenge ?? challenge],
    ['Proficiency Bonus', bonus === undefined || /\bPB\b/.test(verbatim?.challenge ?? '') ? undefined : signed(bonus)]
  ]
}

function details2024(creature: Creature, gear: Row[]): Row[] {
  const {cr, conditionImmunities: conditions = '', verbatim} = creature
  // A platoon keeps its members' bonuses whatever its rating, so a PB would mislead.
  const usual = cr === undefined || /\bunit\b/i.test(creature.subtype ?? '') ? undefined : proficiencyBonus(cr)
  const bonus = creature.proficiencyBonus ?? usual
  const pb = bonus === undefined ? '' : `; PB ${signed(bonus)}`
  const challenge =
    verbatim?.challenge ??
    (cr === undefined ? undefined : `${formatChallenge(cr)} (XP ${xp(creature, cr)}${pb})${playsAs(creature, 2024)}`)
  const isListed = isConditionList(conditions)
  return [
    // The ability table has the saves, when there is one and they are plain figures.
    ['Saving Throws', creature.scores ? verbatim?.saves : savingThrows(creature)],
    ['Skills', skills(creature)],
    ['Vulnerabilities', capitalizeItems(creature.damageVulnerabilities)],
    ['Resistances', capitalizeItems(creature.damageResistances)],
    ['Immunities', capitalizeItems(joined([creature.damageImmunities, isListed ? conditions : ''], '; '))],
    ['Condition Immunities', isListed ? undefined : capitalize(conditions)],
    ...gear,
    ['Senses', capitalizeItems(joined([creature.senses, passive(creature)], '; '))],
    ['Languages', capitalize(creature.languages || (cr === undefined ? '' : 'None'))],
    ['CR', challenge],
    [
      'Proficiency Bonus',
      creature.proficiencyBonus === undefined || challenge?.includes('PB')
        ? undefined
        : signed(creature.proficiencyBonus)
    ]
  ]
}

function sections(creature: Creature, edition: Edition): Section[] {
  const standard = entryLists.map((list): Section => {
    const title = list === 'traits' && edition === 2014 ? '' : sectionTitles[list]
    const introduction = list === 'legendaryActions' ? legendaryIntroduction(creature, edition) : undefined
    return {title, ...(introduction && {introduction}), entries: creature[list]}
  })
  const others = (creature.extraSections ?? []).map(({title, entries}): Section => {
    const introduction = /^lair actions$/i.test(title) ? lairIntroduction(creature, entries, edition) : undefined
    return {title, ...(introduction && {introduction}), entries}
  })
  return [...standard.filter((section) => section.entries.length > 0 || section.introduction), ...others]
}

function savingThrows({saves, verbatim}: Creature): string {
  const listed = abilities.flatMap((ability) =>
    saves[ability] === undefined ? [] : `${capitalize(ability)} ${signed(saves[ability])}`
  )
  return verbatim?.saves ?? listed.join(', ')
}

function skills({skills, verbatim}: Creature): string {
  const listed = Object.entries(skills).map(([skill, bonus]) => `${skill} ${signed(bonus)}`)
  return verbatim?.skills ?? listed.sort().join(', ')
}

function passive(creature: Creature): string | undefined {
  const isKnown = creature.passivePerception !== undefined || creature.scores || 'Perception' in creature.skills
  return isKnown && !/passive/i.test(creature.senses ?? '')
    ? `passive Perception ${passivePerception(creature)}`
    : undefined
}

function xp(creature: Creature, cr: number): string {
  return formatNumber(creature.xp ?? experience(cr))
}

function playsAs({playsAs: cr}: Creature, edition: Edition): string {
  if (cr === undefined) return ''
  if (edition === 2014) return `, plays as ${challengeText(cr)}`
  return `, plays as ${formatChallenge(cr)} (XP ${formatNumber(experience(cr))})`
}

function toLines(rows: Row[]): Line[] {
  return rows.flatMap(([label, text]) => (text ? [{label, text}] : []))
}

function withNote(figure: string, note: string | undefined): string {
  return note ? `${figure} (${note})` : figure
}

function titleCase(text: string): string {
  return text.replace(/(?<![^ (])(?!(?:of|or|and|in|ft|hover|form|when|while)\b)[a-z]/g, capitalize)
}

function capitalizeItems(text = ''): string {
  return text.replace(/(?<=^|[,;] |, and )(?!and )[a-z]/g, capitalize)
}
