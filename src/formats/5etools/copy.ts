import {limits} from '../../diagnostics/limits.js'
import {quote} from '../../input/clean-text.js'
import type {Creature} from '../../model/creature.js'
import type {Edition} from '../../model/edition.js'
import type {Originals} from '../bestiary.js'
import {type Data, list, present, record, words} from '../records.js'
import {applyMods} from './mods/apply.js'
import {refuse} from './mods/mod.js'
import type {Kind, Shelf} from './shelf.js'
import {liftSpellcasting} from './spells.js'
import {toMonster} from './write.js'

/** A copy takes these only if its `_preserve` asks for them. */
const ownKeys = ['_versions', 'legendaryGroup', 'variant']
/** The books whose creatures are those of an SRD, as far as it has them. */
const editions = new Map<string, Edition>([
  ...['MM', 'PHB', 'DMG', 'SRD'].map((source) => [source, 2014] as const),
  ...['XMM', 'XPHB', 'XDMG', 'SRD52'].map((source) => [source, 2024] as const)
])

/** A record with its `_copy` worked out. Whatever cannot be done as 5etools would do it is an error. */
export function resolveCopy(kind: Kind, item: Data, shelf: Shelf, originals?: Originals, chain: Data[] = []): Data {
  if (!item._copy) return item
  if (chain.includes(item) || chain.length > limits.nesting) {
    const names = [...chain, item].map(words).join(' → ')
    refuse(`Records copy each other in a cycle, or more than ${limits.nesting} deep: ${quote(names)}.`)
  }
  const reference = record(item._copy)
  // A template that is laid on a template could be laid on itself.
  if (kind === 'monsterTemplate' && templatesOf(reference).length > 0) {
    refuse(`The template ${quote(item.name)} has templates of its own, which only a monster can have.`)
  }
  const shelved = shelf.find(kind, reference, item)
  if (shelved) return applyCopy(resolveCopy(kind, shelved, shelf, originals, [...chain, item]), item, shelf)
  const creature = kind === 'monster' && originals ? findOutside(reference, shelf, originals) : undefined
  return applyCopy(creature ? asOriginal(creature, item) : missing('its original', reference), item, shelf)
}

/** The original's keys, then the templates', then the copy's own, where `null` deletes. The `_mod` changes come last. */
export function applyCopy(original: Data, {_copy: instructions, ...own}: Data, shelf: Shelf): Data {
  const {_mod: mods, _preserve: preserve} = record(instructions)
  const templates = templatesOf(record(instructions)).map((reference) => {
    const template = shelf.find('monsterTemplate', reference) ?? missing('the template', reference)
    return record(resolveCopy('monsterTemplate', template, shelf).apply)
  })
  const isPreserved = (key: string) => record(preserve)['*'] || record(preserve)[key]
  const inherited = Object.entries(original).filter(([key]) => !ownKeys.includes(key) || isPreserved(key))
  const layers = [Object.fromEntries(inherited), ...templates.map(({_root}) => record(_root)), own]
  const copy = structuredClone(present(Object.fromEntries(layers.flatMap(Object.entries))))
  applyMods(copy, [mods, ...templates.map(({_mod}) => _mod)].map(record))
  return copy
}

/** Older files name their one template as `_trait`. */
function templatesOf({_templates, _trait}: Data): Data[] {
  return [...list(_templates), ...list(_trait)].map(record)
}

/** A namesake from another book is not the original, and neither is the SRD's unless the source says so. */
function findOutside(
  reference: Data,
  shelf: Shelf,
  {catalogues, creatures, bestiary}: Originals
): Creature | undefined {
  const name = words(reference.name)
  const edition = editions.get(words(reference.source).toUpperCase())
  const published = edition && catalogues.creature(name, edition)
  if (published) return published
  const own = shelf.named('monster', reference).length > 0 ? undefined : (creatures.find(name) ?? bestiary.find(name))
  return own ?? (reference.source ? undefined : catalogues.creature(name))
}

/** As 5etools holds its own: spells apart from traits, and no introduction to contradict a copy's count of actions. */
function asOriginal(creature: Creature, copy: Data): Data {
  const monster = liftSpellcasting(toMonster(creature))
  return copy.legendaryActions || copy.legendaryActionsLair ? {...monster, legendaryHeader: undefined} : monster
}

function missing(what: string, {name, source}: Data): never {
  const from = source ? ` from ${quote(source)}` : ''
  refuse(`It needs ${what}, ${quote(name)}${from}, which is not in the book. Add that file to \`bestiary\`.`)
}
