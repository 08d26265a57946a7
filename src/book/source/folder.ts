import {readFileSync, realpathSync, statSync} from 'node:fs'
import path from 'node:path'
import {ProblemError} from '../../diagnostics/problem.js'

/** The only way to the disk for anything that a book names. */
export class BookFolder {
  private readonly roots: string[]

  /** `extraRoots` come from the command line alone, so that a book cannot widen its own reach. */
  constructor(
    readonly home: string,
    private readonly extraRoots: string[] = [],
    /** Every file that was asked for, found or not: what a watcher watches and an output must not replace. */
    readonly files = new Set<string>()
  ) {
    this.roots = [home, ...extraRoots].flatMap((folder) => [path.resolve(folder), realpathSync(folder)])
  }

  widened(root: string): BookFolder {
    return new BookFolder(this.home, [...this.extraRoots, root], this.files)
  }

  /** The real path of a name that a book gives, relative to `base`. Throws if it is refused or missing. */
  resolve(name: string, base = this.home): string {
    const wanted = path.resolve(base, name.replaceAll('\\', '/'))
    // Checked before the disk is touched too, so that a book cannot learn what exists outside.
    this.permit(wanted, name)
    this.files.add(wanted)
    const real = [wanted, wanted.normalize('NFD')].map(realPath).find((found) => found !== undefined)
    if (!real)
      throw new ProblemError('file-unreadable', `Cannot find \`${name}\`. Check its spelling and its capitals.`)
    this.permit(real, name)
    this.files.add(real)
    return real
  }

  private permit(file: string, name: string): void {
    const inside = this.roots
      .map((root) => path.relative(root, file))
      .filter((relative) => !path.isAbsolute(relative) && relative.split(path.sep)[0] !== '..')
    if (inside.length === 0) {
      const message = `Refused \`${name}\`: it is outside the book’s folder. Move it in, or widen the folder with \`--root DIR\`.`
      throw new ProblemError('file-refused', message)
    }
    if (inside.every((relative) => relative.split(path.sep).some((part) => part.startsWith('.')))) {
      throw new ProblemError('file-refused', `Refused \`${name}\`: hidden files and folders are never read. Rename it.`)
    }
  }
}

/** Reads an ordinary file. A pipe or a device would never end. */
export function readBytes(file: string, limit: {bytes: number; name: string}): Buffer {
  const name = path.basename(file)
  try {
    const stats = statSync(file)
    if (!stats.isFile()) throw new ProblemError('file-unreadable', `Expected \`${name}\` to be a file.`)
    if (stats.size > limit.bytes) throw new ProblemError('limit-exceeded', `\`${name}\` passes ${limit.name}.`)
    return readFileSync(file)
  } catch (error) {
    if (error instanceof ProblemError) throw error
    throw new ProblemError('file-unreadable', `Cannot read \`${name}\` (${(error as NodeJS.ErrnoException).code}).`)
  }
}

function realPath(file: string): string | undefined {
  try {
    return realpathSync(file)
  } catch {
    return undefined
  }
}
