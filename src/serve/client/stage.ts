import type {Layout, Paginator, Section} from '../../layout/types.js'
import {placeIn, returnTo} from './place.js'

type BookWindow = Window & typeof globalThis & {musterbook: Paginator}

/** Around and between pages, in pixels. */
const margin = 28
const largestScale = 1.35
const pageCss = `
html.mb-paged { overflow: auto scroll; overflow-anchor: none; scrollbar-color: #8888 transparent; }
/* Fitting letters to the screen's pixels would break lines at other words than the PDF does. */
html.mb-paged { text-rendering: geometricPrecision; }
html.mb-paged, .mb-paged body { background: none; }
.mb-pages { display: grid; justify-content: center; gap: ${margin}px 1px; padding: ${margin}px 0; }
.mb-section-pages { display: contents; }
.mb-section-pages > .mb-page { box-shadow: 0 1px 3px #0004, 0 6px 20px #0002; }
[data-facing] .mb-pages { grid-template-columns: repeat(2, var(--mb-sheet-width)); }
[data-facing] .mb-section-pages:first-child > :first-child { grid-column: 2; }`

/** Shows the book in a frame, where its CSS cannot reach the controls. */
export class Stage {
  private shown?: {frame: HTMLIFrameElement; view: BookWindow; shell: string; scripts: HTMLScriptElement[]}
  private isFacing = false

  constructor(private readonly element: HTMLElement) {
    new ResizeObserver(() => this.shown && this.fit(this.shown.frame)).observe(element)
  }

  /** Calls must not overlap. The web edition has no layout. */
  async show(shell: string, sections: Section[]): Promise<Layout | undefined> {
    const earlier = this.shown
    // New CSS changes every page. They are set in a hidden frame, while the old ones stay in sight.
    const next = earlier?.shell === shell ? earlier : await this.openFrame(shell)
    const {frame, view, scripts} = next
    const place = next === earlier ? placeIn(view) : undefined
    const isPaged = view.document.documentElement.matches('.mb-paged')
    const layout = isPaged ? await view.musterbook.paginate(sections) : undefined
    if (!isPaged) await fillWebEdition(view.document, sections, scripts)

    this.fit(frame)
    if (earlier) returnTo(place ?? placeIn(earlier.view), view)
    if (next !== earlier) earlier?.frame.remove()
    frame.inert = false
    this.shown = next
    // Otherwise the keyboard would not scroll the book before a click in it.
    if (!earlier) view.focus()
    return layout
  }

  face(isFacing: boolean): void {
    this.isFacing = isFacing
    if (!this.shown) return
    const place = placeIn(this.shown.view)
    this.fit(this.shown.frame)
    returnTo(place, this.shown.view)
  }

  private async openFrame(shell: string) {
    const frame = Object.assign(document.createElement('iframe'), {src: 'frame.html', title: 'The book', inert: true})
    await new Promise((resolve) => this.element.appendChild(frame).addEventListener('load', resolve, {once: true}))
    const view = frame.contentWindow as BookWindow
    // The paginator has loaded. The shell's own policy now forbids every other script but the trackers'.
    const {documentElement} = new view.DOMParser().parseFromString(shell, 'text/html')
    view.document.documentElement.replaceWith(documentElement)
    view.document.head.append(Object.assign(view.document.createElement('style'), {textContent: pageCss}))
    view.addEventListener('click', followLink)
    return {frame, view, shell, scripts: [...view.document.scripts]}
  }

  private fit(frame: HTMLIFrameElement): void {
    const root = frame.contentDocument?.documentElement
    root?.toggleAttribute('data-facing', this.isFacing)
    const page = root?.querySelector<HTMLElement>('.mb-paged .mb-page')
    const width = page ? page.offsetWidth * (this.isFacing ? 2 : 1) + 3 * margin : 0
    const scale = width ? Math.min(largestScale, this.element.clientWidth / width) : 1
    frame.style.setProperty('--scale', String(scale || 1))
  }
}

async function fillWebEdition(page: Document, sections: Section[], scripts: HTMLScriptElement[]): Promise<void> {
  page.body.innerHTML = sections.map(({html}) => html).join('')
  // The shell's scripts add the trackers, and only a new element runs.
  for (const {type, text} of scripts) page.body.append(Object.assign(page.createElement('script'), {type, text}))
  // Fonts and pictures change heights as they arrive, which would move the reader's place.
  await Promise.allSettled([
    ...[...page.fonts].map((face) => face.load()),
    ...[...page.images].map((image) => image.decode())
  ])
}

// A link to elsewhere must not replace the book in its frame.
function followLink(event: MouseEvent): void {
  const address = (event.target as Element).closest('a')?.getAttribute('href')
  if (!address || address.startsWith('#')) return
  event.preventDefault()
  if (/^(?:https?|mailto):/i.test(address)) window.open(address, '_blank', 'noreferrer')
}
