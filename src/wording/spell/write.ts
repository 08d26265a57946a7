import {capitalize, withArticle} from '../../diagnostics/words.js'
import type {Uses} from '../../model/action.js'
import {formatRoll} from '../../model/dice.js'
import type {Area, DamagePart} from '../../model/effect.js'
import {formatNumber, signed, spellNumber} from '../../model/numbers.js'
import type {Fate, Spell} from '../../model/spell.js'
import {formatDamage} from '../action/damage-rolls.js'
import {rechargeText} from '../block/phrases.js'
import {abilityNames} from '../vocabulary.js'
import type {Caster as FullCaster} from './read.js'

type Caster = Pick<FullCaster, 'dc' | 'toHit'>

/** Each follows "is" or "be". */
const fates: Record<Fate, string> = {
  killed: 'killed',
  banished: 'banished',
  transformed: 'transformed',
  trapped: 'trapped',
  controlled: 'unable to choose its own actions',
  delayed: 'unable to choose its next action'
}

/** `Fireball (3/Day)` */
export function spellTitle({name}: Spell, uses: Uses | undefined): string {
  if (!uses) return name
  if ('perDay' in uses) return `${name} (${uses.perDay}/Day)`
  return `${name} (${rechargeText(uses.recharge)})`
}

/** A spell as an action of a 2014 stat block, which `reword` can put in the words of 2024. `subject` is `The mage`. */
export function writeSpell(spell: Spell, caster: Caster, subject: string): string {
  const sentences = spell.attack ? attackSentences(spell, caster) : [opening(spell, subject), outcome(spell, caster)]
  if (spell.later && spell.save) sentences.push(`A creature that fails also takes ${later(spell.later)}.`)
  if (spell.lasting) sentences.push('This can happen again while the spell lasts.')
  return sentences.join(' ')
}

/** `each creature in a 60-foot cone` */
export function eachCreatureIn(area: Area): string {
  return `each creature in ${withArticle(writeArea(area))}`
}

/** `20-foot-radius sphere`, `100-foot line that is 5 feet wide` */
function writeArea(area: Area): string {
  if (area.shape === 'line') return `${area.length}-foot line that is ${area.width} feet wide`
  if (area.shape === 'wall') return `${area.length}-foot-long wall`
  if ('radius' in area) return `${area.radius}-foot-radius ${area.shape}`
  return `${'side' in area ? area.side : area.length}-foot ${area.shape}`
}

function attackSentences(spell: Spell, caster: Caster): string[] {
  const {attack = 'ranged', range = 5, rays, save} = spell
  const distance = `${attack === 'melee' ? 'reach' : 'range'} ${formatNumber(range)} ft.`
  const sentences = [`${capitalize(attack)} Spell Attack: ${signed(caster.toHit)} to hit, ${distance}, one target.`]
  if (!save) sentences.push(`Hit: ${hitOutcome(spell)}.`)
  else if (spell.hit) sentences.push(`Hit: ${damageText(spell.hit)}.`, outcome({...spell, range: undefined}, caster))
  else sentences.push(`Hit: The target ${saveClause(spell, caster)}`)
  if (rays) sentences.push(`The spell makes ${spellNumber(rays)} such attacks, at one target or several.`)
  return sentences
}

function hitOutcome(spell: Spell): string {
  const state = stateOf(spell)
  if (spell.damage.length === 0) return `The target is ${state}`
  const delayed = spell.later ? ` plus ${later(spell.later)}` : ''
  return `${damageText(spell.damage)}${delayed}${state ? `, and the target is ${state}` : ''}`
}

function opening({name, area, range}: Spell, subject: string): string {
  const place = area && range && area.shape !== 'emanation' ? ` at a point within ${formatNumber(range)} feet` : ''
  return `${subject} casts *${name.toLowerCase()}*${place}.`
}

function outcome(spell: Spell, caster: Caster): string {
  const {damage, rays, hitPointLimit} = spell
  const who = targetsOf(spell)
  const state = stateOf(spell)
  if (spell.save) return `${who} ${saveClause(spell, caster)}`
  if (rays) return `Each of ${spellNumber(rays)} darts deals ${damageText(damage)} to a creature${within(spell)}.`
  if (damage.length === 0) return `${who} is ${state}.`
  if (hitPointLimit) return `${who} is ${state}. One with more takes ${damageText(damage)}.`
  return `${who} takes ${damageText(damage)}${state ? ` and is ${state}` : ''}.`
}

function saveClause(spell: Spell, {dc}: Caster): string {
  const {damage, save = 'dex', onSave = 'half'} = spell
  const roll = `a DC ${dc} ${abilityNames[save]} saving throw`
  const state = stateOf(spell)
  const harm = damageText(damage)
  if (damage.length === 0) return `must succeed on ${roll} or be ${state}.`
  if (onSave === 'none') return `must succeed on ${roll} or take ${harm}${state ? ` and be ${state}` : ''}.`
  if (!state) return `must make ${roll}, taking ${harm} on a failed save, or half as much damage on a successful one.`
  return `must make ${roll}. On a failed save, it takes ${harm} and is ${state}. On a successful save, it takes half as much damage.`
}

function targetsOf(spell: Spell): string {
  const {area, areas, cap, targets, types, follows, hitPointLimit} = spell
  const kind = types?.join(' or ') ?? 'creature'
  const limit = hitPointLimit ? ` with ${hitPointLimit} hit points or fewer` : ''
  if (follows === 'own hit') return 'A creature that it hits with an attack'
  if (follows === 'being hit') return `A creature${within(spell)} that hits it with a melee attack`
  if (!area && targets) return `Each of up to ${spellNumber(targets)} ${kind}s${within(spell)}${limit}`
  if (!area) return `One ${kind}${within(spell)}${limit}`
  if (spell.hit && 'radius' in area)
    return `Each creature within ${area.radius} feet of the target, the target included,`

  let who = `Each ${kind}${limit}`
  if (cap && 'targets' in cap) who = `Each of up to ${spellNumber(cap.targets)} ${kind}s`
  if (cap && 'pool' in cap) who = `Each ${kind}, weakest first, up to a total of ${formatRoll(cap.pool)} hit points,`
  if (area.shape === 'emanation') return `${who} within ${area.radius} feet of it`
  return `${who} in ${areas ? `any of ${spellNumber(areas.count)} ${writeArea(area)}s` : withArticle(writeArea(area))}`
}

/** How long a condition lasts, and what ends it, is the spell's to say. */
function stateOf({conditions, fate}: Spell): string {
  if (fate === 'killed') return fates.killed
  const states = fate ? [...conditions, fates[fate]] : conditions
  return states.length > 0 ? `${states.join(' and ')} (see the spell)` : ''
}

function within({range}: Spell): string {
  return range ? ` within ${formatNumber(range)} feet` : ''
}

function later(damage: DamagePart[]): string {
  return `${damageText(damage)} at the end of its next turn`
}

function damageText(damage: DamagePart[]): string {
  return formatDamage(damage, formatRoll, 'damage')
}
