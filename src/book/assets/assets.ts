import * as path from 'pathe'
import {ProblemError} from '../../diagnostics/problem.js'
import {isRemote} from '../address.js'
import type {Asset, Host, Picture} from '../host.js'
import type {AssetSource, Place} from '../place.js'
import type {BookFolder} from '../source/folder.js'
import {tryOrReport} from '../source/reporter.js'
import {outlineOf} from './bitmap.js'
import {printWidths} from './images.js'
import {readAsset} from './read-asset.js'
import {AssetStore} from './store.js'

/** Finds, checks and stores the images, fonts and stylesheets that a book names. */
export class Assets implements AssetSource {
  private readonly loaded = new Map<string, Promise<Asset>>()
  private readonly outlines = new Map<Picture, Promise<Asset | undefined>>()
  private warnedOfRemote = false

  constructor(
    private readonly host: Host,
    private readonly folder: BookFolder,
    readonly readText: (file: string) => string,
    readonly store = new AssetStore(host)
  ) {}

  within(folder: BookFolder): Assets {
    return new Assets(this.host, folder, this.readText, this.store)
  }

  // CSS is copied into the book as it is, so no other kind of file may pass for it.
  findSheet(name: string, from: string): string {
    const file = this.folder.resolve(name, path.dirname(from))
    if (/\.css$/i.test(file)) return file
    throw new ProblemError('file-refused', `Refused \`${name}\` as a stylesheet: expected a \`.css\` file.`)
  }

  picture(address: string, place: Place, line?: number, width?: number) {
    return this.use(address, place, line, width, (asset) => this.store.addPicture(asset))
  }

  embed(address: string, place: Place, line?: number, width?: number) {
    return this.use(address, place, line, width, (asset) => this.store.addCopy(asset))
  }

  cssValue(address: string, place: Place, line?: number) {
    // An SVG file is a document of its own, out of reach of the book's properties.
    const write = (asset: Asset) => (place.inDrawing ? `url(${this.store.addCopy(asset)})` : this.store.addToCss(asset))
    return this.use(address, place, line, undefined, write)
  }

  async outline(picture: Picture, place: Place, line?: number): Promise<string | undefined> {
    const loading = this.outlines.get(picture) ?? outlineOf(this.host, picture)
    this.outlines.set(picture, loading)
    const outline = await loading
    return outline && tryOrReport(place.report, line, () => this.store.addToCss(outline))
  }

  private async use<Result>(
    address: string,
    place: Place,
    line: number | undefined,
    width: number | undefined,
    keep: (asset: Asset) => Result
  ): Promise<Result | undefined> {
    if (isRemote(address) && !this.host.download && !place.inDrawing) {
      const message = `\`${address}\` and any other images on the web are left out. Build with \`--fetch-images\` to include them.`
      if (!this.warnedOfRemote) place.report({rule: 'asset-remote', message, line})
      this.warnedOfRemote = true
      return undefined
    }
    try {
      return keep(await this.load(address, place, line, width))
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error
      const rule = error.rule === 'limit-exceeded' ? error.rule : 'asset-unavailable'
      place.report({rule, message: error.message, line})
      return undefined
    }
  }

  private load(address: string, place: Place, line?: number, width = printWidths.page): Promise<Asset> {
    // A drawing may hold bitmaps and fonts as data, but no other file or drawing, which could be itself.
    if (place.inDrawing && !/^data:/i.test(address)) {
      const message = `Left out \`${address.slice(0, 80)}\`: an SVG file cannot load other files.`
      throw new ProblemError('asset-unavailable', message)
    }
    const key = `${width} ${path.dirname(place.file)} ${address}`
    const atLine: Place = {...place, report: (problem) => place.report({...problem, line})}
    const loading = this.loaded.get(key) ?? readAsset(this.host, this.folder, address, atLine, width)
    this.loaded.set(key, loading)
    return loading
  }
}
