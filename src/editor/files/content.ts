import {basename, dirname, extname, join} from 'pathe'

/** What a file holds. Text that can be edited is a string. */
export type Content = string | Uint8Array<ArrayBuffer>

/** A book's files, by their paths from its folder. */
export type BookFiles = Map<string, Content>

/** Files to write. One with no content is deleted. */
export type Changes = Map<string, Content | undefined>

const endings = {
  chapter: ['.md', '.markdown', '.txt'],
  data: ['.yaml', '.yml', '.json', '.css'],
  picture: ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.avif', '.svg'],
  font: ['.woff2', '.woff', '.otf', '.ttf']
}

export type Kind = keyof typeof endings

/** Nothing for a file that no book can use. */
export function kindOf(path: string): Kind | undefined {
  const ending = extname(path).toLowerCase()
  return (Object.keys(endings) as Kind[]).find((kind) => endings[kind].includes(ending))
}

export function endingsOf(...kinds: Kind[]): string[] {
  return kinds.flatMap((kind) => endings[kind])
}

export function isText(path: string): boolean {
  const kind = kindOf(path)
  return kind === 'chapter' || kind === 'data'
}

/** Text that is not UTF-8 stays as its bytes, so that the book reports it and a save cannot garble it. */
export function toContent(path: string, bytes: Uint8Array<ArrayBuffer>): Content {
  if (!isText(path)) return bytes
  try {
    return new TextDecoder('utf-8', {fatal: true}).decode(bytes)
  } catch {
    return bytes
  }
}

export function toBytes(content: Content): Uint8Array<ArrayBuffer> {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content
}

export function isSame(left: Content | undefined, right: Content | undefined): boolean {
  if (typeof left !== 'object' || typeof right !== 'object') return left === right
  return left.length === right.length && left.every((byte, index) => byte === right[index])
}

export function setOrDelete<Value>(map: Map<string, Value>, key: string, value: Value | undefined): void {
  if (value === undefined) map.delete(key)
  else map.set(key, value)
}

/** `map.png`, or else `map-2.png`. Case is ignored, as Windows and macOS ignore it. */
export function freePath(wanted: string, paths: Iterable<string>): string {
  const taken = new Set([...paths].map((path) => path.toLowerCase()))
  const ending = extname(wanted)
  const stem = wanted.slice(0, wanted.length - ending.length)
  let path = wanted
  for (let count = 2; taken.has(path.toLowerCase()); count++) path = `${stem}-${count}${ending}`
  return path
}

/** Where the second of two clashing texts goes: `_ford (other tab).md`. The `_` keeps it out of the pages. */
export function rivalPath(path: string, origin: string, paths: Iterable<string>): string {
  const ending = extname(path)
  return freePath(join(dirname(path), `_${basename(path, ending)} (${origin})${ending}`), paths)
}

/** `The Siege of Harrow Ford` gives `the-siege-of-harrow-ford`, which every system takes as a file's name. */
export function toFileName(title: string, fallback: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu)
  return words?.join('-').slice(0, 60) ?? fallback
}
