import {fighterOf, isUnit} from '../battle/fighter.js'
import type {Side} from '../battle/sides.js'
import {dealsDamage} from '../battle/simulate/weapon.js'
import {distinctName, withStop} from '../diagnostics/words.js'
import {writeInline} from '../formats/inline.js'
import type {Creature} from '../model/creature.js'
import type {Edition} from '../model/edition.js'
import type {Effect} from '../model/effect.js'
import type {FindSpell, Move} from '../model/spell.js'
import {type Defenses, findFormation, type Unit} from '../model/unit.js'
import {effectTitle} from '../rules/area/shapes.js'
import {timesUsed, turnOf} from '../rules/turn.js'
import {isMultiattack} from '../wording/action/mentions.js'
import {describeStatBlock} from '../wording/block/describe.js'
import type {Battle, PackedMove, PackedProfile, Place, PlayData} from './data.js'

type Subject = Creature | Unit

/** A stat block, with `effects` a damage table, or a battle's box. */
export type Shown = {subject: Subject; effects?: Effect[]} | {title: string; sides: Side[]}

interface Setting extends Pick<PlayData, 'book' | 'saveDc' | 'houseRules' | 'effects'> {
  edition: Edition
  findSpell: FindSpell
}

/** The data of the web edition's script, for what its page shows. */
export function playData(shown: Shown[], {edition, findSpell, ...setting}: Setting): PlayData {
  const data: PlayData = {...setting, effects: [], profiles: [], battles: [], places: []}
  const printed = new Set(shown.flatMap((each) => ('subject' in each && !each.effects ? each.subject : [])))
  const profiles = new Map<Subject, number>()
  const names = new Set<string>()
  const effects = new Map<string, number>()
  for (const effect of setting.effects) effectPlace(effect)
  data.places = shown.map(placeOf)
  return data

  function placeOf(each: Shown): Place {
    if ('sides' in each) return {battle: data.battles.push(packBattle(each.title, each.sides, profilePlace)) - 1}
    if (!each.effects) return {block: profilePlace(each.subject)}
    return {table: profilePlace(each.subject), effects: each.effects.map(effectPlace)}
  }

  function profilePlace(subject: Subject): number {
    const known = profiles.get(subject)
    if (known !== undefined) return known
    const profile = packProfile(subject, findSpell)
    profile.name = distinctName(profile.name, (name) => names.has(name))
    names.add(profile.name)
    profiles.set(subject, data.profiles.push(profile) - 1)
    if (!printed.has(subject)) profile.lines = linesOf(isUnit(subject) ? subject.block : subject, edition)
    if (isUnit(subject) && subject.leader) profile.leader = profilePlace(subject.leader)
    return profilePlace(subject)
  }

  function effectPlace(effect: Effect): number {
    const place = effects.get(effectTitle(effect)) ?? data.effects.push({...effect, classes: undefined}) - 1
    effects.set(effectTitle(effect), place)
    return place
  }
}

function packBattle(title: string, sides: Side[], placeOf: (subject: Subject) => number): Battle {
  return {
    title: plain(title),
    sides: sides.map(({name, forces}) => ({
      name: plain(name),
      forces: forces.map(({subject, count = 1, formation}) => ({
        profile: placeOf(subject),
        count,
        formation: isUnit(subject) ? findFormation(subject, formation)?.id : undefined
      }))
    }))
  }
}

function packProfile(subject: Subject, findSpell: FindSpell): PackedProfile {
  const {name, block, unit, hp, ac, initiative, moves, ...fighter} = fighterOf(subject, findSpell)
  const [defenses = {}, weaponDefenses] = [fighter.defenses, fighter.weaponDefenses].map(withoutBlanks)
  return {
    name: plain(name) || 'Creature',
    hp,
    ac,
    initiative,
    saves: block.saves,
    scores: block.scores,
    defenses,
    weaponDefenses: JSON.stringify(defenses) === JSON.stringify(weaponDefenses) ? undefined : weaponDefenses,
    legendaryUses: fighter.legendaryUses || undefined,
    moves: packMoves(moves),
    unit: unit && packUnit(unit)
  }
}

function packUnit({rules, count, area, traits, memberHp, side, formations, member}: Unit): PackedProfile['unit'] {
  return {rules, count, area, traits, memberHp, side, formations, member: member.name}
}

function packMoves(moves: Move[]): PackedMove[] {
  const turn = turnOf(moves)
  const picks = moves.find(isMultiattack)?.targets
  return moves.filter(isPlayed).map((move) => {
    const {desc: _, routines: __, source: ___, spell, ...figures} = move
    const packed: PackedMove = {...figures, name: plain(move.name)}
    const times = timesUsed(turn, move) * (spell?.rays ?? 1)
    if (times > 1) Object.assign(packed, {times, picks})
    // The move has the spell's damage already.
    if (spell) packed.spell = {...spell, damage: [], classes: undefined, growth: undefined}
    return packed
  })
}

// The rest is prose, which the board shows as the stat block has it.
function isPlayed(move: Move): boolean {
  const {name, attack, save, uses, list, role} = move
  if (!name || role === 'included') return false
  return Boolean(attack || save || uses) || dealsDamage(move) || list === 'legendaryActions' || role === 'magic weapons'
}

function withoutBlanks(defenses: Defenses): Partial<Defenses> {
  const kept = Object.entries(defenses).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value))
  return Object.fromEntries(kept)
}

function linesOf(creature: Creature, edition: Edition): PackedProfile['lines'] {
  const {vitals, details, sections} = describeStatBlock(creature, edition)
  const entries = sections.flatMap((section) => section.entries)
  const lines = [...vitals, ...details, ...entries.map(({name, desc}) => ({label: name && withStop(name), text: desc}))]
  return lines.map(({label, text}) => [plain(label), plain(text)])
}

function plain(markdown: string): string {
  return writeInline(markdown, {text: String, strong: String, emphasis: String})
}
