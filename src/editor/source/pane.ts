import {isolateHistory} from '@codemirror/commands'
import {setDiagnostics} from '@codemirror/lint'
import {EditorState} from '@codemirror/state'
import {EditorView, type ViewUpdate} from '@codemirror/view'
import type {Diagnostic} from '../../diagnostics/diagnostic.js'
import {withPlainLineEnds} from '../../input/clean-text.js'
import {clamp} from '../../model/numbers.js'
import type {Desk} from '../desk.js'
import {whenQuiet} from '../interface/dom.js'
import {typedLine} from '../reader/reading.js'
import {Signal} from '../signal.js'
import {difference} from './difference.js'
import {extensionsFor} from './extensions.js'
import {onOwnScroll} from './own-scroll.js'
import {setRatings} from './ratings.js'
import {findSlip, replace, toUnderline} from './underlines.js'

/** What is half typed is always wrong, so faults are marked only after a pause of this many milliseconds. */
export const pauseBeforeFaults = 600

/** The open file, in CodeMirror. Each file keeps its cursor and its undo history while the book is open. */
export class SourcePane {
  readonly view: EditorView
  /** Sends the cursor's line when the author types or moves it. */
  readonly cursorMoved = new Signal<number>()
  /** Sends the line in sight when the author scrolls the text. */
  readonly scrolled = new Signal<number>()
  /** Sends the cursor's line when a file opens, unless it was opened to show a line. */
  readonly fileShown = new Signal<number>()
  private readonly left = new Map<string, EditorState>()
  private path?: string
  private text?: string
  private isTakingIn = false
  private isLed = false
  private readonly underlineSoon = whenQuiet(pauseBeforeFaults, () => this.underline())

  constructor(
    parent: HTMLElement,
    private readonly desk: Desk
  ) {
    this.view = new EditorView({parent})
    desk.bookOpened.listen(() => {
      this.left.clear()
      this.path = undefined
    })
    desk.fileOpened.listen(() => this.showFile())
    desk.filesChanged.listen(() => this.takeIn())
    desk.pipeline.updated.listen(() => this.showReading())
    onOwnScroll(this.view, (line) => this.scrolled.send(line))
  }

  get cursorLine(): number {
    const {doc, selection} = this.view.state
    return doc.lineAt(selection.main.head).number
  }

  /** Opens a file with the cursor on a line. */
  goTo(path: string, line: number): void {
    const anchor = this.open(path, line)
    this.view.dispatch({selection: {anchor}, effects: EditorView.scrollIntoView(anchor, {y: 'center'})})
    this.view.focus()
  }

  /** Opens a file with a line at the top, and leaves the cursor and the focus alone. */
  scrollTo(path: string, line: number): void {
    const start = this.open(path, line)
    this.view.dispatch({effects: EditorView.scrollIntoView(start, {y: 'start', yMargin: 24})})
  }

  /** Goes to a problem, and makes its fix if its text is still there. */
  fix(diagnostic: Diagnostic): void {
    this.goTo(diagnostic.file, diagnostic.line)
    const slip = findSlip(diagnostic, this.view.state.doc)
    if (slip) replace(this.view, slip, diagnostic)
  }

  private open(path: string, line: number): number {
    this.isLed = true
    if (path !== this.path) this.desk.openFile(path)
    this.isLed = false
    const {doc} = this.view.state
    return doc.line(clamp(line, 1, doc.lines)).from
  }

  private showFile(): void {
    const {view, desk} = this
    if (desk.path === this.path && this.path !== undefined) return
    if (this.path) this.left.set(this.path, view.state)
    this.path = desk.path
    this.text = undefined
    view.setState(this.stateOf(this.path))
    this.takeIn()
    view.dispatch({effects: EditorView.scrollIntoView(view.state.selection.main, {y: 'center'})})
    this.showReading()
    this.underline()
    if (!this.isLed) this.fileShown.send(this.cursorLine)
  }

  private stateOf(path: string | undefined): EditorState {
    if (path === undefined)
      return EditorState.create({extensions: [EditorState.readOnly.of(true), EditorView.editable.of(false)]})
    const extensions = [extensionsFor(path, this.desk), EditorView.updateListener.of((update) => this.notice(update))]
    return this.left.get(path) ?? EditorState.create({doc: String(this.desk.book.files.get(path)), extensions})
  }

  // A change from elsewhere: another tab, the disk, the history or the settings. It can be undone like any other.
  private takeIn(): void {
    const content = this.desk.book.files.get(this.path ?? '')
    if (typeof content !== 'string' || content === this.text) return
    this.text = content
    const changes = difference(this.view.state.doc.toString(), withPlainLineEnds(content))
    if (changes.from === changes.to && !changes.insert) return
    this.isTakingIn = true
    this.view.dispatch({changes, annotations: isolateHistory.of('full')})
    this.isTakingIn = false
  }

  private notice({docChanged, selectionSet, state}: ViewUpdate): void {
    if (this.isTakingIn || this.path === undefined) return
    if (docChanged) {
      this.text = state.doc.toString()
      this.desk.book.type(this.path, this.text)
      this.underlineSoon()
    }
    if (docChanged || selectionSet) this.cursorMoved.send(this.cursorLine)
  }

  private showReading(): void {
    const {reading} = this.desk.pipeline
    if (!reading || !this.desk.pipeline.isRead(this.path ?? '')) return
    this.view.dom.lang = reading.language
    void this.rate()
    if (this.problems().length === 0) this.underline()
    else this.underlineSoon()
  }

  private async rate(): Promise<void> {
    const {path = '', desk} = this
    const found = await (await desk.pipeline.reader).ratings(path)
    if (path !== this.path || !desk.pipeline.isRead(path)) return
    const ratings = found.map((rating) => ({...rating, line: typedLine(desk.pipeline.reading, path, rating.line)}))
    this.view.dispatch({effects: setRatings.of(ratings)})
  }

  private underline(): void {
    if (!this.desk.pipeline.isRead(this.path ?? '')) return
    const {state} = this.view
    const underlines = this.problems().map((diagnostic) => toUnderline(diagnostic, state.doc))
    this.view.dispatch(setDiagnostics(state, underlines))
  }

  private problems(): Diagnostic[] {
    return this.desk.pipeline.reading?.diagnostics.filter(({file}) => file === this.path) ?? []
  }
}
