import {emptyGame, type Game, type Report} from './state.js'

export interface Step extends Report {
  game: Game
}

/** Every change to the board, each of which can be taken back and made again. */
export class History {
  private undone: Step[] = []

  /** The first step is where it starts, and is never undone. */
  constructor(readonly steps: Step[] = [{text: '', game: emptyGame()}]) {}

  get now(): Step {
    return this.steps.at(-1) as Step
  }

  get canUndo(): boolean {
    return this.steps.length > 1
  }

  get canRedo(): boolean {
    return this.undone.length > 0
  }

  add(step: Step): void {
    this.steps.push(step)
    this.undone = []
  }

  undo(): Step | undefined {
    const step = this.canUndo ? this.steps.pop() : undefined
    if (step) this.undone.push(step)
    return step
  }

  redo(): Step | undefined {
    const step = this.undone.pop()
    if (step) this.steps.push(step)
    return step
  }
}
