import {joined} from '../../diagnostics/words.js'
import {proficiencyBonus} from '../../model/challenge.js'
import {
  type Ability,
  abilities,
  abilityModifier,
  type Creature,
  creatureSides,
  hitPointsOf,
  passivePerception
} from '../../model/creature.js'
import type {Formation, Unit} from '../../model/unit.js'
import {describeStatBlock} from '../../wording/block/describe.js'
import {readLegendaryUses, readSenses, readSpeeds, readSwarm, splitList} from '../../wording/block/line-figures.js'
import {toPlain} from '../../wording/block/lines.js'
import {formationAction} from '../../wording/unit/traits.js'
import {conditionNames, creatureTypes, damageTypes, skillAbilities} from '../../wording/vocabulary.js'
import {escapeName} from '../markdown/write.js'
import type {ExportItem, Publication} from '../publication.js'
import {plainDice} from '../records.js'
import {escapeText, idOf, inertName, stats, toHtml} from './documents.js'
import {toItems} from './items.js'

const sizeIds = {Tiny: 'tiny', Small: 'sm', Medium: 'med', Large: 'lg', Huge: 'huge', Gargantuan: 'grg'}
/** The skills whose id is not their first three letters. */
const skillIds = new Map(
  Object.entries({Intimidation: 'itm', Perception: 'prc', Performance: 'prf', 'Sleight of Hand': 'slt'})
)
const feetPerSquare = 5
const addToValue = 2
const shownToOwnerOnHover = 20

export function toActor(item: ExportItem, id: string, publication: Publication) {
  const {creature, unit, actions = []} = item
  const {title, edition} = publication
  const name = inertName(creature.name)
  const squares = (unit?.side ?? creatureSides[creature.size ?? 'Medium']) / feetPerSquare
  const resistance = actions.find(({role}) => role === 'legendary resistance')?.uses
  return {
    _id: id,
    _key: `!actors!${id}`,
    name,
    type: 'npc',
    system: {
      abilities: Object.fromEntries(abilities.map((ability) => [ability, toAbility(creature, ability)])),
      skills: toSkills(creature),
      attributes: toAttributes(creature),
      details: {
        cr: creature.cr ?? null,
        alignment: inertName(creature.alignment ?? ''),
        type: toType(creature),
        biography: {value: biography(creature, publication)}
      },
      resources: {
        legact: {max: readLegendaryUses(creature)},
        legres: {max: resistance && 'perDay' in resistance ? resistance.perDay : 0}
      },
      traits: {
        size: sizeIds[creature.size ?? 'Medium'],
        di: toTrait(creature.damageImmunities, damageTypes),
        dr: toTrait(creature.damageResistances, damageTypes),
        dv: toTrait(creature.damageVulnerabilities, damageTypes),
        ci: toTrait(creature.conditionImmunities, conditionNames),
        languages: toTrait(creature.languages, [])
      },
      source: {custom: inertName(title), rules: String(edition)}
    },
    items: toItems(creature, actions, id),
    effects: unit?.formations.map((formation) => toEffect(formation, unit, id)) ?? [],
    prototypeToken: {
      name,
      width: squares,
      height: squares,
      displayName: shownToOwnerOnHover,
      displayBars: shownToOwnerOnHover,
      bar1: {attribute: 'attributes.hp'}
    },
    _stats: stats
  }
}

/**
 * Foundry adds a proficiency bonus that follows from the rating, where a unit keeps its members' bonuses. So a printed
 * bonus becomes a level of proficiency, and whatever is then missing or too much.
 */
function toProficiency(creature: Creature, ability: Ability, printed: number | undefined, highest: number) {
  const above = printed === undefined ? 0 : printed - abilityModifier(creature, ability)
  const step = creature.cr === undefined ? 0 : proficiencyBonus(creature.cr)
  const level = above > 0 && step > 0 ? Math.min(highest, Math.max(1, Math.floor(above / step))) : 0
  return {level, rest: toFormula(above - level * step)}
}

function toAbility(creature: Creature, ability: Ability) {
  const {level, rest} = toProficiency(creature, ability, creature.saves[ability], 1)
  return {value: creature.scores?.[ability] ?? 10, proficient: level, bonuses: {save: rest}}
}

function toSkills(creature: Creature) {
  const usualPassive = passivePerception({...creature, passivePerception: undefined})
  const skills = [...skillAbilities].map(([skill, ability]) => {
    const {level, rest} = toProficiency(creature, ability, creature.skills[skill], 2)
    const passive = toFormula(skill === 'Perception' ? passivePerception(creature) - usualPassive : 0)
    return [
      skillIds.get(skill) ?? skill.slice(0, 3).toLowerCase(),
      {ability, value: level, bonuses: {check: rest, passive}}
    ]
  })
  return Object.fromEntries(skills)
}

function toAttributes(creature: Creature) {
  const {ac, hitDice, initiative, speed = ''} = creature
  const hp = hitPointsOf(creature) ?? 0
  const dexterity = abilityModifier(creature, 'dex')
  const speeds = Object.entries(readSpeeds(creature)).map(([mode, feet]) => [mode, String(feet)])
  const {ranges, others} = readSenses(creature)
  return {
    // `flat` would ignore a formation's bonus.
    ac: {calc: 'natural', flat: ac ?? 10 + dexterity},
    hp: {value: hp, max: hp, formula: hitDice?.count ? plainDice(hitDice) : ''},
    init: {bonus: toFormula((initiative ?? dexterity) - dexterity)},
    movement: {...Object.fromEntries(speeds), hover: /hover/i.test(speed), units: 'ft'},
    senses: {ranges, special: inertName(toPlain(others.join('; '))), units: 'ft'}
  }
}

function toType(creature: Creature) {
  const swarm = readSwarm(creature)
  const type = swarm?.type ?? creature.type ?? ''
  const isStandard = creatureTypes.includes(type.toLowerCase())
  return {
    value: isStandard ? type.toLowerCase() : 'custom',
    custom: isStandard ? '' : inertName(type),
    subtype: inertName(creature.subtype ?? ''),
    swarm: swarm ? sizeIds[swarm.size] : ''
  }
}

/** Foundry applies what stands in `value`. What holds only sometimes, as against nonmagical attacks, stays words. */
function toTrait(line = '', known: string[]) {
  const value: string[] = []
  const custom: string[] = []
  for (const part of toPlain(line).split(/; ?/).filter(Boolean)) {
    const isQualified = / (?:from|that|while|when|except)\b/.test(part.replace(/\([^()]*\)/g, ''))
    for (const item of isQualified ? [part] : splitList(part.replace(', and ', ', '))) {
      if (known.includes(item.toLowerCase())) value.push(item.toLowerCase())
      else custom.push(inertName(item))
    }
  }
  return {value, custom: custom.join('; ')}
}

/** The lines as they print, since some say more than a sheet has a field for, and then the licence's notice. */
function biography(creature: Creature, {edition, notice}: Publication): string {
  const {typeLine, vitals, details} = describeStatBlock(creature, edition)
  const lines = [...vitals, ...details].map(({label, text}) => `**${escapeName(label)}** ${text}`)
  const html = toHtml(joined([escapeName(typeLine), ...lines], '\n\n'))
  return notice ? `${html}<p>${escapeText(notice)}</p>` : html
}

/** The first formation is on, and the game master switches between them. */
function toEffect(formation: Formation, unit: Unit, actorId: string) {
  const id = idOf(actorId, 'formation', formation.id)
  const bonus = {key: 'system.attributes.ac.bonus', mode: addToValue, value: String(formation.acBonus)}
  return {
    _id: id,
    _key: `!actors.effects!${actorId}.${id}`,
    name: inertName(formation.name),
    img: 'icons/svg/shield.svg',
    description: toHtml(formationAction(formation, unit.block.ac).desc),
    disabled: formation !== unit.formations[0],
    changes: formation.acBonus === 0 ? [] : [bonus],
    _stats: stats
  }
}

function toFormula(bonus: number): string {
  return bonus === 0 ? '' : String(bonus)
}
