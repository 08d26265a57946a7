import {capitalize, counted} from '../../diagnostics/words.js'
import {themeNames} from '../../settings/theme-names.js'
import {byId, download} from '../../viewer/dom.js'
import type {Place} from '../../viewer/types.js'
import {Viewer} from '../../viewer/viewer.js'
import type {Notice} from '../protocol.js'
import {follow, type Version} from './connection.js'
import {NoticePanel} from './notices.js'

const controls = byId<HTMLFormElement>('controls')
const themeChoice = byId<HTMLSelectElement>('theme')
const viewChoice = controls.elements.namedItem('view') as RadioNodeList
const pdfButton = byId<HTMLButtonElement>('pdf')
const status = byId('status')
const notices = new NoticePanel(byId('notices'), byId('notice-count'))

const viewer = new Viewer(byId('stage'), {
  frameScript: await (await fetch('viewer-frame.js')).text(),
  picture: (address) => fetchBlob(`picture?address=${encodeURIComponent(address)}`),
  onScroll: remember,
  onKey({key}) {
    if (key === 'F6') themeChoice.focus()
    if (key === 'p') pdfButton.click()
  },
  onZoom(scale) {
    byId('zoom-fit').textContent = `${Math.round(100 * scale)}%`
  }
})

let following: {choice: string; stop(): void} | undefined
let latest: Version | undefined
/** Where the reader was before a reload, until the book is there again. */
let returning: Place | null = JSON.parse(sessionStorage.getItem('place') ?? 'null')

const chosen = new URLSearchParams(location.search)
for (const name of themeNames) {
  themeChoice.add(new Option(capitalize(name), name, false, name === chosen.get('theme')))
}
viewChoice.value = chosen.get('view') ?? 'pages'
controls.addEventListener('change', () => {
  history.replaceState(null, '', `?view=${viewChoice.value}&theme=${themeChoice.value}`)
  connect()
})
// After a control is clicked, the keys should go on scrolling the book. One reached by the keyboard keeps them.
controls.addEventListener('pointerup', ({target}) => target !== themeChoice && setTimeout(() => viewer.focus()))
byId('zoom-out').addEventListener('click', () => viewer.zoomBy(-1))
byId('zoom-fit').addEventListener('click', () => viewer.fit())
byId('zoom-in').addEventListener('click', () => viewer.zoomBy(1))
pdfButton.addEventListener('click', downloadPdf)
connect()

function connect(): void {
  viewer.face(viewChoice.value === 'facing')
  const edition = viewChoice.value === 'web' ? 'web' : 'pages'
  const choice = `${edition} ${themeChoice.value}`
  if (following?.choice === choice) return
  following?.stop()
  const onLost = () => {
    status.textContent = 'Stopped. Run “musterbook serve” again.'
  }
  following = {choice, stop: follow(edition, themeChoice.value, {onUpdate, onLost})}
}

function onUpdate(found: Notice[], version?: Version): void {
  notices.show(found)
  if (version) draw(version).catch((error: Error) => notices.fail('No preview', error.message))
  else if (!latest) status.textContent = 'Waiting for a book with no errors'
}

async function draw(version: Version): Promise<void> {
  const isFirst = !latest
  latest = version
  document.title = version.view.title
  byId('title').textContent = version.view.title
  const shown = await viewer.show(version.view)
  if (isFirst) viewer.focus()
  if (!shown) return
  if (returning) await viewer.returnTo(returning)
  returning = null
  status.textContent = shown.pages === undefined ? 'Web edition' : counted(shown.pages, 'page')
  if (shown.pages !== undefined) version.report(shown.faults)
  remember(await viewer.place())
}

function remember(place: Place | undefined): void {
  if (place && !returning) sessionStorage.setItem('place', JSON.stringify(place))
}

async function fetchBlob(address: string, method = 'GET'): Promise<Blob> {
  const response = await fetch(address, {method})
  if (!response.ok) throw new Error(await response.text())
  return response.blob()
}

async function downloadPdf(): Promise<void> {
  const label = pdfButton.textContent
  Object.assign(pdfButton, {disabled: true, textContent: 'Printing…'})
  notices.clearFailure()
  try {
    download({name: `${latest?.name ?? 'book'}.pdf`, blob: await fetchBlob(`pdf?theme=${themeChoice.value}`, 'POST')})
  } catch (error) {
    notices.fail('No PDF', (error as Error).message)
  } finally {
    Object.assign(pdfButton, {disabled: false, textContent: label})
  }
}
