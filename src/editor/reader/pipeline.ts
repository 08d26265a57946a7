import type {Remote} from 'comlink'
import type {Diagnostic} from '../../diagnostics/diagnostic.js'
import {differences} from '../../diagnostics/lists.js'
import type {Fault} from '../../layout/types.js'
import {applyChanges} from '../../viewer/changes.js'
import type {View} from '../../viewer/types.js'
import type {Changes} from '../files/content.js'
import {Signal} from '../signal.js'
import type {StoredBook} from '../store/stored-book.js'
import type {Reader} from './reader.js'
import type {Reading} from './reading.js'

type Stamps = Map<string, string>

/** What a turn is for: a draft if one will do, a whole reading that gives way to any change, or one that does not. */
const needs = {draft: 0, reading: 1, certainty: 2}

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
  private waiting?: {need: number}
  private isInterruptible = false
  private catchingUp?: ReturnType<typeof setTimeout>

  constructor(
    readonly reader: Promise<Remote<Reader>>,
    private book: StoredBook
  ) {}

  follow(book: StoredBook): void {
    this.book = book
    this.reading = this.view = undefined
    void this.queue(needs.certainty)
  }

  noticeChange(): void {
    void this.queue(needs.draft)
  }

  showEdition(edition: View['edition']): void {
    this.edition = edition
    void this.queue(needs.certainty)
  }

  get errors(): Diagnostic[] {
    return this.reading?.diagnostics.filter(({severity}) => severity === 'error') ?? []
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
    if (this.isBehind) await this.queue(needs.certainty)
    return this.reader
  }

  /** Adds what the layout of a view has found to the reading, unless a newer one has replaced it. */
  reportFaults(view: View, faults: Fault[]): Promise<void> {
    return this.inTurn(async (reader) => {
      if (view !== this.view || !this.reading || this.isBehind) return
      this.reading.diagnostics = await reader.reportFaults(faults)
    })
  }

  private get isBehind(): boolean {
    return this.stamps.read !== this.stamps.sent
  }

  // Changes that come during one turn all go into the next.
  private queue(need: number): Promise<void> {
    if (this.waiting) {
      this.waiting.need = Math.max(this.waiting.need, need)
      return this.turn
    }
    if (this.isInterruptible) void this.reader.then((reader) => reader.interrupt())
    const waiting = {need}
    this.waiting = waiting
    return this.inTurn((reader) => {
      this.waiting = undefined
      return this.read(reader, waiting.need)
    })
  }

  private async read(reader: Remote<Reader>, need: number): Promise<void> {
    const {book} = this
    const stamps = new Map(book.stamps)
    clearTimeout(this.catchingUp)

    const quick = await reader.take(this.unsentChanges(stamps), this.edition)
    if (quick) this.received = applyChanges(this.received, quick.changes)
    const isEnough = quick && need === needs.draft && !this.failure
    const givesWay = need !== needs.certainty
    this.isInterruptible = givesWay && !isEnough
    const whole = isEnough || (givesWay && this.waiting) ? undefined : await reader.read(this.edition)
    this.isInterruptible = false
    if (whole) this.received = applyChanges(this.received, whole.changes)
    if (book !== this.book || !(quick || whole)) return

    this.view = this.received
    this.stamps.shown = stamps
    if (whole) {
      this.failure = undefined
      this.reading = whole.reading
      this.stamps.read = stamps
    } else {
      this.catchingUp = setTimeout(() => this.queue(needs.reading), quick?.patience)
    }
  }

  private unsentChanges(stamps: Stamps): Changes {
    const changed = differences(this.stamps.sent, stamps)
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
