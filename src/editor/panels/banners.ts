import {counted} from '../../diagnostics/words.js'
import {saveWebPictures} from '../actions/bring-in.js'
import {saveZip} from '../actions/take-out.js'
import type {Desk} from '../desk.js'
import {button, byId, make, sentence, whenChanged} from '../interface/dom.js'
import type {Offer} from '../interface/toast.js'
import type {Workbench} from '../workbench.js'

interface Banner {
  tone: 'error' | 'notice'
  message: string
  offer?: Offer
}

const mostSites = 6

/** What is wrong for as long as it lasts, in plain words across the top. */
export function mountBanners({desk}: Workbench): void {
  // Only on a change, or a screen reader would say them again.
  const show = whenChanged((banners: Banner[]) => byId('banners').replaceChildren(...banners.map(toElement)))
  const update = () => show([...unsavedBooks(desk), ...folderTrouble(desk), ...readingTrouble(desk)])
  desk.saving.listen(update)
  desk.pipeline.updated.listen(update)
}

function unsavedBooks({shelf}: Desk): Banner[] {
  const failed = shelf.unsaved.filter(({failure}) => failure)
  return failed.map((book) => {
    const names = book.unsavedPaths.map((path) => `\`${path}\``)
    const what = names.length > 3 ? `${names.length} files` : names.join(', ')
    const outlook = book.lacksCopy ? 'Closing this tab would lose that.' : 'Keep a zip of whatever you change.'
    return {
      tone: 'error',
      message: `${book.failure} Not saved in it: ${what} of “${book.record.title}”. ${outlook}`,
      offer: {label: 'Save a zip', run: () => saveZip(book)}
    }
  })
}

function folderTrouble(desk: Desk): Banner[] {
  const {trouble} = desk.link
  if (!trouble) return []
  const offer = {label: trouble.needsPermission ? 'Allow' : 'Try again', run: () => desk.link.askPermission()}
  return [{tone: trouble.needsPermission ? 'notice' : 'error', message: trouble.message, offer}]
}

function readingTrouble(desk: Desk): Banner[] {
  if (desk.pipeline.failure) {
    return [{tone: 'error', message: `The pages cannot be made, but your text is unharmed. ${desk.pipeline.failure}`}]
  }
  const sites = desk.pipeline.reading?.pictureSites ?? []
  if (sites.length === 0) return []
  const named = sites.slice(0, mostSites).map((site) => `\`${site}\``)
  if (sites.length > mostSites) named.push(counted(sites.length - mostSites, 'other site'))
  const message = `This book links to pictures at ${named.join(', ')}. They are not loaded unless you say so.`
  return [{tone: 'notice', message, offer: {label: 'Download them into the book', run: () => saveWebPictures(desk)}}]
}

function toElement({tone, message, offer}: Banner): HTMLElement {
  return make('div', {className: `banner ${tone}`}, sentence(message), offer && button(offer.label, offer.run))
}
