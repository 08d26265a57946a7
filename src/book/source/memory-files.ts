import * as path from 'pathe'
import type {Files} from '../host.js'

/** Files by their paths, as in `{'/book/01-ford.md': '# The Ford'}`. A folder exists if it holds a file. */
export function memoryFiles(contents: Record<string, string | Uint8Array>): Files {
  const absolute = (name: string) => path.resolve('/', name)
  const files = new Map<string, Uint8Array>()
  const folders = new Map<string, Set<string>>([['/', new Set()]])
  for (const [name, content] of Object.entries(contents)) {
    files.set(absolute(name), typeof content === 'string' ? new TextEncoder().encode(content) : content)
    for (let entry = absolute(name); entry !== '/'; entry = path.dirname(entry)) {
      const siblings = folders.get(path.dirname(entry)) ?? new Set()
      folders.set(path.dirname(entry), siblings.add(entry))
    }
  }

  const stat: Files['stat'] = (name) => {
    const bytes = files.get(absolute(name))
    if (bytes) return {kind: 'file', size: bytes.length}
    return folders.has(absolute(name)) ? {kind: 'folder', size: 0} : undefined
  }
  const describe = (entry: string) => ({name: path.basename(entry), isFolder: folders.has(entry)})
  return {
    stat,
    realPath: (name) => stat(name) && absolute(name),
    list: (folder) => [...(folders.get(absolute(folder)) ?? [])].map(describe),
    read: (file) => files.get(absolute(file)) ?? new Uint8Array()
  }
}
