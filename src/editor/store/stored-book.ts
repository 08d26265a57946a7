import {type BookFiles, type Changes, type Content, isSame, isText, setOrDelete} from '../files/content.js'
import {Signal} from '../signal.js'
import {type BookRecord, database, explainFailure, type FileRecord} from './database.js'
import {type Edit, newStamp, saveEdits} from './save.js'

type Manner = Pick<Edit, 'isSudden' | 'movedTo'>

/** What one tab tells the others after a save. */
interface News {
  paths: string[]
  rivals: string[]
}

/** Storing a long text takes long enough to hold up a key on its way to the page, so it lets that go first. */
const lettersForMillisecond = 10_000
/** In milliseconds. */
const longestDelay = 100

/** An open book. Its files are in memory, and every change goes on to the browser's store at once. */
export class StoredBook {
  readonly files: BookFiles = new Map()
  readonly stamps = new Map<string, string>()
  /** Why the latest changes are not in the store. */
  failure?: string
  /** Sends the paths that have changed, in this tab or another. */
  readonly changed = new Signal<string[]>()
  /** Sends whenever saving starts or ends. */
  readonly saving = new Signal()
  /** Sends the path at which the other of two clashing texts has been kept. */
  readonly clashed = new Signal<string>()

  private readonly storedStamps = new Map<string, string>()
  private readonly unsaved = new Map<string, Manner>()
  private patch: Partial<BookRecord> = {}
  private turn = Promise.resolve()
  private readonly otherTabs: BroadcastChannel

  constructor(
    readonly record: BookRecord,
    stored: FileRecord[]
  ) {
    for (const file of stored) this.adopt(file.path, file)
    this.otherTabs = new BroadcastChannel(`musterbook ${record.id}`)
    this.otherTabs.onmessage = ({data}) => this.inTurn(() => this.catchUp(data))
  }

  get isSaved(): boolean {
    return this.unsaved.size === 0
  }

  get unsavedPaths(): string[] {
    return [...this.unsaved.keys()]
  }

  /** Whether it has changes that exist only in this browser. */
  get lacksCopy(): boolean {
    return this.record.changed > this.record.copied
  }

  /** A keystroke. Earlier versions are kept every few minutes. */
  type(path: string, text: string): void {
    this.apply(new Map([[path, text]]), () => ({isSudden: false}))
    this.saving.send()
    setTimeout(() => this.save(), Math.min(longestDelay, text.length / lettersForMillisecond))
  }

  /** Any other change. What it replaces is always kept. `moves` gives the new path of each renamed file. */
  change(changes: Changes, moves = new Map<string, string>()): void {
    this.apply(changes, (path) => ({isSudden: true, movedTo: moves.get(path)}))
    this.save()
  }

  note(patch: Partial<BookRecord>): void {
    this.amend(patch)
    this.save()
  }

  /** Resolves when all that has been changed so far is stored, or has failed. */
  save(): Promise<void> {
    this.saving.send()
    return this.inTurn(() => this.store())
  }

  /** Takes the book's record and these files from the store now, without waiting to hear from another tab. */
  refresh(paths: string[]): Promise<void> {
    return this.inTurn(() => this.catchUp({paths, rivals: []}))
  }

  private amend(patch: Partial<BookRecord>): void {
    Object.assign(this.record, patch)
    this.patch = {...this.patch, ...patch}
  }

  private apply(changes: Changes, mannerOf: (path: string) => Manner): void {
    const real = [...changes].filter(([path, content]) => !isSame(content, this.files.get(path)))
    if (real.length === 0) return
    for (const [path, content] of real) {
      this.put(path, content === undefined ? undefined : {content, stamp: newStamp()})
      const manner = mannerOf(path)
      manner.isSudden ||= this.unsaved.get(path)?.isSudden ?? false
      this.unsaved.set(path, manner)
    }
    this.amend({changed: Math.max(Date.now(), this.record.copied + 1)})
    this.changed.send(real.map(([path]) => path))
  }

  // Keys that come while a save is under way all go into the next one.
  private async store(): Promise<void> {
    const {patch} = this
    if (this.isSaved && Object.keys(patch).length === 0) return this.saving.send()
    try {
      await this.storeFiles(this.unsavedPaths, patch)
      this.failure = undefined
      if (this.patch === patch) this.patch = {}
    } catch (error) {
      this.failure = explainFailure(error)
      // A picture that finds no room must not keep the words out too.
      const texts = this.unsavedPaths.filter(isText)
      const mayFit = texts.length > 0 && texts.length < this.unsaved.size
      if (mayFit) await this.storeFiles(texts, {changed: this.record.changed}).catch(() => undefined)
    }
    this.saving.send()
  }

  private async storeFiles(paths: string[], patch: Partial<BookRecord>): Promise<void> {
    const edits = paths.map((path) => this.editOf(path))
    const everything = [...this.files.keys()].map((path) => this.editOf(path))
    this.markStored(edits, await saveEdits(this.record, patch, edits, everything))
  }

  private editOf(path: string): Edit {
    const content = this.files.get(path)
    const file = content === undefined ? undefined : {content, stamp: this.stamps.get(path) ?? ''}
    return {path, file, seen: this.storedStamps.get(path), isSudden: true, ...this.unsaved.get(path)}
  }

  private markStored(edits: Edit[], rivalFiles: FileRecord[]): void {
    for (const {path, file} of edits) {
      setOrDelete(this.storedStamps, path, file?.stamp)
      if (this.stamps.get(path) === file?.stamp) this.unsaved.delete(path)
    }
    for (const file of rivalFiles) this.adopt(file.path, file)
    const rivals = rivalFiles.map(({path}) => path)
    this.announce(rivals, rivals)
    this.otherTabs.postMessage({paths: [...edits.map(({path}) => path), ...rivals], rivals} satisfies News)
  }

  // A file with unsaved typing is left alone. Its next save finds the clash, and keeps both.
  private async catchUp({paths, rivals}: News): Promise<void> {
    // With a store that fails or has been cleared, this tab's is the only book there is.
    const stored = await readStored(this.record.id, paths).catch(() => undefined)
    if (!stored?.record) return
    Object.assign(this.record, stored.record, this.patch)
    const isNew = (path: string) => stored.files.get(path)?.stamp !== this.stamps.get(path)
    const adopted = paths.filter((path) => isNew(path) && !this.unsaved.has(path))
    for (const path of adopted) this.adopt(path, stored.files.get(path))
    this.announce(adopted, rivals)
    this.saving.send()
  }

  private announce(paths: string[], rivals: string[]): void {
    if (paths.length > 0) this.changed.send(paths)
    for (const path of rivals) this.clashed.send(path)
  }

  private adopt(path: string, stored: FileRecord | undefined): void {
    this.put(path, stored)
    setOrDelete(this.storedStamps, path, stored?.stamp)
  }

  private put(path: string, file: {content: Content; stamp: string} | undefined): void {
    setOrDelete(this.files, path, file?.content)
    setOrDelete(this.stamps, path, file?.stamp)
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.turn = this.turn.then(work).catch(reportError)
    return this.turn
  }
}

async function readStored(id: string, paths: string[]) {
  const reading = (await database()).transaction(['books', 'files'])
  const record = await reading.objectStore('books').get(id)
  const files = await Promise.all(paths.map((path) => reading.objectStore('files').get([id, path])))
  return {record, files: new Map(paths.map((path, index) => [path, files[index]]))}
}
