import {unzipSync, type Zippable, zipSync} from 'fflate'
import {type BookFiles, freePath, isText, toBytes, toContent} from './content.js'
import {Intake} from './intake.js'

/** A book that has been read from outside the browser. */
export interface Arrival {
  files: BookFiles
  leftOut: string[]
}

/** The files in one folder, so that unzipping gives a book that the command builds. */
export function writeZip(folder: string, files: BookFiles): Uint8Array<ArrayBuffer> {
  const entries: Zippable = {}
  // Pictures and fonts are compressed already.
  for (const [path, content] of files) entries[`${folder}/${path}`] = [toBytes(content), {level: isText(path) ? 6 : 0}]
  return zipSync(entries) as Uint8Array<ArrayBuffer>
}

/** Every entry is checked before any is unpacked, and none is unpacked past the size that it declares. */
export function readZip(bytes: Uint8Array): Arrival {
  const intake = new Intake()
  const paths = new Map<string, string>()
  for (const {name, size} of listEntries(bytes)) {
    const path = intake.admit(name, size)
    if (path) paths.set(name, path)
  }

  const unpacked = unzip(bytes, ({name}) => paths.has(name))
  const files: BookFiles = new Map()
  for (const [name, path] of paths) {
    const content = toContent(path, unpacked[name] as Uint8Array<ArrayBuffer>)
    files.set(files.has(path) ? freePath(path, files.keys()) : path, content)
  }
  return {files: withoutOuterFolders(files), leftOut: intake.leftOut}
}

/** `my-book/1.md` and `my-book/art/map.png` become `1.md` and `art/map.png`. */
export function withoutOuterFolders(files: BookFiles): BookFiles {
  const [first = ''] = files.keys()
  const folder = first.slice(0, first.indexOf('/') + 1)
  if (!folder || [...files.keys()].some((path) => !path.startsWith(folder))) return files
  return withoutOuterFolders(new Map([...files].map(([path, content]) => [path.slice(folder.length), content])))
}

function listEntries(bytes: Uint8Array): {name: string; size: number}[] {
  const entries: {name: string; size: number}[] = []
  unzip(bytes, ({name, size, originalSize}) => {
    // An entry that is not compressed unpacks to its stored size, whatever it declares.
    if (!name.endsWith('/')) entries.push({name, size: Math.max(size, originalSize)})
    return false
  })
  return entries
}

function unzip(bytes: Uint8Array, filter: (entry: {name: string; size: number; originalSize: number}) => boolean) {
  try {
    return unzipSync(bytes, {filter})
  } catch {
    throw new Error('This is not a zip file, or it is damaged or has a password.')
  }
}
