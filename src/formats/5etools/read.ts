import {capitalize, joined} from '../../diagnostics/words.js'
import {isRecord, quote} from '../../input/clean-text.js'
import type {PathProblem} from '../../input/validate.js'
import {parseChallenge} from '../../model/challenge.js'
import {abilities} from '../../model/creature.js'
import {parseInteger} from '../../model/numbers.js'
import {challengeText, initiativeText} from '../../wording/block/phrases.js'
import {legendaryOpening} from '../../wording/edition/openings.js'
import {skillName} from '../../wording/vocabulary.js'
import {type ReadKeys, readKeys} from '../keys/read.js'
import {type Data, figure, flatten, isBlank, list, record, words} from '../records.js'
import {keyPattern, readEveryKey} from '../unread-keys.js'
import {resolveCopy} from './copy.js'
import * as figures from './figures.js'
import type {Shelf} from './shelf.js'
import {renderSpellcasting} from './spells.js'
import {plainText, renderEntries} from './text.js'

const harmless = keyPattern(
  // Filing, pictures, lore, and the tags that its search filters use.
  '*source *sources sourceSub page srd* *Rules* legacy reprintedAs isReprinted alias group environment treasure familiar',
  'isNpc isNamedCreature shortName dragonAge dragonCastingColor summoned* uniqueId *fluff* *token* altArt soundClip foundry*',
  '*Tags* conditionInflict* savingThrowForced* attachedItems _isCopy _version _versions __*',
  // How it draws an entry.
  'type id data sort style *Styles isStriped columns pad braces cond ability chargesItem nameDot'
)

/** Reads a monster whose `_copy`, if it had one, has been worked out. */
export function readMonster(item: Data, shelf: Shelf): ReadKeys {
  const group = isRecord(item.legendaryGroup) ? shelf.find('legendaryGroup', item.legendaryGroup) : undefined
  const legendaryGroup = group && resolveCopy('legendaryGroup', group, shelf)
  const read = readEveryKey({...item, legendaryGroup}, harmless, (monster) => readKeys(toKeys(monster)))
  // XP of an author's choosing, and words among the bonuses, are part of the format.
  const isMeant = ({rule, path: [key]}: PathProblem) => rule === 'wrong-xp' || key === 'saves' || key === 'skillsaves'
  const problems = read.problems.filter((problem) => !isMeant(problem))
  if (item.legendaryGroup && !group) {
    const message = `${words(item.name)}: its lair and region are left out, since no bestiary has the \`legendaryGroup\` ${quote(words(item.legendaryGroup))}.`
    problems.push({rule: 'bestiary-entry', message, path: []})
  }
  return {changes: read.changes, problems}
}

function toKeys(monster: Data): Data {
  const [armor] = list(monster.ac)
  const {average, formula, special} = record(monster.hp)
  const {challenge, ...rating} = readChallenge(monster)
  const {initiative, initiativeLine} = readInitiative(monster)
  return {
    name: monster.name,
    size: figures.sizeText(monster),
    type: figures.typeText(monster.type),
    subtype: figures.subtypeText(monster.type),
    alignment: joined(
      [words(monster.alignmentPrefix).toLowerCase().trim(), figures.alignmentText(list(monster.alignment))],
      ' '
    ),
    ac: isRecord(armor) ? (armor.ac ?? renderEntries(armor.special)) : armor,
    ac_class: figures.armorNote(list(monster.ac)),
    initiative,
    hp: isRecord(monster.hp) ? renderEntries(special) || average : monster.hp,
    hit_dice: formula,
    speed: figures.speedText(monster.speed),
    stats: readScores(monster),
    saves: readBonuses(monster.save),
    skillsaves: readBonuses(monster.skill),
    damage_vulnerabilities: figures.defenseText(monster.vulnerable, 'vulnerable'),
    damage_resistances: figures.defenseText(monster.resist, 'resist'),
    damage_immunities: figures.defenseText(monster.immune, 'immune'),
    condition_immunities: figures.defenseText(monster.conditionImmune, 'conditionImmune'),
    gear: figures.gearText(monster.gear),
    senses: list(monster.senses).map(renderEntries).join(', '),
    passive_perception: monster.passive,
    languages: list(monster.languages).map(renderEntries).join(', '),
    ...rating,
    proficiency_bonus: parseInteger(monster.pbNote),
    verbatim: Object.fromEntries(Object.entries({challenge, initiative: initiativeLine}).filter(([, text]) => text)),
    extra_lines: readOtherLines(monster),
    ...readSections(monster)
  }
}

function readScores(monster: Data): Data | undefined {
  const scoreOf = (ability: string) => record(monster[ability]).special ?? monster[ability] ?? '—'
  if (abilities.every((ability) => isBlank(monster[ability]))) return undefined
  return Object.fromEntries(abilities.map((ability) => [capitalize(ability), scoreOf(ability)]))
}

/** A map of bonuses, or one line of text where it offers a choice or has words of its own. */
function readBonuses(value: unknown): unknown {
  if (!isRecord(value)) return value
  const {other, special, ...bonuses} = value
  if (!other && !special) return bonuses
  const line = (map: unknown) =>
    Object.entries(record(map)).map(([name, bonus]) => `${skillName(name)} ${flatten(bonus)}`)
  const choices = list(other).map((choice) => `plus one of: ${line(record(choice).oneOf).join(' or ')}`)
  return joined([...line(bonuses), ...choices, renderEntries(special)], ', ')
}

function readInitiative(monster: Data): {initiative?: unknown; initiativeLine?: string} {
  if (!isRecord(monster.initiative)) return {initiative: monster.initiative}
  const {initiative, proficiency, advantageMode} = monster.initiative
  const usual = figures.modifierOf(monster, 'dex') + figure(proficiency) * figures.proficiencyOf(monster)
  const bonus = figure(initiative ?? usual)
  const edge = figures.initiativeEdges.get(words(advantageMode))
  return {initiative: bonus, initiativeLine: edge ? initiativeText(bonus, edge) : undefined}
}

function readChallenge(monster: Data): Data {
  const {cr: typed = monster.cr, xp, xpLair, lair, coven} = record(monster.cr)
  const cr = figures.ratingOf(monster)
  if (cr === undefined) return /^(?:unknown|none|[—–-]|$)/i.test(words(typed)) ? {challenge: words(typed)} : {cr: typed}
  const elsewhere = (rating: unknown, where: string) => {
    const other = parseChallenge(words(rating))
    return rating && `${other === undefined ? words(rating) : challengeText(other)} ${where}`
  }
  const usual = challengeText(cr, xp === undefined ? undefined : figure(xp), figure(xpLair))
  const line = joined([usual, elsewhere(lair, 'in its lair'), elsewhere(coven, 'in a coven')], ', or ')
  return {cr, xp, challenge: xpLair || lair || coven ? line : undefined}
}

function readOtherLines({tool, resource, pbNote, level, trait}: Data): Data[] {
  const resources = list(resource).map(record)
  const lines = [
    ...toEntries(list(trait).filter(isLine)).map(({name, desc}) => ({label: name, text: desc})),
    {label: 'Tools', text: flatten(tool, ', ', ' ')},
    {label: 'Level', text: words(level)},
    {label: 'Proficiency Bonus', text: parseInteger(pbNote) === undefined && renderEntries(pbNote)},
    ...resources.map(({name = 'Resource', value, formula}) => ({
      label: name,
      text: joined([words(value), formula && `(${words(formula)})`], ' ')
    }))
  ]
  return lines.filter(({text}) => text)
}

function isLine(entry: unknown): boolean {
  return record(entry).sort === figures.lineSort
}

function readSections(monster: Data): Data {
  const {name, lairActions, regionalEffects, mythicEncounter} = record(monster.legendaryGroup)
  const legendary = readList(monster, 'legendary')
  const [uses, inLair] = [figure(monster.legendaryActions ?? 3), figure(monster.legendaryActionsLair)]
  // Three is what a stat block says unless it is told otherwise.
  const count = uses === 3 && !inLair ? '' : legendaryOpening({it: figures.shortName(monster), uses, inLair}, 2014)
  const introduction = renderEntries(monster.legendaryHeader) || count
  const mythic = readList(monster, 'mythic')
  const mythicHeader = renderEntries(monster.mythicHeader)
  const variants = list(monster.variant).map(record)
  const others = [
    {title: `${words(name)} as a Mythic Encounter`, entries: toEntries(mythicEncounter)},
    ...variants.map(({type, name, entries}) => ({
      title: `${type === 'variant' ? 'Variant: ' : ''}${plainText(words(name)) || 'Variant'}`,
      entries: toEntries(entries)
    })),
    {title: 'Notes', entries: toEntries(monster.footer)}
  ]
  return {
    traits: readList(monster, 'trait'),
    actions: withHeader(monster, 'action'),
    bonus_actions: withHeader(monster, 'bonus'),
    reactions: withHeader(monster, 'reaction'),
    legendary_description: legendary.length > 0 ? introduction : undefined,
    legendary_actions: legendary,
    mythic_description: mythic.length > 0 ? mythicHeader : undefined,
    mythic_actions: mythic,
    lair_actions: toEntries(lairActions),
    regional_effects: toEntries(regionalEffects),
    extra_sections: others.filter(({entries}) => entries.length > 0)
  }
}

function withHeader(monster: Data, key: string): Data[] {
  const note = words(monster[`${key}Note`])
  const header = toEntries([...list(note && `(${note})`), ...list(monster[`${key}Header`])])
  const entries = readList(monster, key)
  return entries.length > 0 ? [...header, ...entries] : []
}

function readList(monster: Data, key: string): Data[] {
  const entries = toEntries(list(monster[key]).filter((entry) => !isLine(entry)))
  for (const block of list(monster.spellcasting).map(record)) {
    if ((block.displayAs ?? 'trait') !== key) continue
    const entry = renderSpellcasting(block)
    // Traits stand in the order of the alphabet.
    const place = key === 'trait' ? entries.findIndex(({name}) => name > entry.name) : -1
    entries.splice(place < 0 ? entries.length : place, 0, entry)
  }
  return entries
}

function toEntries(items: unknown): {name: string; desc: string}[] {
  return list(items).map((item) => {
    const {type, name} = record(item)
    if (type === 'spellcasting') return renderSpellcasting(record(item))
    if (!isRecord(item) || !item.entries) return {name: '', desc: renderEntries(item)}
    return {name: plainText(words(name)), desc: renderEntries(item.entries)}
  })
}
