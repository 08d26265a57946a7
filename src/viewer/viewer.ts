import {BookFrame} from './book-frame.js'
import {followEdit} from './follow-edit.js'
import type {FrameHost, Place, Shown, SourcePosition, View} from './types.js'
import {Zoom} from './zoom.js'

interface ViewerOptions extends Pick<FrameHost, 'picture' | 'onScroll' | 'onKey'> {
  /** The text of the generated `viewer-frame.js`. The page's policy must allow it, and the battle board's script, by hash. */
  frameScript: string
  onClick?: FrameHost['onClick']
  onZoom?(scale: number): void
}

/** Shows a book's pages or its web edition inside a positioned element, and holds the reader's place as the book changes. */
export class Viewer {
  private readonly zoom: Zoom
  private frame?: BookFrame
  private latest?: View
  private turn: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly element: HTMLElement,
    private readonly options: ViewerOptions
  ) {
    this.zoom = new Zoom(element)
    new ResizeObserver(() => {
      this.zoom.noticeResize()
      this.arrange()
    }).observe(element)
  }

  /** Calls take turns, and one that a later call has overtaken gives nothing. Unchanged sections keep their pages. */
  show(view: View): Promise<Shown | undefined> {
    this.latest = view
    return this.inTurn(async () => (view === this.latest ? this.draw(view) : undefined))
  }

  /** Brings a line into view, unless it is there already. */
  async goTo(position: SourcePosition): Promise<void> {
    await this.inTurn(async () => this.frame?.stage.reader.goTo(position))
  }

  place(): Promise<Place | undefined> {
    return this.inTurn(async () => this.frame?.stage.reader.place())
  }

  async returnTo(place: Place): Promise<void> {
    await this.inTurn(async () => this.frame?.stage.reader.returnTo(place))
  }

  async fit(): Promise<void> {
    if (this.frame) this.zoom.choose(this.frame.view, 'fit')
    await this.arrange()
  }

  /** One step in for 1, or out for -1. */
  async zoomBy(direction: number): Promise<void> {
    if (this.frame) this.zoom.step(this.frame.view, direction)
    await this.arrange()
  }

  async face(isFacing: boolean): Promise<void> {
    this.zoom.isFacing = isFacing
    await this.arrange()
  }

  /** Lets the keyboard scroll the book. */
  focus(): void {
    this.frame?.element.contentWindow?.focus()
  }

  private async draw(view: View): Promise<Shown> {
    const earlier = this.frame
    if (!earlier) return this.drawFirst(view)
    if (earlier.view.shell === view.shell) return earlier.show(view)

    // New CSS changes every page. They are set out of sight, while the old ones can still be read.
    const frame = await this.openFrame(view)
    const shown = await frame.show(view).catch((error) => {
      frame.element.remove()
      throw error
    })
    await this.arrange(frame)
    const place = await placeIn(earlier, view)
    if (place) await frame.stage.reader.returnTo(place)
    const hadFocus = document.activeElement === earlier.element
    earlier.element.remove()
    this.frame = frame
    frame.reveal()
    if (hadFocus) this.focus()
    return shown
  }

  // The opening pages show while the rest are being set.
  private async drawFirst(view: View): Promise<Shown> {
    const frame = await this.openFrame(view)
    this.frame = frame
    await frame.show({...view, sections: view.sections.slice(0, 1)})
    frame.reveal()
    return frame.show(view)
  }

  private async openFrame(view: View): Promise<BookFrame> {
    const {frameScript, picture, onClick = () => {}, onScroll, onKey} = this.options
    const frame = await BookFrame.open(this.element, frameScript, {picture, onClick, onScroll, onKey, followLink}, view)
    await this.arrange(frame)
    return frame
  }

  private async arrange(frame = this.frame): Promise<void> {
    if (!frame) return
    const scale = this.zoom.scaleOf(frame.view)
    this.options.onZoom?.(scale)
    await frame.arrange(scale, this.zoom.isFacing)
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work)
    // The caller hears of a failure. The next in line need not.
    this.turn = result.catch(() => {})
    return result
  }
}

function followLink(address: string): void {
  if (/^(?:https?|mailto):/i.test(address)) open(address, '_blank', 'noreferrer')
}

/** Where the reader of a frame should be in the next view. */
async function placeIn(frame: BookFrame, next: View): Promise<Place | undefined> {
  const place = await frame.stage.reader.place()
  // The editions differ in their HTML, but not in their lines.
  if (!place || frame.view.edition !== next.edition) return place
  return followEdit(place, frame.view.sections, next.sections)
}
