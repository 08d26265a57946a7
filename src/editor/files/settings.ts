import {type Document, isMap, isSeq, parseDocument} from 'yaml'
import {nameKey} from '../../diagnostics/name-key.js'
import {withPlainLineEnds} from '../../input/clean-text.js'
import {settingsFileAmong, settingsFileNames} from '../../settings/file-names.js'
import {splitFrontMatter} from '../../settings/read.js'
import type {BookFiles, Changes} from './content.js'
import {markdownFiles} from './order.js'

/** The file that a book reads its settings from, or would if it were there. */
export function settingsPath(files: BookFiles): string {
  return settingsFileAmong([...files.keys()]) ?? settingsFileNames[0]
}

/** A setting as it was typed, in the settings or in a chapter's front matter. */
export function typedSetting(files: BookFiles, key: string): unknown {
  return valueIn(placeOf(files, key).document, key)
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

/** What a field holds as YAML's own value, so that it needs no quotes. */
export function toSetting(value: string): unknown {
  if (value === '') return undefined
  return /^(?:true|false|[1-9]\d{0,8})$/.test(value) ? JSON.parse(value) : value
}

// A key that no file has goes into the settings.
function placeOf(files: BookFiles, key: string): {path: string; document: Document; rewrite(yaml: string): string} {
  const path = settingsPath(files)
  const settings = files.get(path) ?? ''
  if (typeof settings !== 'string') throw new Error(`\`${path}\` is not UTF-8 text.`)
  const own = {path, document: parseDocument(withPlainLineEnds(settings)), rewrite: (yaml: string) => yaml}
  if (spellingOf(key, own.document)) return own

  // The first chapter to give a key decides.
  const listed = [valueIn(own.document, 'chapters') ?? []].flat().map(String)
  for (const chapter of new Set([...listed, ...markdownFiles(files)])) {
    const content = files.get(chapter)
    if (typeof content !== 'string') continue
    const text = withPlainLineEnds(content)
    const typed = splitFrontMatter(text).yaml?.trimStart() ?? ''
    const document = parseDocument(typed)
    const rewrite = (yaml: string) => text.replace(typed, () => yaml)
    if (spellingOf(key, document)) return {path: chapter, document, rewrite}
  }
  return own
}

function valueIn(document: Document, key: string): unknown {
  const value = document.get(spellingOf(key, document) ?? key)
  return isSeq(value) ? value.toJSON() : value
}

// A book reads `Drop Caps` as `drop_caps`.
function spellingOf(key: string, {contents}: Document): string | undefined {
  const keys = isMap(contents) ? contents.items.map((pair) => String(pair.key)) : []
  return keys.find((typed) => nameKey(typed) === nameKey(key))
}
