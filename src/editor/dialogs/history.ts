import {restoreFile} from '../actions/chapters.js'
import type {Desk} from '../desk.js'
import {type Content, kindOf} from '../files/content.js'
import {compareNames, isSetAside} from '../files/order.js'
import {field, openDialog} from '../interface/dialog.js'
import {button, make, timeLabel} from '../interface/dom.js'
import {tell} from '../interface/toast.js'
import {difference} from '../source/difference.js'
import {explainFailure} from '../store/database.js'
import {listVersions, readVersion} from '../store/versions.js'

/** Earlier versions of the book's files, deleted ones too. Going back to one keeps what it replaces. */
export async function openHistory(desk: Desk, wanted = desk.path): Promise<void> {
  const {book} = desk
  await book.save()
  const versions = await listVersions(book.record.id).catch((error) => {
    throw new Error(`There is no history. ${explainFailure(error)}`)
  })
  const paths = new Set([...(wanted ? [wanted] : []), ...versions.map(({path}) => path)])
  const fileOption = (path: string) => new Option(book.files.has(path) ? path : `${path} (deleted)`, path)
  const file = make('select', {name: 'file', onchange: showTimes}, ...[...paths].map(fileOption))
  const times = make('select', {name: 'time', size: 12, onchange: showVersion})
  const preview = make('pre', {tabIndex: 0, ariaLabel: 'That version'})
  const restore = button('Go back to this version', goBack, 'primary')
  const chosen = () => readVersion(book.record.id, file.value, Number(times.value))

  function showTimes(): Promise<void> {
    const own = versions.filter(({path}) => path === file.value)
    times.replaceChildren(...own.map(({time}) => new Option(timeLabel(time), String(time))))
    times.selectedIndex = 0
    return showVersion()
  }

  async function showVersion(): Promise<void> {
    const content = times.value ? await chosen() : undefined
    restore.disabled = content === undefined
    preview.replaceChildren(...describe(content, book.files.get(file.value)))
    preview.querySelector('mark')?.scrollIntoView({block: 'nearest'})
  }

  async function goBack(): Promise<void> {
    const path = file.value
    const content = await chosen()
    if (content === undefined) return
    dialog.close()
    const wasChapter = !book.files.has(path) && kindOf(path) === 'chapter' && !isSetAside(path)
    await restoreFile(desk, path, content, wasChapter ? placeByName(desk.chapters, path) : undefined)
    tell(`Restored \`${path}\`. What it replaced is in the history.`)
  }

  const choices = make('div', {}, field('File', file), field('As it was until', times))
  const dialog = openDialog('History', 'history', make('section', {}, choices, preview), make('footer', {}, restore))
  await showTimes()
}

// The stretch that differs from the file as it is now is marked.
function describe(content: Content | undefined, now: Content | undefined): (Node | string)[] {
  if (content === undefined) return ['No earlier version yet. One is kept every few minutes, and before any large cut.']
  if (typeof content !== 'string') return [`A file of ${Math.ceil(content.length / 1000)} kB.`]
  if (typeof now !== 'string') return [content]
  const {from, to} = difference(content, now)
  return [content.slice(0, from), make('mark', {}, content.slice(from, to)), content.slice(to)]
}

function placeByName(chapters: string[], path: string): number {
  return chapters.findLastIndex((chapter) => compareNames(chapter, path) < 0) + 1
}
