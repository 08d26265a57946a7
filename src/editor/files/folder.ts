import {type BookFiles, type Content, kindOf, toContent} from './content.js'
import {Intake, isPassedOver, partsOf} from './intake.js'
import {type Arrival, withoutOuterFolders} from './zip.js'

declare global {
  interface Window {
    /** Only Chrome, Edge and their kin have it. */
    showDirectoryPicker?(options: {id: string; mode: 'readwrite'}): Promise<FileSystemDirectoryHandle>
  }
  interface FileSystemHandle {
    queryPermission(options: {mode: 'readwrite'}): Promise<PermissionState>
    requestPermission(options: {mode: 'readwrite'}): Promise<PermissionState>
  }
  interface FileSystemDirectoryHandle {
    values(): AsyncIterableIterator<FileSystemDirectoryHandle | FileSystemFileHandle>
  }
}

/** Nothing if the author thinks better of it. */
export async function pickFolder(): Promise<FileSystemDirectoryHandle | undefined> {
  return window.showDirectoryPicker?.({id: 'books', mode: 'readwrite'}).catch((error: Error) => {
    if (error.name !== 'AbortError') throw error
    return undefined
  })
}

/** The files of a folder that a book can use, not yet read. Throws if they pass a limit. */
export async function listFolder(root: FileSystemDirectoryHandle): Promise<Map<string, File>> {
  const intake = new Intake()
  const files = new Map<string, File>()
  async function visit(folder: FileSystemDirectoryHandle, prefix: string): Promise<void> {
    for await (const entry of folder.values()) {
      if (isPassedOver(entry.name)) continue
      if (entry.kind === 'directory') {
        await visit(entry, `${prefix}${entry.name}/`)
        continue
      }
      if (!kindOf(entry.name)) continue
      const file = await entry.getFile()
      const path = intake.admit(prefix + entry.name, file.size)
      if (path) files.set(path, file)
    }
  }
  await visit(root, '')
  return files
}

/** A copy of a folder, from a browser that can read one but not write it. */
export async function readChosenFolder(chosen: File[]): Promise<Arrival> {
  const intake = new Intake()
  const admitted = chosen.map((file) => ({file, path: intake.admit(file.webkitRelativePath, file.size)}))
  const files: BookFiles = new Map()
  for (const {file, path} of admitted) if (path) files.set(path, await readFile(file))
  return {files: withoutOuterFolders(files), leftOut: intake.leftOut}
}

export async function readFile(file: File): Promise<Content> {
  return toContent(file.name, new Uint8Array(await file.arrayBuffer()))
}

/** The browser writes to a spare file and swaps it in, so a crash leaves the old one whole. */
export async function writeFile(root: FileSystemDirectoryHandle, path: string, content: Content): Promise<File> {
  const {folder, name} = await locate(root, path)
  const handle = await folder.getFileHandle(name, {create: true})
  const stream = await handle.createWritable()
  await stream.write(content)
  await stream.close()
  return handle.getFile()
}

export async function removeFile(root: FileSystemDirectoryHandle, path: string): Promise<void> {
  const {folder, name} = await locate(root, path)
  await folder.removeEntry(name)
}

async function locate(root: FileSystemDirectoryHandle, path: string) {
  const parts = partsOf(path)
  let folder = root
  for (const part of parts.slice(0, -1)) folder = await folder.getDirectoryHandle(part, {create: true})
  return {folder, name: parts.at(-1) ?? ''}
}
