import type {Remote} from 'comlink'
import type {Fault} from '../../layout/types.js'
import {applyChanges} from '../../viewer/changes.js'
import type {View} from '../../viewer/types.js'
import type {Changes} from '../files/content.js'
import {Signal} from '../signal.js'
import type {StoredBook} from '../store/stored-book.js'
import type {Reader} from './reader.js'
import type {Reading} from './reading.js'

type Stamps = Map<string, string>

/** The page's side of the worker. It passes on a book's changes one turn at a time, and holds what came of them. */
export class Pipeline {
  /** Absent until this book has been read. */
  reading?: Reading
  /** After a small edit it is ahead of the reading, until typing pauses. */
  view?: View
  /** Why there is no reading, or only an old one. */
  failure?: string
  /** Sends when any of those has changed. */
  readonly updated = new Signal()

  private edition: View['edition'] = 'pages'
  /** The files as the worker has them, as the reading had them, and as the view has them. */
  private readonly stamps: Record<'sent' | 'read' | 'shown', Stamps> = {
    sent: new Map(),
    read: new Map(),
    shown: new Map()
  }
  /** The worker's last view, of whichever book. It sends only what differs from this. */
  private received?: View
  private turn = Promise.resolve()
  private waiting?: {needsWhole: boolean}
  /** Runs while the view is ahead of the reading. */
  private catchingUp?: ReturnType<typeof setTimeout>

  constructor(
    readonly reader: Promise<Remote<Reader>>,
    private book: StoredBook
  ) {}

  follow(book: StoredBook): void {
    this.book = book
    this.reading = this.view = undefined
    void this.queue(true)
  }

  noticeChange(): void {
    void this.queue(false)
  }

  showEdition(edition: View['edition']): void {
    this.edition = edition
    void this.queue(true)
  }

  /** Whether the reading is of this file as it stands now. */
  isRead(path: string): boolean {
    return this.reading !== undefined && this.stamps.read.get(path) === this.book.stamps.get(path)
  }

  /** Whether the view is. */
  isShown(path: string): boolean {
    return this.view !== undefined && this.stamps.shown.get(path) === this.book.stamps.get(path)
  }

  /** The reader, once it has read the whole book with every change so far. */
  async caughtUp(): Promise<Remote<Reader>> {
    await this.turn
    if (this.catchingUp) await this.queue(true)
    return this.reader
  }

  /** Adds what the layout of a view has found to the reading, unless a newer one has replaced it. */
  reportFaults(view: View, faults: Fault[]): Promise<void> {
    return this.inTurn(async (reader) => {
      if (view !== this.view || !this.reading || this.catchingUp) return
      this.reading.diagnostics = await reader.reportFaults(faults)
    })
  }

  // Changes that come during one turn all go into the next.
  private queue(needsWhole: boolean): Promise<void> {
    if (this.waiting) {
      this.waiting.needsWhole ||= needsWhole
      return this.turn
    }
    const waiting = {needsWhole}
    this.waiting = waiting
    return this.inTurn((reader) => {
      this.waiting = undefined
      return this.read(reader, waiting.needsWhole)
    })
  }

  private async read(reader: Remote<Reader>, needsWhole: boolean): Promise<void> {
    const {book} = this
    const stamps = new Map(book.stamps)
    clearTimeout(this.catchingUp)
    this.catchingUp = undefined

    const quick = await reader.take(this.unsentChanges(stamps), this.edition)
    const isEnough = quick && !needsWhole && !this.failure
    if (quick) this.received = applyChanges(this.received, quick.changes)
    const whole = isEnough ? undefined : await reader.read(this.edition)
    if (whole) this.received = applyChanges(this.received, whole.changes)
    if (book !== this.book) return

    this.failure = undefined
    this.view = this.received
    this.stamps.shown = stamps
    if (whole) {
      this.reading = whole.reading
      this.stamps.read = stamps
    } else {
      this.catchingUp = setTimeout(() => this.queue(true), quick?.patience)
    }
  }

  private unsentChanges(stamps: Stamps): Changes {
    const {sent} = this.stamps
    const paths = [...new Set([...sent.keys(), ...stamps.keys()])]
    const changed = paths.filter((path) => stamps.get(path) !== sent.get(path))
    this.stamps.sent = stamps
    return new Map(changed.map((path) => [path, this.book.files.get(path)]))
  }

  private inTurn(work: (reader: Remote<Reader>) => Promise<void>): Promise<void> {
    this.turn = this.turn.then(async () => {
      await this.reader.then(work).catch((error: Error) => {
        this.failure = error.message
      })
      this.updated.send()
    })
    return this.turn
  }
}
