import {make, refill} from '../dom.js'
import {combatantOf, hasFallen} from '../game/state.js'
import {nextTurn, victor} from '../game/turns.js'
import {addPanel} from './add.js'
import {button} from './controls.js'
import {dicePanel} from './dice.js'
import {effectPanel} from './effect.js'
import {orderPanel} from './order.js'
import type {Panel, Session} from './session.js'
import {sheetPanel} from './sheet.js'

const panels: Record<Exclude<Panel, 'Order'>, (session: Session) => Node[]> = {
  Sheet: sheetPanel,
  Effect: effectPanel,
  Add: addPanel,
  Dice: dicePanel
}

/** The battle board. Its head and its foot never move, whatever the panels between them hold. */
export class Board {
  private readonly head = make('header')
  private readonly tabs = make('nav', {ariaLabel: 'Panels'})
  private readonly notes = make('div', {className: 'mb-board-notes'})
  private readonly order = make('div', {className: 'mb-board-order'})
  private readonly panel = make('div', {className: 'mb-board-panel'})
  private readonly status = make('p', {role: 'status'})
  private readonly steps = make('div', {className: 'mb-row'})
  private readonly dialog = make('dialog', {className: 'mb-board', ariaLabel: 'Battle board', dir: 'ltr', lang: 'en'})
  private readonly opener = button('Battle', () => this.open(), {className: 'mb-board-opener'})
  /** What the panel showed last. It starts from its top when that changes. */
  private subject = ''

  constructor(private readonly session: Session) {
    const {dialog, head, tabs, notes, order, panel, status, steps} = this
    dialog.append(head, tabs, notes, order, panel, make('footer', {}, status, steps))
    dialog.onclose = () => rememberOpen(this.session, dialog.open)
    dialog.onkeydown = (event) => this.press(event)
    // A link in a stat block leads into the book.
    dialog.onclick = ({target}) => (target as Element).closest('a') && dialog.close()
    document.querySelector('.mb-book')?.before(this.opener)
    document.body.append(dialog)
    session.onChange = () => this.draw()
    this.draw()
    if (wasOpen(session)) this.open()
  }

  open(): void {
    const {session} = this
    this.dialog.showModal()
    rememberOpen(session, true)
    session.look(session.game.combatants.length === 0 ? {panel: 'Add'} : {})
  }

  private draw(): void {
    const {session, dialog} = this
    const {game, view} = session
    const count = game.combatants.length
    this.opener.replaceChildren('Battle', count > 0 ? make('small', {}, ` ${count}`) : '')
    if (!dialog.open) return

    const shown = view.panel === 'Order' ? 'Sheet' : view.panel
    const subject = `${view.panel} ${view.chosen}`
    const hadFocus = dialog.contains(document.activeElement)
    dialog.dataset.panel = view.panel
    this.status.textContent = session.status
    this.notes.replaceChildren(...session.notes.map((note) => make('p', {}, note)))
    refill(this.head, this.heading())
    refill(this.tabs, this.tabButtons())
    refill(this.order, orderPanel(session))
    refill(this.panel, panels[shown](session))
    refill(this.steps, this.stepButtons())
    if (subject !== this.subject) this.panel.scrollTop = 0
    this.subject = subject
    // Where the control that had the focus is gone or hidden, the keyboard goes on from the panel's tab.
    const focused = dialog.contains(document.activeElement) && document.activeElement?.getClientRects().length
    if (hadFocus && !focused) this.tabs.querySelector<HTMLElement>(`[name=${shown}]`)?.focus()
  }

  private heading(): Node[] {
    const {game} = this.session
    const winner = victor(game.combatants)
    const acting = combatantOf(game, game.turn)
    let progress = game.round > 0 ? `Round ${game.round}` : 'Not begun'
    if (winner) progress += ` · Victory: ${winner}`
    else if (acting) progress += ` · ${acting.name}`
    const words = make('div', {}, make('h2', {}, game.title || 'Battle'), make('p', {}, progress))
    return [words, button('Book', () => this.dialog.close(), {label: 'Back to the book'})]
  }

  private tabButtons(): Node[] {
    const {session} = this
    const names = ['Order', ...Object.keys(panels)] as Panel[]
    return names.map((panel) => button(panel, () => session.look({panel}), {isPressed: panel === session.view.panel}))
  }

  private stepButtons(): Node[] {
    const {session} = this
    const {game, history} = session
    const next = {name: 'Next turn', className: 'mb-primary', isOff: game.combatants.every(hasFallen)}
    return [
      button('Undo', () => session.undo(), {isOff: !history.canUndo}),
      button('Redo', () => session.redo(), {isOff: !history.canRedo}),
      button(game.round > 0 ? 'Next turn' : 'Begin', () => this.passTurn(), next)
    ]
  }

  private passTurn(): void {
    const {session} = this
    session.change(nextTurn, ({game}) => {
      // Whoever watches the order goes on watching it, unless there is a save to make.
      const keepsOrder = session.view.panel === 'Order' && !combatantOf(game, game.turn)?.isMoraleDue
      return {panel: keepsOrder ? 'Order' : 'Sheet', chosen: game.turn, target: undefined, edge: 0}
    })
    this.order.querySelector('[aria-current]')?.scrollIntoView({block: 'nearest'})
  }

  private press(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z'
    if (!isUndo || (event.target instanceof HTMLInputElement && event.target.value)) return
    event.preventDefault()
    if (event.shiftKey) this.session.redo()
    else this.session.undo()
  }
}

// The tab's own storage outlasts a reload and a discarded tab, and opens the board in no other.
function rememberOpen({data}: Session, isOpen: boolean): void {
  try {
    sessionStorage.setItem('musterbook board', isOpen ? data.book : '')
  } catch {
    // The board then starts closed.
  }
}

function wasOpen({data}: Session): boolean {
  try {
    return sessionStorage.getItem('musterbook board') === data.book
  } catch {
    return false
  }
}
