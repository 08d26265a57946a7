import type {BookFiles} from '../files/content.js'
import {type BookRecord, database, under, write} from './database.js'
import {Draft} from './draft.js'
import {newStamp} from './save.js'

/** All of an author's books. Those that this tab has opened stay in memory, so they outlast a store that fails. */
export class Shelf {
  private readonly drafts = new Map<string, Draft>()

  /** Books with changes that closing the tab would lose. */
  get unsaved(): Draft[] {
    return [...this.drafts.values()].filter((draft) => !draft.isSaved)
  }

  /** The most recently opened first, with those in the bin. */
  async list(): Promise<BookRecord[]> {
    const stored = await database()
      .then((store) => store.getAll('books'))
      // The open book's next save says what is wrong with the store.
      .catch(() => [])
    const records = new Map(stored.map((record) => [record.id, record]))
    for (const [id, {record}] of this.drafts) records.set(id, record)
    return [...records.values()].sort((left, right) => right.opened - left.opened)
  }

  /** `hasCopy` says that these very files exist outside the browser too. */
  add(files: BookFiles, {hasCopy, id = newStamp()}: {hasCopy: boolean; id?: string}): Draft {
    const draft = new Draft({id, title: 'Untitled', opened: Date.now(), changed: 0, copied: 0}, [])
    this.drafts.set(draft.record.id, draft)
    draft.change(files)
    if (hasCopy) draft.note({copied: draft.record.changed})
    return draft
  }

  async open(record: BookRecord): Promise<Draft> {
    const draft = this.drafts.get(record.id) ?? new Draft(record, await storedFiles(record.id))
    this.drafts.set(record.id, draft)
    return draft
  }

  /** Removes a book and all its versions for good. */
  async destroy(id: string): Promise<void> {
    await this.drafts.get(id)?.save()
    await write(async (writing) => {
      await writing.objectStore('books').delete(id)
      await writing.objectStore('files').delete(under(id))
      await writing.objectStore('versions').delete(under(id))
    })
    this.drafts.delete(id)
  }
}

async function storedFiles(id: string) {
  return (await database()).getAll('files', under(id))
}
