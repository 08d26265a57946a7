import {type Document, isMap, isSeq, parseDocument} from 'yaml'
import {nameKey} from '../../diagnostics/name-key.js'
import {withPlainLineEnds} from '../../input/clean-text.js'
import {splitFrontMatter} from '../../settings/read.js'
import {type BookFiles, type Changes, kindOf} from './content.js'

const usualName = 'musterbook.yaml'

export function settingsPath(files: BookFiles): string {
  return files.has('musterbook.yml') && !files.has(usualName) ? 'musterbook.yml' : usualName
}

/** A setting as it was typed, in the settings or in a chapter's front matter. */
export function typedSetting(files: BookFiles, key: string): unknown {
  const {document} = placeOf(files, key)
  const value = document.get(spellingOf(key, document) ?? key)
  return isSeq(value) ? value.toJSON() : value
}

/** Changes settings where they stand, and keeps the comments around them. One with no value is removed. */
export function changeSettings(files: BookFiles, values: Record<string, unknown>): Changes {
  const changed: BookFiles = new Map()
  for (const [key, value] of Object.entries(values)) {
    const {path, document, rewrite} = placeOf(new Map([...files, ...changed]), key)
    const isKeys = document.contents === null || isMap(document.contents)
    if (document.errors.length > 0 || !isKeys) throw new Error(`Mend the mistake in \`${path}\` first.`)
    const spelling = spellingOf(key, document)
    if (value !== undefined) document.set(spelling ?? key, value)
    else if (spelling) document.delete(spelling)
    // YAML writes a file with no keys as `{}` or `null`.
    changed.set(path, rewrite(document.toString({lineWidth: 0}).replace(/^(?:\{\}|null)\n/m, '')))
  }
  return changed
}

// A key that no file has goes into the settings.
function placeOf(files: BookFiles, key: string): {path: string; document: Document; rewrite(yaml: string): string} {
  const path = settingsPath(files)
  const settings = files.get(path) ?? ''
  if (typeof settings !== 'string') throw new Error(`\`${path}\` is not UTF-8 text.`)
  const own = {path, document: parseDocument(withPlainLineEnds(settings)), rewrite: (yaml: string) => yaml}
  if (spellingOf(key, own.document)) return own

  for (const [chapter, content] of files) {
    if (typeof content !== 'string' || kindOf(chapter) !== 'chapter') continue
    const text = withPlainLineEnds(content)
    const typed = splitFrontMatter(text).yaml?.trimStart() ?? ''
    const document = parseDocument(typed)
    const rewrite = (yaml: string) => text.replace(typed, () => yaml)
    if (spellingOf(key, document)) return {path: chapter, document, rewrite}
  }
  return own
}

// A book reads `Drop Caps` as `drop_caps`.
function spellingOf(key: string, {contents}: Document): string | undefined {
  const keys = isMap(contents) ? contents.items.map((pair) => String(pair.key)) : []
  return keys.find((typed) => nameKey(typed) === nameKey(key))
}
