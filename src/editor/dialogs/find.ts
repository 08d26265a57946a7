import {SearchQuery} from '@codemirror/search'
import {Text} from '@codemirror/state'
import {counted} from '../../diagnostics/words.js'
import {withPlainLineEnds} from '../../input/clean-text.js'
import type {Changes} from '../files/content.js'
import {field, openDialog} from '../interface/dialog.js'
import {button, flatButton, make} from '../interface/dom.js'
import {tell} from '../interface/toast.js'
import {selectedText} from '../source/formatting.js'
import type {Workbench} from '../workbench.js'

interface Match {
  path: string
  doc: Text
  from: number
  to: number
}

const mostShown = 200
const lettersAround = 45

/** Finds and replaces in every file at once, as when a unit gets a new name. */
export function openFind({desk, source}: Workbench): void {
  const {book} = desk
  const wanted = make('input', {type: 'text', value: selectedText(source.view).split('\n', 1)[0], oninput: list})
  const replacement = make('input', {type: 'text'})
  const exact = make('input', {type: 'checkbox', onchange: list})
  const results = make('ul')
  const replace = button('', replaceAll, 'primary')

  function matches(): Match[] {
    const query = new SearchQuery({
      search: wanted.value,
      literal: true,
      caseSensitive: exact.checked,
      wholeWord: exact.checked
    })
    const paths = new Set(query.valid ? [...desk.chapters, ...book.files.keys()] : [])
    return [...paths].flatMap((path) => matchesIn(path, book.files.get(path), query))
  }

  function list(): void {
    const found = matches()
    replace.textContent = found.length > 0 ? `Replace ${counted(found.length, 'place')}` : 'Replace'
    replace.disabled = found.length === 0
    results.replaceChildren(...found.slice(0, mostShown).map(row))
  }

  function row({path, doc, from, to}: Match): HTMLElement {
    const line = doc.lineAt(from)
    const before = doc.sliceString(Math.max(line.from, from - lettersAround), from)
    const after = doc.sliceString(to, Math.min(line.to, to + lettersAround))
    const onclick = () => {
      dialog.close()
      source.goTo(path, line.number)
      source.view.dispatch({selection: {anchor: from, head: to}})
    }
    const excerpt = make('span', {}, before, make('mark', {}, doc.sliceString(from, to)), after)
    return make('li', {}, flatButton({onclick}, excerpt, make('small', {}, `${path}, line ${line.number}`)))
  }

  function replaceAll(): void {
    const found = matches()
    const edited = new Map<string, Text>()
    // From the end, so that the earlier places stay where they are.
    for (const {path, doc, from, to} of found.toReversed()) {
      edited.set(path, (edited.get(path) ?? doc).replace(from, to, Text.of([replacement.value])))
    }
    const earlier: Changes = new Map([...edited.keys()].map((path) => [path, book.files.get(path)]))
    book.change(new Map([...edited].map(([path, doc]) => [path, doc.toString()])))
    dialog.close()
    const message = `Replaced ${counted(found.length, 'place')} in ${counted(edited.size, 'file')}.`
    tell(message, {label: 'Undo', run: () => book.change(earlier)})
  }

  const fields = make('div', {className: 'fields'}, field('Find', wanted), field('Replace with', replacement))
  const footer = make('footer', {}, make('label', {}, exact, 'Whole words, with the same capitals'), replace)
  const dialog = openDialog('Find in the whole book', 'find', fields, results, footer)
  wanted.select()
  list()
}

function matchesIn(path: string, content: unknown, query: SearchQuery): Match[] {
  if (typeof content !== 'string') return []
  const doc = Text.of(withPlainLineEnds(content).split('\n'))
  const cursor = query.getCursor(doc)
  return Array.from({[Symbol.iterator]: () => cursor}, ({from, to}) => ({path, doc, from, to}))
}
