import type {Remote} from 'comlink'
import {dirname, relative} from 'pathe'
import type {NameKind} from '../input/names.js'
import type {Fault} from '../layout/types.js'
import {applyChanges} from '../viewer/changes.js'
import type {View} from '../viewer/types.js'
import {markdownFiles} from './files/chapters.js'
import {type Changes, kindOf} from './files/content.js'
import type {Help, Name, Vocabulary} from './help/vocabulary.js'
import type {Reader} from './reader/reader.js'
import type {Reading} from './reader/reading.js'
import {Signal} from './signal.js'
import type {Draft} from './store/draft.js'
import {FolderLink} from './store/folder-link.js'
import type {Shelf} from './store/shelf.js'

/** The book that is open, the file in front of the author, and what the pipeline last made of them. */
export class Desk implements Help {
  link: FolderLink
  path?: string
  vocabulary: Vocabulary = {directives: [], settings: [], exports: []}
  /** Absent until this book has been read. */
  reading?: Reading
  view?: View
  /** Why there is no reading, or only an old one. */
  readingFailure?: string

  readonly bookOpened = new Signal()
  readonly fileOpened = new Signal()
  readonly filesChanged = new Signal<string[]>()
  readonly saving = new Signal()
  readonly clashed = new Signal<string>()
  readonly read = new Signal()

  private edition: View['edition'] = 'pages'
  private readonly links = new Map<Draft, FolderLink>()
  private sentStamps = new Map<string, string>()
  private readStamps = new Map<string, string>()
  private shownStamps = new Map<string, string>()
  /** Runs while the view is ahead of the reading. */
  private catchingUp?: ReturnType<typeof setTimeout>
  private needsWhole = false
  private received?: View
  private turn = Promise.resolve()
  private isWaiting = false

  constructor(
    readonly shelf: Shelf,
    readonly reader: Promise<Remote<Reader>>,
    public draft: Draft
  ) {
    this.link = this.linkOf(draft)
  }

  /** The chapters in order. Until the book has been read, its files' names stand in for its settings. */
  get chapters(): string[] {
    return this.reading?.chapters.filter((path) => this.draft.files.has(path)) ?? markdownFiles(this.draft.files)
  }

  openBook(draft: Draft): void {
    void this.link.sync()
    this.draft = draft
    this.link = this.linkOf(draft)
    this.reading = this.view = this.readingFailure = undefined
    draft.note({opened: Date.now(), deleted: undefined})
    // A reload comes back to this book, whatever other tabs have opened.
    history.replaceState(draft.record.id, '')
    this.bookOpened.send()
    this.openFile(draft.record.openFile)
    void this.reread()
    void this.link.sync()
  }

  /** Opens the first chapter in place of a file that is no text of this book. */
  openFile(wanted: string | undefined): void {
    const {files} = this.draft
    const candidates = [wanted, ...this.chapters, ...files.keys()]
    this.path = candidates.find((path) => path !== undefined && typeof files.get(path) === 'string')
    this.draft.note({openFile: this.path})
    this.fileOpened.send()
  }

  showEdition(edition: View['edition']): void {
    this.edition = edition
    void this.reread()
  }

  /** Adds what the layout of a view has found to the reading, unless a newer one has replaced it. */
  reportFaults(view: View, faults: Fault[]): Promise<void> {
    this.turn = this.turn.then(async () => {
      if (view !== this.view || !this.reading || this.catchingUp) return
      this.reading.diagnostics = await (await this.reader).reportFaults(faults)
      this.read.send()
    })
    return this.turn
  }

  /** Whether the reading is of this file as it stands now. */
  isRead(path: string): boolean {
    return this.reading !== undefined && this.readStamps.get(path) === this.draft.stamps.get(path)
  }

  /** Whether the view is. It may be so before the reading. */
  isShown(path: string): boolean {
    return this.view !== undefined && this.shownStamps.get(path) === this.draft.stamps.get(path)
  }

  /** The reader, once it has read every change so far. */
  async caughtUp(): Promise<Remote<Reader>> {
    await this.turn
    if (this.catchingUp) await this.reread()
    return this.reader
  }

  async names(kind: NameKind): Promise<Name[]> {
    if (kind !== 'picture') return (await this.reader).names(kind)
    const pictures = [...this.draft.files.keys()].filter((path) => kindOf(path) === 'picture')
    return pictures.map((path) => ({name: this.fromOpenFile(path)}))
  }

  /** A file as the open one must name it. */
  fromOpenFile(path: string): string {
    return relative(`/${dirname(this.path ?? '')}`, `/${path}`)
  }

  // Changes that come during a reading all go into the next one.
  private reread(needsWhole = true): Promise<void> {
    this.needsWhole ||= needsWhole
    if (this.isWaiting) return this.turn
    this.isWaiting = true
    this.turn = this.turn.then(async () => {
      this.readingFailure = await this.readOnce().catch((error: Error) => error.message)
      this.read.send()
    })
    return this.turn
  }

  private async readOnce(): Promise<undefined> {
    const reader = await this.reader.finally(() => {
      this.isWaiting = false
    })
    const {draft, needsWhole} = this
    const stamps = new Map(draft.stamps)
    this.needsWhole = false
    clearTimeout(this.catchingUp)
    this.catchingUp = undefined

    const quick = await reader.take(this.unsentChanges(stamps), this.edition)
    if (quick) this.received = applyChanges(this.received, quick.changes)
    if (quick && !needsWhole && draft === this.draft) {
      this.shownStamps = stamps
      this.view = this.received
      this.catchingUp = setTimeout(() => this.reread(), quick.patience)
      return
    }

    const {reading, changes} = await reader.read(this.edition)
    this.received = applyChanges(this.received, changes)
    if (this.vocabulary.directives.length === 0) this.vocabulary = await reader.vocabulary()
    if (draft !== this.draft) return
    this.readStamps = stamps
    this.shownStamps = stamps
    this.reading = reading
    this.view = this.received
    if (reading.title !== draft.record.title) draft.note({title: reading.title})
  }

  private unsentChanges(stamps: Map<string, string>): Changes {
    const paths = [...new Set([...this.sentStamps.keys(), ...stamps.keys()])]
    const changed = paths.filter((path) => stamps.get(path) !== this.sentStamps.get(path))
    this.sentStamps = stamps
    return new Map(changed.map((path) => [path, this.draft.files.get(path)]))
  }

  // A book is listened to from its first opening on. Only the open one's changes are passed along.
  private linkOf(draft: Draft): FolderLink {
    const known = this.links.get(draft)
    if (known) return known
    const link = new FolderLink(draft)
    this.links.set(draft, link)
    link.synced.listen(() => this.saving.send())
    draft.saving.listen(() => this.saving.send())
    draft.clashed.listen((path) => draft === this.draft && this.clashed.send(path))
    draft.changed.listen((paths) => draft === this.draft && this.notice(paths))
    return link
  }

  private notice(paths: string[]): void {
    void this.reread(false)
    if (typeof this.draft.files.get(this.path ?? '') !== 'string') this.openFile(undefined)
    this.filesChanged.send(paths)
  }
}
