// The script of a tab that prints a PDF.
import {create} from './dom.js'
import {numberPages} from './numbers.js'
import {allPages, inspectPages, keepPages, paginate} from './paginate.js'
import {tagsOf} from './tags.js'
import type {Layout, Printer, Printout} from './types.js'

let printout: Printout | undefined

Object.assign(window, {musterbook: {paginate, keepPages, joinBook, addBlankPage, afterPrint} satisfies Printer})

// To print once, Chromium lays the document out four times, three of them at the window's size. Those now find nothing.
const hiding = document.head.appendChild(document.createElement('style'))
hiding.textContent = `@media screen,(width:${innerWidth}px) and (height:${innerHeight}px){.mb-set{display:none!important}}`

// This fires while the pages stand as they are being printed, so the proof sees the very layout that is in the PDF.
matchMedia('print').onchange = ({matches}) => {
  const isLaidOut = allPages().every((page) => page.offsetHeight > 0)
  if (matches && isLaidOut) printout = {proof: inspectPages(), tags: allPages().map(tagsOf)}
}

function afterPrint(): Printout {
  if (printout) return printout
  hiding.remove()
  return {tags: allPages().map(tagsOf)}
}

function joinBook(firstPage: number, places: Layout['places'], linked: string[]): void {
  numberPages(allPages(), firstPage, new Map(places))
  // Chromium prints a link only if it finds the target, and a target only if it finds a link. These stand in for both.
  const standIns = linked.map((id) => {
    const link = create('a', '')
    link.setAttribute('href', `#${id}`)
    if (!document.getElementById(id)) link.id = id
    return link
  })
  const holder = document.body.appendChild(create('div', ''))
  holder.style.setProperty('display', 'none', 'important')
  for (const link of standIns) holder.append(link)
}

function addBlankPage(): void {
  document.querySelector('.mb-pages')?.append(create('div', 'mb-page'))
}
