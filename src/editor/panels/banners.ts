import {saveWebPictures} from '../actions/bring-in.js'
import {saveZip} from '../actions/take-out.js'
import type {Desk} from '../desk.js'
import {button, byId, make, sentence} from '../interface/dom.js'
import type {Offer} from '../interface/toast.js'
import type {Workbench} from '../workbench.js'

interface Banner {
  tone: 'error' | 'notice'
  message: string
  offer?: Offer
}

/** What is wrong for as long as it lasts, in plain words across the top. */
export function mountBanners({desk}: Workbench): void {
  let shown = ''
  function update(): void {
    const banners = [...unsavedBooks(desk), ...folderTrouble(desk), ...readingTrouble(desk)]
    // A screen reader would say them again.
    if (JSON.stringify(banners) === shown) return
    shown = JSON.stringify(banners)
    byId('banners').replaceChildren(...banners.map(toElement))
  }
  desk.saving.listen(update)
  desk.read.listen(update)
}

function unsavedBooks({shelf}: Desk): Banner[] {
  const failed = shelf.unsaved.filter(({failure}) => failure)
  return failed.map((draft) => {
    const names = draft.unsavedPaths.map((path) => `\`${path}\``)
    const what = names.length > 3 ? `${names.length} files` : names.join(', ')
    const outlook = draft.lacksCopy ? 'Closing this tab would lose that.' : 'Keep a zip of whatever you change.'
    return {
      tone: 'error',
      message: `${draft.failure} Not saved in it: ${what} of “${draft.record.title}”. ${outlook}`,
      offer: {label: 'Save a zip', run: () => saveZip(draft)}
    }
  })
}

function folderTrouble(desk: Desk): Banner[] {
  const {trouble} = desk.link
  if (!trouble) return []
  const offer = {label: trouble.needsLeave ? 'Allow' : 'Try again', run: () => desk.link.askLeave()}
  return [{tone: trouble.needsLeave ? 'notice' : 'error', message: trouble.message, offer}]
}

function readingTrouble(desk: Desk): Banner[] {
  if (desk.readingFailure) {
    return [{tone: 'error', message: `The pages cannot be made, but your text is unharmed. ${desk.readingFailure}`}]
  }
  if (!desk.reading?.diagnostics.some(({rule}) => rule === 'asset-remote')) return []
  const message = 'This book links to pictures on the web. They are not loaded, so their sites learn nothing of you.'
  return [{tone: 'notice', message, offer: {label: 'Download them into the book', run: () => saveWebPictures(desk)}}]
}

function toElement({tone, message, offer}: Banner): HTMLElement {
  const words = make('p', {}, ...sentence(message))
  return make('div', {className: `banner ${tone}`}, words, offer && button(offer.label, offer.run))
}
