import type {Target} from '../charts/outcome.js'
import type {PlayUnit} from '../charts/play.js'
import {clamp} from '../model/numbers.js'
import {bloodiedAt, findFormation, membersLost} from '../model/unit.js'

interface Moment {
  hp: number
  formation?: string
  /** What led to it. */
  event: string
}

/** One unit's course through a fight, every step of which can be taken back. */
export class Fight {
  private readonly earlier: Moment[] = []
  private now: Moment

  constructor(
    readonly unit: PlayUnit & Target,
    private readonly onChange: () => void
  ) {
    this.now = {hp: unit.hp, formation: unit.formations[0]?.id, event: ''}
  }

  get state() {
    const {unit, now} = this
    return {
      ...now,
      bloodied: now.hp <= bloodiedAt(unit),
      members: unit.count - membersLost(unit, unit.hp - now.hp),
      stance: findFormation(unit, now.formation),
      canUndo: this.earlier.length > 0
    }
  }

  change(event: string, {hp = this.now.hp, formation = this.now.formation}: Partial<Moment>): void {
    this.earlier.push(this.now)
    this.now = {hp: clamp(hp, 0, this.unit.hp), formation, event}
    this.onChange()
  }

  undo(): void {
    this.now = this.earlier.pop() ?? this.now
    this.onChange()
  }
}
