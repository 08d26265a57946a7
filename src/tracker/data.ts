import type {Creature} from '../model/creature.js'
import type {Effect} from '../model/effect.js'
import type {HouseRules} from '../model/house-rules.js'
import type {Move} from '../model/spell.js'
import type {Defenses, Unit} from '../model/unit.js'

/** What the web edition's script needs. Each thing is given once, and a number is a place in one of these lists. */
export interface PlayData {
  /** What a saved battle is kept under. */
  book: string
  saveDc: number
  houseRules: HouseRules
  effects: Effect[]
  profiles: PackedProfile[]
  battles: Battle[]
  /** By the `mb-play` attribute of a stat block, a damage table or a battle's box. */
  places: Place[]
}

export type Place = {block: number} | {table: number; effects: number[]} | {battle: number}

export interface Battle {
  title: string
  sides: {name: string; forces: {profile: number; count: number; formation?: string}[]}[]
}

/** A unit or a creature, without its prose and without what is empty. */
export interface PackedProfile extends Pick<Creature, 'saves' | 'scores'> {
  /** Plain text, and distinct in the book. */
  name: string
  hp: number
  ac: number
  initiative: number
  defenses: Partial<Defenses>
  /** Only where they differ. */
  weaponDefenses?: Partial<Defenses>
  legendaryUses?: number
  moves: PackedMove[]
  unit?: Pick<Unit, 'rules' | 'count' | 'area' | 'traits' | 'memberHp' | 'side' | 'formations'> & {member: string}
  leader?: number
  /** Its stat block's lines, where the page has none to show. */
  lines?: [label: string, text: string][]
}

export interface PackedMove extends Omit<Move, 'desc'> {
  /** How many times a turn it can be made against one creature, and how many creatures, where those are above one. */
  times?: number
  picks?: number
}
