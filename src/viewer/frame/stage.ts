import {proxy} from 'comlink'
import type {Paginator} from '../../layout/types.js'
import {applyChanges, type ViewChanges} from '../changes.js'
import type {Arrangement, FrameHost, Shown, View} from '../types.js'
import {arrangePages, pageCss} from './arrange.js'
import {LocalPictures} from './pictures.js'
import {Reader} from './reader.js'
import {fillWebEdition, retouchWebEdition} from './web-edition.js'

declare const musterbook: Paginator

/** What the frame offers to the page around it. */
export class Stage {
  readonly reader = proxy(new Reader())
  private view!: View
  private host!: FrameHost
  private pictures!: LocalPictures
  private scripts: HTMLScriptElement[] = []
  private arrangement?: Arrangement

  /** Takes a view with no sections, whose shell becomes this document. */
  async open(view: View, host: FrameHost): Promise<void> {
    this.view = view
    this.host = host
    this.pictures = new LocalPictures((address) => host.picture(address))
    // From here on, the shell's own policy forbids every other script but the battle board's.
    const {documentElement} = new DOMParser().parseFromString(view.shell, 'text/html')
    document.documentElement.replaceWith(documentElement)
    document.head.append(Object.assign(document.createElement('style'), {textContent: pageCss}))
    // The paginator's galley comes and goes at the end of the body. Right after the pages, it would restyle them all.
    document.body.append(document.createElement('div'))
    this.scripts = [...document.scripts]

    addEventListener('click', (event) => this.click(event))
    addEventListener('keydown', (event) => this.press(event))
    // A file that is dropped here would replace the book.
    for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault())
    addEventListener('resize', () => this.arrangement && this.arrange(this.arrangement))
    this.reader.onScroll((place) => host.onScroll(place))
    // Nothing can be measured in a frame that has no size yet.
    while (innerWidth === 0) await new Promise((resolve) => addEventListener('resize', resolve, {once: true}))
  }

  async show(changes: ViewChanges): Promise<Shown> {
    for (const section of changes.sections) {
      if (typeof section.html === 'string') section.html = await this.pictures.link(section.html)
    }
    const earlier = this.view
    this.view = applyChanges(earlier, changes)
    const holdPlace = this.reader.expect(this.view.sections)
    const shown = await this.fill(earlier)
    holdPlace()
    keepKeyboard()
    return shown
  }

  arrange(arrangement: Arrangement): void {
    this.arrangement = arrangement
    const place = scrollY > 0 && this.reader.place()
    const isChanged = arrangePages(arrangement)
    if (place && isChanged) this.reader.returnTo({...place, pageTop: undefined})
  }

  private async fill(earlier: View): Promise<Shown> {
    const {edition, sections, sidebar = ''} = this.view
    if (edition === 'pages') {
      const {pages, faults} = await musterbook.paginate(sections)
      return {pages, faults}
    }
    if (!retouchWebEdition(earlier, this.view)) await fillWebEdition(sections, sidebar, this.scripts)
    return {faults: []}
  }

  private press(event: KeyboardEvent): void {
    const {key, ctrlKey, metaKey, shiftKey} = event
    const isFileCommand = (ctrlKey || metaKey) && /^[ops]$/i.test(key)
    if (!isFileCommand && key !== 'F6') return
    event.preventDefault()
    this.host.onKey({key, ctrlKey, metaKey, shiftKey})
  }

  private click(event: MouseEvent): void {
    const target = event.target as Element
    const address = target.closest('a')?.getAttribute('href')
    if (address) {
      // Even `#id` would be taken for an address of the page around the frame, and replace the book.
      event.preventDefault()
      if (address.startsWith('#')) targetOf(address)?.scrollIntoView()
      else this.host.followLink(address)
      return
    }
    const isControl = target.closest('button, input, label, select, summary')
    const position = this.reader.positionOf(target)
    if (position && !isControl && getSelection()?.isCollapsed) this.host.onClick(position)
  }
}

function targetOf(address: string): HTMLElement | null {
  const id = address.slice(1)
  return document.getElementById(id) ?? document.getElementById(decodeURIComponent(id))
}

// The keys scroll whatever holds the last click or the focus. If that has just been replaced, they would do nothing.
function keepKeyboard(): void {
  if (!document.hasFocus() || document.activeElement !== document.body) return
  document.body.tabIndex = -1
  document.body.focus({preventScroll: true})
}
