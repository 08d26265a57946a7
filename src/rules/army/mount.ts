import {strongestHit} from '../../model/action.js'
import {experience, formatChallenge, nearestChallenge} from '../../model/challenge.js'
import type {Creature, Entry} from '../../model/creature.js'
import {allEntries, entryKey} from '../../model/entries.js'
import {formatNumber} from '../../model/numbers.js'
import type {Step} from '../../model/unit.js'
import {mentions} from '../../wording/action/mentions.js'
import {readActions, readSheet} from '../../wording/action/read.js'
import {inherit, isCharge} from '../../wording/unit/inherit.js'
import {renameEntries} from '../changes.js'
import type {Member} from '../member.js'
import {turnOf} from '../turn.js'

/** A rider and its mount as one member. */
export function mountRider(rider: Member, mount: Member, working: Step[]): Member {
  const hp = rider.hp + mount.hp
  const [riderXp = 0, mountXp = 0] = [rider, mount].map(({xp, cr}) => xp ?? experience(cr))
  const cr = nearestChallenge(riderXp + mountXp)
  const hitPoints = `${formatNumber(rider.hp)} + ${formatNumber(mount.hp)} = ${formatNumber(hp)} hit points`
  const rating = `${formatNumber(riderXp)} + ${formatNumber(mountXp)} XP, nearest to CR ${formatChallenge(cr)}`
  working.push({field: 'Mount', text: `One ${mount.size} member of ${hitPoints} and ${rating}`, source: 'ours'})
  const {hitDice, xp, ...kept} = rider
  const gained = nameApart(gainedFrom(mount), rider)
  const afterAttacks =
    readSheet(rider).actions.findLastIndex(({figures}) => figures[0]?.attack) + 1 || rider.actions.length
  return {
    ...kept,
    wording: rider.wording ?? mount.wording,
    size: mount.size,
    speed: mount.speed ?? rider.speed,
    hp,
    cr,
    traits: [...rider.traits, ...gained.traits],
    actions: rider.actions.toSpliced(afterAttacks, 0, ...gained.actions),
    bonusActions: [...rider.bonusActions, ...gained.bonusActions]
  }
}

/** Its strongest melee attack, and what depends on that or on a charge. */
function gainedFrom(mount: Member): Creature {
  const block = inherit(mount)
  const melee = turnOf(readActions(block)).attacks.filter(({attack}) => attack?.kind !== 'ranged')
  const strongest = melee.find((attack) => strongestHit([attack]) === strongestHit(melee))
  const depends = (entry: Entry) => isCharge(entry) || mentions(entry.desc, strongest?.name ?? '')
  const [traits = [], bonusActions = []] = [block.traits, block.bonusActions].map((entries) => entries.filter(depends))
  // An elephant's charge begins with its gore, and would be of no use without it.
  const isNeeded = ({name}: Entry) => traits.some((trait) => isCharge(trait) && mentions(trait.desc, name))
  const names = melee.filter((attack) => attack === strongest || isNeeded(attack)).map(({name}) => name)
  return {...block, traits, bonusActions, actions: block.actions.filter(({name}) => names.includes(name))}
}

/** A gnoll's Bite and its hyena's are two attacks. */
function nameApart(gained: Creature, rider: Creature): Creature {
  const taken = new Set(allEntries(rider).map(({name}) => entryKey(name)))
  const clashes = allEntries(gained).filter(({name}) => name !== '' && taken.has(entryKey(name)))
  return renameEntries(gained, Object.fromEntries(clashes.map(({name}) => [name, `Mount's ${name}`])))
}
