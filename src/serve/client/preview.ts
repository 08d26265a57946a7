import {capitalize, counted} from '../../diagnostics/words.js'
import type {Section} from '../../layout/types.js'
import {themeNames} from '../../settings/theme-names.js'
import type {Update, View} from '../protocol.js'
import {NoticePanel} from './notices.js'
import {Stage} from './stage.js'

type WholeView = Required<View> & {sections: Section[]}

const byId = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind
const controls = byId<HTMLFormElement>('controls')
const themeChoice = byId<HTMLSelectElement>('theme')
const viewChoice = controls.elements.namedItem('view') as RadioNodeList
const pdfButton = byId<HTMLButtonElement>('pdf')
const status = byId('status')
const stage = new Stage(byId('stage'))
const notices = new NoticePanel(byId('notices'), byId('notice-count'))

let events: EventSource | undefined
let latest: WholeView | undefined
let drawing = Promise.resolve()

const chosen = new URLSearchParams(location.search)
for (const name of themeNames) {
  themeChoice.add(new Option(capitalize(name), name, false, name === chosen.get('theme')))
}
viewChoice.value = chosen.get('view') ?? 'pages'
controls.addEventListener('change', () => {
  history.replaceState(null, '', `?view=${viewChoice.value}&theme=${themeChoice.value}`)
  connect()
})
pdfButton.addEventListener('click', downloadPdf)
connect()

function connect(): void {
  stage.face(viewChoice.value === 'facing')
  const edition = viewChoice.value === 'web' ? 'web' : 'pages'
  const address = new URL(`events?edition=${edition}&theme=${themeChoice.value}`, location.href).href
  if (events?.url === address) return
  events?.close()
  events = new EventSource(address)
  events.addEventListener('open', () => {
    latest = undefined
  })
  events.addEventListener('message', ({data}) => receive(JSON.parse(data)))
  events.addEventListener('error', () => {
    status.textContent = 'Stopped. Run “musterbook serve” again.'
  })
}

function receive({view, notices: found}: Update): void {
  notices.show(found)
  if (!view) {
    if (!latest) status.textContent = 'Waiting for a book with no errors'
    return
  }
  const sections = view.sections.flatMap((each) => (typeof each === 'number' ? (latest?.sections[each] ?? []) : each))
  const whole = {...view, shell: view.shell ?? latest?.shell ?? '', sections}
  latest = whole
  // Layouts take turns, and one that a later save has overtaken is skipped.
  drawing = drawing
    .then(() => (whole === latest ? draw(whole) : undefined))
    .catch((error: Error) => notices.fail('No preview', error.message))
}

async function draw({id, title, shell, sections}: WholeView): Promise<void> {
  document.title = title
  byId('title').textContent = title
  const layout = await stage.show(shell, sections)
  status.textContent = layout ? counted(layout.pages, 'page') : 'Web edition'
  if (layout?.faults.length) await fetch('faults', {method: 'POST', body: JSON.stringify({id, faults: layout.faults})})
}

async function downloadPdf(): Promise<void> {
  const label = pdfButton.textContent
  Object.assign(pdfButton, {disabled: true, textContent: 'Printing…'})
  try {
    const response = await fetch(`pdf?theme=${themeChoice.value}`, {method: 'POST'})
    if (!response.ok) throw new Error(await response.text())
    const href = URL.createObjectURL(await response.blob())
    Object.assign(document.createElement('a'), {href, download: `${latest?.name ?? 'book'}.pdf`}).click()
    setTimeout(URL.revokeObjectURL, 60_000, href)
  } catch (error) {
    notices.fail('No PDF', (error as Error).message)
  } finally {
    Object.assign(pdfButton, {disabled: false, textContent: label})
  }
}
