import {limits} from '../../diagnostics/limits.js'
import {formatNumber} from '../../model/numbers.js'
import {isText, kindOf} from './content.js'

const mostFiles = 5000

/** Decides, before they are read, which files of a zip, a folder or a drop may come into a book. */
export class Intake {
  /** Files that no book can use. */
  readonly leftOut: string[] = []
  private count = 0
  private textBytes = 0
  private artBytes = 0

  /** The path that a file is to have, or nothing if it is passed over. Throws if the whole must be refused. */
  admit(name: string, size: number): string | undefined {
    const parts = partsOf(name)
    if (parts.some(isPassedOver)) return undefined
    const path = parts.join('/')
    if (!kindOf(path)) {
      this.leftOut.push(path)
      return undefined
    }

    this.count++
    if (isText(path)) this.textBytes += size
    else this.artBytes += size
    const limit = this.limitPassed(size)
    if (limit) throw new Error(`\`${path}\` passes the limit of ${limit}.`)
    return path
  }

  private limitPassed(size: number): string | undefined {
    if (this.count > mostFiles) return `${formatNumber(mostFiles)} files a book`
    if (this.textBytes > limits.sourceBytes) return `${limits.sourceBytes / 1e6} MB of text a book`
    if (size > limits.assetBytes) return `${limits.assetBytes / 1e6} MB a file`
    if (this.artBytes > limits.embeddedBytes) return `${limits.embeddedBytes / 1e6} MB of art a book`
    return undefined
  }
}

/** A book never reads hidden files. The others are what tools leave behind. */
export function isPassedOver(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules' || name === '__MACOSX'
}

/** The steps of a path. Throws if it would lead out of the book's folder, on any system. */
export function partsOf(name: string): string[] {
  const parts = name.normalize('NFC').split(/[\\/]/)
  // `/etc/x`, `C:\x` and `../x`
  if (parts[0] === '' || /^[a-z]:/i.test(name) || parts.includes('..')) {
    throw new Error(`\`${name}\` lies outside the book’s folder.`)
  }
  return parts.filter((part) => part !== '' && part !== '.')
}
