import type {Files} from '../book/host.js'

/** What a book is typed in. Its pictures and fonts are too large to keep, and their loss is no error. */
const textFile = /\.(?:md|markdown|txt|ya?ml|json|css)$/i

/** Files that stay as they were when they were first looked at, so that a version of a book can be read again. */
export function snapshotOf(files: Files): Files {
  const readOnce = once((file) => files.read(file))
  return {
    realPath: once((path) => files.realPath(path)),
    stat: once((path) => files.stat(path)),
    list: once((folder) => files.list(folder)),
    read: (file) => (textFile.test(file) ? readOnce(file) : files.read(file))
  }
}

function once<Value>(look: (path: string) => Value): (path: string) => Value {
  const seen = new Map<string, Value>()
  return (path) => {
    if (!seen.has(path)) seen.set(path, look(path))
    return seen.get(path) as Value
  }
}
