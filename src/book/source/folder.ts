import * as path from 'pathe'
import {type Problem, ProblemError} from '../../diagnostics/problem.js'
import type {Files} from '../host.js'
import {findFiles, isFolder, pathFrom} from './find-files.js'

type LeaveOut = (problem: Problem, link: string) => void

/** The only way to the host's files for anything that a book names. */
export class BookFolder {
  readonly roots: string[]

  /** `extraRoots` come from the command line alone, so that a book cannot widen its own reach. */
  constructor(
    readonly storage: Files,
    readonly home: string,
    private readonly extraRoots: string[] = [],
    /** Every file that was asked for, found or not: what a watcher watches and an output must not replace. */
    readonly files = new Set<string>()
  ) {
    this.roots = [home, ...extraRoots].flatMap((folder) => [path.resolve(folder), storage.realPath(folder) ?? home])
  }

  widened(root: string): BookFolder {
    return new BookFolder(this.storage, this.home, [...this.extraRoots, root], this.files)
  }

  /** The real path of a name that a book gives, relative to `base`. Throws if it is refused or missing. */
  resolve(name: string, base = this.home): string {
    const wanted = pathFrom(base, name)
    // Checked before the disk is touched too, so that a book cannot learn what exists outside.
    this.permit(wanted, name)
    this.files.add(wanted)
    const real = this.storage.realPath(wanted) ?? this.storage.realPath(wanted.normalize('NFD'))
    if (!real)
      throw new ProblemError('file-unreadable', `Cannot find \`${name}\`. Check its spelling and its capitals.`)
    this.permit(real, name)
    this.files.add(real)
    return real
  }

  /** The real paths of the files below a folder that match, or nothing if it is no folder. */
  filesIn(folder: string, pattern: RegExp, leaveOut: LeaveOut): string[] | undefined {
    if (!isFolder(this.storage, folder)) return undefined
    return this.search(folder, pattern, leaveOut).map((name) => this.resolve(name, folder))
  }

  /** The relative names of the files below a folder that match. A link to a folder is followed once, where it may be. */
  search(folder: string, pattern: RegExp, leaveOut: LeaveOut, seen = new Set<string>()): string[] {
    seen.add(this.storage.realPath(folder) ?? folder)
    return findFiles(this.storage, folder, /./).flatMap((name) => {
      if (pattern.test(name)) return name
      const link = path.join(folder, name)
      const real = isFolder(this.storage, link) && this.storage.realPath(link)
      if (!real || seen.has(real)) return []
      if (this.placesOf(real).length > 0) {
        return this.search(link, pattern, leaveOut, seen).map((each) => `${name}/${each}`)
      }
      const message = `The folder \`${name}\` is not in the book: it is a link that leads outside. Move it in, or widen the book’s folder with \`--root DIR\`.`
      leaveOut({rule: 'chapter-unlisted', message}, link)
      return []
    })
  }

  /** Its path from each root that it is inside. */
  private placesOf(file: string): string[] {
    return this.roots
      .map((root) => path.relative(root, file))
      .filter((relative) => !path.isAbsolute(relative) && relative.split('/')[0] !== '..')
  }

  private permit(file: string, name: string): void {
    const inside = this.placesOf(file)
    if (inside.length === 0) {
      const message = `Refused \`${name}\`: it is outside the book’s folder. Move it in, or widen the folder with \`--root DIR\`.`
      throw new ProblemError('file-refused', message)
    }
    if (inside.every((relative) => relative.split('/').some((part) => part.startsWith('.')))) {
      throw new ProblemError('file-refused', `Refused \`${name}\`: hidden files and folders are never read. Rename it.`)
    }
  }
}

/** Reads an ordinary file. A pipe or a device would never end. */
export function readBytes(files: Files, file: string, limit: {bytes: number; name: string}): Uint8Array {
  const name = path.basename(file)
  const stats = files.stat(file)
  if (stats?.kind !== 'file') throw new ProblemError('file-unreadable', `Expected \`${name}\` to be a file.`)
  if (stats.size > limit.bytes) throw new ProblemError('limit-exceeded', `\`${name}\` passes ${limit.name}.`)
  try {
    return files.read(file)
  } catch (error) {
    throw new ProblemError('file-unreadable', `Cannot read \`${name}\` (${(error as {code?: string}).code}).`)
  }
}
