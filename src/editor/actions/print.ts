import type {Paginator} from '../../layout/types.js'
import {LocalPictures} from '../../viewer/frame/pictures.js'
import type {Desk} from '../desk.js'
import {embeddedText} from '../embedded.js'
import {soundReader} from './take-out.js'

type PrintTab = Window & typeof globalThis & {musterbook: Paginator}

// A browser leaves backgrounds out unless it is told not to.
const printCss = `
html { print-color-adjust: exact; -webkit-print-color-adjust: exact; text-rendering: geometricPrecision; }
@media screen { html.mb-paged, .mb-paged body { background: #57514b; } .mb-page { margin: 16px auto; } }`

/** Sets the book in a tab of its own and opens the browser's dialog there, so the PDF gets its title and size. */
export async function printBook(desk: Desk): Promise<void> {
  // A browser opens a tab only at once after a click or a key.
  const tab = window.open() as PrintTab | null
  if (!tab) throw new Error('The browser did not open a tab to print from. Allow pop-ups for this page.')
  try {
    await fill(tab, desk)
  } catch (error) {
    tab.close()
    throw error
  }
  // From its own timer, so that the dialog holds up only that tab.
  tab.setTimeout(() => tab.print())
}

async function fill(tab: PrintTab, desk: Desk): Promise<void> {
  const reader = await soundReader(desk)
  const {shell, sections} = await reader.printable()
  const pictures = new LocalPictures((address) => reader.picture(address))
  const linked = await Promise.all(sections.map(async (each) => ({...each, html: await pictures.link(each.html)})))

  // The paginator must run before the shell's own policy forbids every script.
  const page = tab.document
  page.write(`<!doctype html><script>${embeddedText('paginator.js')}</script>`)
  page.close()
  page.documentElement.replaceWith(
    new tab.DOMParser().parseFromString(await pictures.link(shell), 'text/html').documentElement
  )
  page.head.append(Object.assign(page.createElement('style'), {textContent: printCss}))

  const [fault] = (await tab.musterbook.paginate(linked)).faults
  if (fault) throw new Error(fault.message)
  await Promise.allSettled([...page.images].map((image) => image.decode()))
}
