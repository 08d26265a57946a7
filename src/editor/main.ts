import {lastBook} from './actions/books.js'
import {Desk} from './desk.js'
import {embedded} from './embedded.js'
import {byId} from './interface/dom.js'
import {loadFonts} from './interface/fonts.js'
import {warn} from './interface/toast.js'
import {mountBanners} from './panels/banners.js'
import {mountDivider} from './panels/divider.js'
import {mountDropZone} from './panels/drop-zone.js'
import {mountMasthead} from './panels/masthead.js'
import {mountPages} from './panels/pages.js'
import {mountProblems} from './panels/problems.js'
import {listenForShortcuts} from './panels/shortcuts.js'
import {mountSidebar} from './panels/sidebar.js'
import {mountTextTools} from './panels/text-tools.js'
import {startReader} from './reader/connect.js'
import {guardWork} from './safekeeping.js'
import {SourcePane} from './source/pane.js'
import {Shelf} from './store/shelf.js'

// An action that cannot be done throws, with words for the author.
addEventListener('unhandledrejection', ({reason}) => warn(reason?.message ?? String(reason)))
addEventListener('error', ({error}) => error && warn(error.message))
void start()

async function start(): Promise<void> {
  for (const {dataset, text} of document.scripts) if (dataset.file) embedded[dataset.file] = text
  const reader = startReader()
  loadFonts()
  const shelf = new Shelf()
  const desk = new Desk(shelf, reader, await lastBook(shelf))
  const bench = {desk, source: new SourcePane(byId('source'), desk)}

  mountMasthead(bench)
  mountBanners(bench)
  mountSidebar(bench)
  mountTextTools(bench)
  mountProblems(bench)
  mountDivider()
  mountPages(bench)
  mountDropZone(bench)
  listenForShortcuts(bench)
  guardWork(desk)
  desk.openBook(desk.book)
  // On a tablet this would raise the keyboard over the first sight of the book.
  if (matchMedia('(hover: hover)').matches) bench.source.view.focus()
}
