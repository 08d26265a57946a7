import {counted} from '../../diagnostics/words.js'
import type {SourcePosition, View} from '../../viewer/types.js'
import {Viewer} from '../../viewer/viewer.js'
import {embeddedText} from '../embedded.js'
import {byId, make, whenQuiet} from '../interface/dom.js'
import {iconButton} from '../interface/icons.js'
import {fromHome, inHome, translatedLine, typedLine} from '../reader/reading.js'
import {pauseBeforeFaults} from '../source/pane.js'
import type {Workbench} from '../workbench.js'
import {lookChoices} from './look.js'
import {runShortcut} from './shortcuts.js'
import {showSide} from './sides.js'

/** A chapter's title at this height leaves the top of its page in sight. */
const underTopMargin = 0.09

/** The real pages beside the text. Each follows the other, and a click on a page goes to its line. */
export function mountPages(bench: Workbench): void {
  const {desk, source} = bench
  const count = make('output', {id: 'page-count'})
  function inText({file, line}: SourcePosition, go: (path: string, line: number) => void): void {
    const path = fromHome(file)
    if (desk.chapters.includes(path)) go(path, typedLine(desk.pipeline.reading, path, line))
  }
  const viewer = new Viewer(byId('pages'), {
    frameScript: embeddedText('viewer-frame.js'),
    picture: async (address) => (await desk.pipeline.reader).picture(address),
    onClick(position) {
      showSide('text')
      inText(position, (path, line) => source.goTo(path, line))
    },
    onScroll: (place) => inText(place, (path, line) => source.scrollTo(path, line)),
    onKey: (press) => runShortcut(bench, press)
  })
  byId('page-tools').append(lookChoices(desk), count, ...viewButtons(bench, viewer))

  const follow = followText(bench, viewer)
  showReadings(bench, async (view) => {
    const shown = await viewer.show(view)
    if (!shown) return
    count.value = shown.pages === undefined ? '' : counted(shown.pages, 'page')
    follow()
    if (shown.faults.length > 0) await desk.pipeline.reportFaults(view, shown.faults)
  })
}

// A block that is half typed is an error, and would make the pages jump. So a new error waits for a pause.
function showReadings({desk}: Workbench, show: (view: View) => Promise<void>): void {
  let shown: {view?: View; errors: number} = {errors: Number.POSITIVE_INFINITY}
  function showLatest(): void {
    if (!desk.pipeline.view || desk.pipeline.view === shown.view) return
    shown = {view: desk.pipeline.view, errors: desk.pipeline.errors.length}
    void show(desk.pipeline.view)
  }
  const showSoon = whenQuiet(pauseBeforeFaults, showLatest)
  desk.pipeline.updated.listen(() => (desk.pipeline.errors.length > shown.errors ? showSoon() : showLatest()))
}

/** Gives the function that brings the last line worked on into view, for when the pages have caught up with it. */
function followText({desk, source}: Workbench, viewer: Viewer): () => void {
  let wanted: {path: string; line: number; top?: number} | undefined
  function follow(): void {
    if (!wanted || !desk.pipeline.isShown(wanted.path)) return
    const {path, line, top} = wanted
    const position = {file: inHome(path), line: translatedLine(desk.pipeline.reading, path, line)}
    wanted = undefined
    void (top === undefined ? viewer.goTo(position) : viewer.returnTo({...position, section: -1, passed: 0, top}))
  }
  // `top` is where the line is to stand, in window heights. Without it, pages that show the line hold still.
  function want(line: number, top?: number): void {
    wanted = desk.path === undefined ? undefined : {path: desk.path, line, top}
    follow()
  }

  source.cursorMoved.listen(want)
  source.scrolled.listen(want)
  source.fileShown.listen((line) => want(line, line === 1 ? underTopMargin : undefined))
  return follow
}

function viewButtons({desk}: Workbench, viewer: Viewer): HTMLElement[] {
  const toggle = (name: 'facing' | 'web', label: string, change: (isOn: boolean) => unknown) => {
    const made = iconButton(name, label, () => {
      made.ariaPressed = String(made.ariaPressed !== 'true')
      return change(made.ariaPressed === 'true')
    })
    return Object.assign(made, {ariaPressed: 'false'})
  }
  return [
    toggle('facing', 'Facing pages', (isOn) => viewer.face(isOn)),
    toggle('web', 'Web edition', (isOn) => desk.pipeline.showEdition(isOn ? 'web' : 'pages')),
    make('hr'),
    iconButton('less', 'Smaller', () => viewer.zoomBy(-1)),
    iconButton('fit', 'Fit the width', () => viewer.fit()),
    iconButton('add', 'Larger', () => viewer.zoomBy(1))
  ]
}
