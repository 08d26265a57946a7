import {type Edge, Roller} from '../../battle/simulate/dice.js'
import type {PlayData} from '../data.js'
import type {Casting} from '../game/effects.js'
import {History, type Step} from '../game/history.js'
import {Profiles} from '../game/profiles.js'
import {type Combatant, combatantOf, type Game, type Report, type Table} from '../game/state.js'
import {load, save} from '../game/storage.js'

export type Panel = 'Order' | 'Sheet' | 'Effect' | 'Add' | 'Dice'

/** What the game master is looking at and has half chosen. None of it is saved or undone. */
interface View {
  panel: Panel
  /** The id of the combatant on the sheet. */
  chosen?: number
  target?: number
  targetAc?: number
  edge: Edge
  /** The move whose rolls show beneath it, for as long as they are the last step. */
  rolled?: {key: string; step: Step}
  casting?: Casting
  side?: string
  search?: string
}

/** One battle, with its history and its storage. Every change goes through here. */
export class Session implements Table {
  readonly profiles: Profiles
  readonly roller = new Roller(crypto.getRandomValues(new Int32Array(1))[0] as number)
  readonly view: View = {panel: 'Order', edge: 0}
  /** The page's own stat blocks, by the name of their profile. */
  readonly blocks = new Map<string, HTMLElement>()
  history = new History()
  /** What has just happened. */
  status = ''
  /** What the game master should know about the saved battle. */
  notes: string[] = []
  onChange = () => {}

  constructor(readonly data: PlayData) {
    this.profiles = new Profiles(data)
    this.reload()
  }

  get game(): Game {
    return this.history.now.game
  }

  reload(): void {
    const {steps, notes} = load(this.data.book, this.profiles)
    this.history = new History(steps)
    this.notes = notes
    this.status = this.history.now.text
    this.onChange()
  }

  /** One step of the history. An edit that gives no report is dropped. */
  change(edit: (table: Table) => Report | undefined, look?: (step: Step) => Partial<View>): void {
    const {data, profiles, roller} = this
    const game = structuredClone(this.game)
    const report = edit({game, data, profiles, roller})
    if (!report) return
    this.history.add({...report, game})
    Object.assign(this.view, look?.(this.history.now))
    this.keep(report.text)
  }

  /** Likewise, for a change to one combatant. */
  changeOne(
    {id}: Combatant,
    edit: (combatant: Combatant, table: Table) => Report,
    look?: (step: Step) => Partial<View>
  ): void {
    this.change((table) => {
      const combatant = combatantOf(table.game, id)
      return combatant && edit(combatant, table)
    }, look)
  }

  undo(): void {
    const step = this.history.undo()
    if (step) this.keep(`Undid: ${step.text}`)
  }

  redo(): void {
    const step = this.history.redo()
    if (step) this.keep(`Redid: ${step.text}`)
  }

  look(view: Partial<View>): void {
    Object.assign(this.view, view)
    this.onChange()
  }

  private keep(status: string): void {
    const isSaved = save(this.data.book, this.history.steps, this.profiles)
    this.notes = isSaved ? [] : ['This battle cannot be saved here, so a reload will lose it.']
    this.status = status
    this.onChange()
  }
}
