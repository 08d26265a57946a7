import type {Remote} from 'comlink'
import {dirname, relative} from 'pathe'
import type {NameKind} from '../input/names.js'
import {embeddedText} from './embedded.js'
import {kindOf} from './files/content.js'
import {markdownFiles} from './files/order.js'
import type {Help, Name, Vocabulary} from './help/vocabulary.js'
import {Pipeline} from './reader/pipeline.js'
import type {Reader} from './reader/reader.js'
import {Signal} from './signal.js'
import {FolderLink} from './store/folder-link.js'
import type {Shelf} from './store/shelf.js'
import type {StoredBook} from './store/stored-book.js'

/** The book that is open, and the file in front of the author. */
export class Desk implements Help {
  readonly pipeline: Pipeline
  link: FolderLink
  path?: string
  readonly vocabulary: Vocabulary = JSON.parse(embeddedText('vocabulary.json'))

  readonly bookOpened = new Signal()
  readonly fileOpened = new Signal()
  readonly filesChanged = new Signal<string[]>()
  readonly saving = new Signal()
  readonly clashed = new Signal<string>()

  private readonly links = new Map<StoredBook, FolderLink>()

  constructor(
    readonly shelf: Shelf,
    reader: Promise<Remote<Reader>>,
    public book: StoredBook
  ) {
    this.link = this.linkOf(book)
    this.pipeline = new Pipeline(reader, book)
    this.pipeline.updated.listen(() => {
      const title = this.pipeline.reading?.title
      if (title && title !== this.book.record.title) this.book.note({title})
    })
  }

  /** The chapters in order. Until the book has been read, its files' names stand in for its settings. */
  get chapters(): string[] {
    const {files} = this.book
    return this.pipeline.reading?.chapters.filter((path) => files.has(path)) ?? markdownFiles(files)
  }

  openBook(book: StoredBook): void {
    void this.link.sync()
    this.book = book
    this.link = this.linkOf(book)
    this.pipeline.follow(book)
    book.note({opened: Date.now(), deleted: undefined})
    // A reload comes back to this book, whatever other tabs have opened.
    history.replaceState(book.record.id, '')
    this.bookOpened.send()
    this.openFile(book.record.openFile)
    void this.link.sync()
  }

  /** Opens the first chapter in place of a file that is no text of this book. */
  openFile(wanted: string | undefined): void {
    const {files} = this.book
    const candidates = [wanted, ...this.chapters, ...files.keys()]
    this.path = candidates.find((path) => path !== undefined && typeof files.get(path) === 'string')
    this.book.note({openFile: this.path})
    this.fileOpened.send()
  }

  async names(kind: NameKind): Promise<Name[]> {
    if (kind !== 'picture') return (await this.pipeline.reader).names(kind)
    const pictures = [...this.book.files.keys()].filter((path) => kindOf(path) === 'picture')
    return pictures.map((path) => ({name: this.fromOpenFile(path)}))
  }

  /** A file as the open one must name it. */
  fromOpenFile(path: string): string {
    return relative(`/${dirname(this.path ?? '')}`, `/${path}`)
  }

  // A book is listened to from its first opening on. Only the open one's changes are passed along.
  private linkOf(book: StoredBook): FolderLink {
    const known = this.links.get(book)
    if (known) return known
    const link = new FolderLink(book)
    this.links.set(book, link)
    link.synced.listen(() => this.saving.send())
    book.saving.listen(() => this.saving.send())
    book.clashed.listen((path) => book === this.book && this.clashed.send(path))
    book.changed.listen((paths) => book === this.book && this.notice(paths))
    return link
  }

  private notice(paths: string[]): void {
    this.pipeline.noticeChange()
    if (typeof this.book.files.get(this.path ?? '') !== 'string') this.openFile(undefined)
    this.filesChanged.send(paths)
  }
}
