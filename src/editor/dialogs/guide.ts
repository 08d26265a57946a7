import {embeddedText} from '../embedded.js'
import {openDialog} from '../interface/dialog.js'
import {flatButton, keyLabel, make, sentence} from '../interface/dom.js'
import {formatting} from '../source/extensions.js'

interface Key {
  key: string
  label: string
}

const writing = [
  '`# Title` starts a chapter, and `## Title` a section. Leave an empty line between paragraphs.',
  'Text flows into columns and pages by itself.',
  'Type `::` on a line of its own for stat blocks, boxes, charts and the rest. Inside `{ }`, their options are offered.',
  'Click on a page to go to its line. Drop or paste a picture to place it.',
  'Your books stay in this browser, and nothing is sent anywhere. Keep a zip or a folder as well.',
  'The `musterbook build` command makes the same pages as a smaller PDF with bookmarks, and the files for a printer.'
]

const editingKeys: Key[] = [
  {key: 'Ctrl-Space', label: 'Offer what fits here'},
  {key: 'F8', label: 'Go to the next problem'},
  {key: 'Mod-f', label: 'Find and replace'}
]

/** Enough to start with, the keys, and the licences of all that the page holds. */
export function openGuide(shortcuts: Key[]): void {
  const tips = make('ul', {}, ...writing.map((tip) => make('li', {}, sentence(tip))))
  const keys = [...shortcuts, ...editingKeys, ...formatting].flatMap(({key, label}) => [
    make('dt', {}, make('kbd', {}, keyLabel(key))),
    make('dd', {}, label)
  ])
  const onclick = () => openDialog('Licences', 'licences', make('pre', {tabIndex: 0}, embeddedText('licences.txt')))
  const columns = make('section', {tabIndex: -1, autofocus: true}, tips, make('dl', {}, ...keys))
  openDialog('How it works', 'guide', columns, flatButton({className: 'link', onclick}, 'Licences'))
}
