import {nameKey} from '../diagnostics/name-key.js'
import {ProblemError} from '../diagnostics/problem.js'
import {askAbout, findFix} from '../diagnostics/suggest.js'
import type {Creature} from '../model/creature.js'
import type {Effect} from '../model/effect.js'
import {ordinal} from '../model/numbers.js'
import {type FindSpell, growCantrip, highestSlot, type Spell, spellEffect, upcast} from '../model/spell.js'
import {effectTitle} from '../rules/index.js'
import {areaEffects, mainEffects} from '../wording/action/effects.js'
import {spellActions} from '../wording/spell/actions.js'
import type {Catalogues} from './catalogues.js'
import type {Definitions} from './definitions.js'
import {closestGroup, effectGroup} from './select-effects.js'

/** Where a book's effects come from. */
export interface EffectSources {
  effects: Definitions<Effect>
  spells: Definitions<Spell>
  catalogues: Catalogues
  ownEffects(): Effect[]
  findSpell: FindSpell
  findCreature(name: string): Creature | undefined
}

const level = String.raw`(?:(?:level|lvl|slot) ?(?<number>\d{1,2})|(?<ordinal>\d{1,2})(?:st|nd|rd|th)?[ -]level)`
const upcastForms = [
  // `fireball level 5`, `fireball at 5th level`, `Fireball (level 5 version)`
  new RegExp(String.raw`^(?<name>.{2,80}?) ?(?:\(| at |\b)${level}(?: version)?\)?$`, 'i'),
  // `5th-level fireball`
  new RegExp(`^${level} (?<name>.{2,80})$`, 'i')
]
// `Wing Attack (Adult Red Dragon)`
const ownedTitle = /^(?<action>[^()]{1,100}) ?\((?<creature>.{1,100})\)$/

/** What one name in a list of effects stands for: an effect, a spell at a level, a creature's areas, or a group. */
export function effectsNamed(name: string, sources: EffectSources): Effect[] {
  const single = findEffect(name, sources) ?? findUpcast(name, sources) ?? findAction(name, sources)
  if (single) return [single]

  // "Druid" is a creature and a class, so a creature comes first only for its own areas.
  const creature = sources.findCreature(name)
  const areas = creature ? mainEffects(creature) : []
  if (areas.length > 0) return areas
  const group = findGroup(name, sources)
  if (group) return group
  if (!creature) throw unknownEffect(name, sources)
  const spells = areaSpells(creature, sources.findSpell)
  if (spells.length > 0) return spells
  throw new ProblemError(
    'unknown-effect',
    `\`${creature.name}\` has no action or spell with an area to use as an effect.`
  )
}

function findEffect(name: string, {effects, spells, catalogues}: EffectSources): Effect | undefined {
  const own = effects.find(name)
  if (own) return own
  const entry = spells.first(name)
  const entered = entry && spellEffect(entry)
  if (entered) return entered
  const published = catalogues.effect(name)
  if (published) return published
  // Fog and darkness are in no list of effects.
  const spell = catalogues.spell(name)
  return spell && spellEffect(spell)
}

function findUpcast(phrase: string, sources: EffectSources): Effect | undefined {
  const match = upcastForms.map((form) => form.exec(phrase.trim().replace(/\s+/g, ' '))).find(Boolean)
  const {name, number, ordinal: digits} = match?.groups ?? {}
  const base = name ? findEffect(name, sources) : undefined
  if (!name || !base) return undefined
  const wanted = Number(number ?? digits)
  if (wanted === base.level) return base

  // An entry that gives no area leaves the figures to the catalogue.
  const entry = sources.spells.first(name)
  const spell = entry?.area ? entry : sources.catalogues.spell(name)
  if (!spell || sources.effects.has(name)) {
    const fix = 'Define it as a `spell`, and say with `higher` what each level adds.'
    throw new ProblemError('unknown-effect', `Nothing says how \`${base.name}\` grows with its level. ${fix}`)
  }
  if (spell.level > 0 && (wanted < spell.level || wanted > highestSlot)) {
    const slots = `It is a ${ordinal(spell.level)}-level spell, and no slot is above level ${highestSlot}.`
    throw new ProblemError('unknown-effect', `\`${spell.name}\` cannot be cast at level ${wanted}. ${slots}`)
  }
  const grown = spell.level === 0 ? growCantrip(spell, wanted) : upcast(spell, wanted)
  return spellEffect({...grown, name: `${spell.name} (level ${wanted})`})
}

function findAction(title: string, sources: EffectSources): Effect | undefined {
  const {action, creature: owner} = ownedTitle.exec(title.trim())?.groups ?? {}
  const creature = owner ? sources.findCreature(owner) : undefined
  if (!action || !creature) return undefined
  const isWanted = ({name}: Effect) => name.toLowerCase() === action.trim().toLowerCase()
  return areaEffects(creature).find(isWanted) ?? areaSpells(creature, sources.findSpell).find(isWanted)
}

/** A caster's area spells, at its own level and DC. */
function areaSpells(creature: Creature, findSpell: FindSpell): Effect[] {
  return spellActions(creature, findSpell).flatMap(({spell, save}) => {
    const effect = spellEffect(spell)
    return effect ? {...effect, creature: creature.name, dc: save?.dc} : []
  })
}

function findGroup(phrase: string, sources: EffectSources): Effect[] | undefined {
  const own = sources.ownEffects()
  const group = effectGroup(phrase, withPublished(own, sources.catalogues))
  // Taking one by its name is what calls for its catalogue's notice.
  return group?.map((effect) =>
    own.includes(effect) ? effect : (sources.catalogues.effect(effectTitle(effect)) ?? effect)
  )
}

function withPublished(own: Effect[], catalogues: Catalogues): Effect[] {
  const taken = new Set(own.map((effect) => nameKey(effectTitle(effect))))
  return [...catalogues.first('effects').filter((effect) => !taken.has(nameKey(effectTitle(effect)))), ...own]
}

function unknownEffect(name: string, sources: EffectSources): ProblemError {
  const spell = sources.findSpell(name)
  if (spell) {
    const fix = sources.spells.has(name)
      ? ' Give its entry a `shape` and a size, such as `shape=sphere radius=20`.'
      : ''
    return new ProblemError('unknown-effect', `\`${spell.name}\` covers no area, so it is no effect.${fix}`)
  }
  const own = sources.ownEffects()
  const published = sources.catalogues.all('effects').map((effect) => (effect.creature ?? effect.name).toLowerCase())
  const group = closestGroup(name, withPublished(own, sources.catalogues))
  const fix = findFix(name, [...own.map(effectTitle), ...published, ...(group ? [group] : [])])
  const hint =
    askAbout(fix) ||
    ` The SRD has no area spell of that name. Define your own like this: \`::effect[${name}]{shape=sphere radius=20 damage="8d6 fire"}\`.`
  return new ProblemError('unknown-effect', `Unknown effect \`${name}\`.${hint}`, undefined, fix)
}
