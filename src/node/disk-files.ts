import {existsSync, readdirSync, readFileSync, realpathSync, statSync} from 'node:fs'
import {sep} from 'node:path'
import type {Files} from '../book/host.js'

export const diskFiles: Files = {
  // Only the system's own separator is changed: elsewhere a backslash is part of a name.
  realPath: (path) => (existsSync(path) ? realpathSync(path).replaceAll(sep, '/') : undefined),
  stat(path) {
    if (!existsSync(path)) return undefined
    const stats = statSync(path)
    if (stats.isDirectory()) return {kind: 'folder', size: 0}
    return {kind: stats.isFile() ? 'file' : 'other', size: stats.size}
  },
  list: (folder) =>
    readdirSync(folder, {withFileTypes: true}).map((entry) => ({name: entry.name, isFolder: entry.isDirectory()})),
  read: (file) => readFileSync(file)
}
