import type {Fighter} from '../../battle/fighter.js'
import {emptyCreature} from '../../model/creature.js'
import type {Move} from '../../model/spell.js'
import {type Defenses, type Formation, findFormation} from '../../model/unit.js'
import type {PackedMove, PackedProfile, PlayData} from '../data.js'

export type BoardMove = Move & PackedMove

/** A unit or a creature of the book, in the form that the rules and the simulator take. */
export interface Profile extends Fighter, Pick<PackedProfile, 'lines'> {
  moves: BoardMove[]
  /** The name of its leader's profile. */
  leader?: string
  /** What stays the same when it is renamed. */
  likeness: string
}

const noDefenses: Defenses = {
  resistances: [],
  immunities: [],
  vulnerabilities: [],
  conditionImmunities: [],
  magicResistance: false,
  evasion: false,
  massResistance: false
}

const nobody: PackedProfile = {name: '', hp: 0, ac: 10, initiative: 0, saves: {}, defenses: {}, moves: []}

export class Profiles {
  readonly all: Profile[]
  private readonly blank: Profile

  constructor(data: PlayData) {
    this.all = data.profiles.map((packed) => unpack(packed, data))
    this.blank = unpack(nobody, data)
  }

  find(name: string | undefined): Profile | undefined {
    return this.all.find((profile) => profile.name === name)
  }

  formationOf(combatant: {profile?: string; formation?: string}): Formation | undefined {
    const {unit} = this.of(combatant)
    return unit && findFormation(unit, combatant.formation)
  }

  /** A character, or what the book no longer has, gets one with no figures. */
  of({profile}: {profile?: string}): Profile {
    return this.find(profile) ?? this.blank
  }
}

function unpack(packed: PackedProfile, {houseRules, profiles}: PlayData): Profile {
  const {name, hp, ac, initiative, saves, scores, unit, lines, legendaryUses = 0} = packed
  const block = {...emptyCreature(name), saves, scores}
  const defenses = {...noDefenses, ...packed.defenses}
  const moves = packed.moves.map((move) => ({...move, desc: ''}))
  return {
    name,
    block,
    hp,
    ac,
    initiative,
    defenses,
    weaponDefenses: {...defenses, ...packed.weaponDefenses},
    moves,
    legendaryUses,
    unit: unit && {...unit, name, hp, block, member: block, actions: moves, defenses, houseRules, working: []},
    leader: profiles[packed.leader ?? -1]?.name,
    likeness: JSON.stringify(unit ? [unit.rules, unit.member, unit.count] : [ac, hp, scores]),
    lines,
    // The board has no map, and leaves these to the table.
    side: 0,
    speed: 0,
    flies: false,
    highestSlot: 0
  }
}
