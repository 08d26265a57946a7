import {basename, extname} from 'pathe'
import {type BookFiles, type Changes, type Content, freePath, setOrDelete, toFileName} from './content.js'
import {markdownFiles} from './order.js'
import {changeSettings, typedSetting} from './settings.js'

/** Adds to some changes what makes the book's chapters come in this order. Names decide for as long as they can. */
export function withOrder(files: BookFiles, changes: Changes, order: string[]): Changes {
  const after = new Map(files)
  for (const [path, content] of changes) setOrDelete(after, path, content)
  const byName = markdownFiles(after).filter((path) => order.includes(path))
  const isListed = typedSetting(after, 'chapters') !== undefined
  if (changes.size > 0 && !isListed && byName.join('\n') === order.join('\n')) return changes
  return new Map([...changes, ...changeSettings(after, {chapters: order.length > 0 ? order : undefined})])
}

/** `4-the-ford.md`, where the highest number so far is 3. */
export function nextChapterPath(files: BookFiles, title: string): string {
  const numbers = markdownFiles(files).map((path) => Number.parseInt(path, 10) || 0)
  return freePath(`${Math.max(0, ...numbers) + 1}-${toFileName(title, 'chapter')}.md`, files.keys())
}

/** Its first `#` heading, or else its file's name. */
export function chapterTitle(path: string, content: Content | undefined): string {
  const text = typeof content === 'string' ? content : ''
  // A front cover's heading is the title of the whole book.
  if (/^:::+cover(?!.*kind=)/.test(text)) return 'Cover'
  const heading = /^# +(?<title>.{1,100})/m.exec(text)?.groups?.title
  return heading?.replace(/\{.*|<[^>]*>|[*_`]/g, '').trim() || basename(path, extname(path))
}

/** A book with a cover and one chapter to write in. */
export function blankBook(title: string): BookFiles {
  return new Map([
    ['1-cover.md', `:::cover\n# ${title}\n:::\n`],
    ['2-introduction.md', '# Introduction\n\n']
  ])
}
