import {startCompletion} from '@codemirror/autocomplete'
import {redo, undo} from '@codemirror/commands'
import {openSearchPanel} from '@codemirror/search'
import type {Command} from '@codemirror/view'
import {capitalize} from '../../diagnostics/words.js'
import {addFile, bringIn, chooseFiles} from '../actions/bring-in.js'
import {openFind} from '../dialogs/find.js'
import {openUnitForm} from '../dialogs/unit-form.js'
import {endingsOf, kindOf} from '../files/content.js'
import {templateFor} from '../help/template.js'
import type {DirectiveHelp} from '../help/vocabulary.js'
import {byId, make} from '../interface/dom.js'
import {type IconName, iconButton, labelledButton} from '../interface/icons.js'
import {type MenuItem, withMenu} from '../interface/menu.js'
import {formatting} from '../source/extensions.js'
import {insertBlock, insertInline, insertTable, selectedText} from '../source/formatting.js'
import type {Workbench} from '../workbench.js'
import {shortcuts} from './shortcuts.js'
import {showSide} from './sides.js'

const pictureEndings = endingsOf('picture').join()

/** The buttons above the text. */
export function mountTextTools(bench: Workbench): void {
  const {desk, source} = bench
  const command = (name: IconName, label: string, run: Command, key?: string) => {
    const act = () => {
      source.view.focus()
      run(source.view)
    }
    return iconButton(name, label, act, key)
  }
  const insert = labelledButton('add', 'Insert', () => showSide('text'), shortcuts.insert.key)
  insert.id = 'insert'
  const addPictures = async () => bringIn(desk, source, await chooseFiles({multiple: true, accept: pictureEndings}))

  const searches = [
    {label: 'In this file', key: 'Mod-f', run: () => openSearchPanel(source.view)},
    {label: 'In the whole book…', key: shortcuts.find.key, run: () => openFind(bench)}
  ]

  const forChapters = make(
    'fieldset',
    {},
    withMenu(insert, () => insertItems(bench), 'Find a block'),
    labelledButton('unit', 'Unit', () => openUnitForm(bench)),
    labelledButton('picture', 'Picture', addPictures),
    make('hr'),
    ...formatting.map(({name, label, run, key}) => command(name, label, run, key)),
    command('table', 'Table', insertTable)
  )
  byId('text-tools').append(
    forChapters,
    command('undo', 'Undo', undo, 'Mod-z'),
    command('redo', 'Redo', redo, 'Mod-Shift-z'),
    withMenu(iconButton('search', 'Find and replace'), () => searches)
  )
  desk.fileOpened.listen(() => {
    forChapters.disabled = kindOf(desk.path ?? '') !== 'chapter'
  })
}

function insertItems(bench: Workbench): MenuItem[] {
  return bench.desk.vocabulary.directives.map((directive) => ({
    label: capitalize(directive.name.replaceAll('-', ' ')),
    hint: firstSentence(directive.summary),
    run: () => insertDirective(bench, directive)
  }))
}

async function insertDirective({desk, source: {view}}: Workbench, directive: DirectiveHelp): Promise<void> {
  const showsPicture = directive.options.some(
    ({key, names}) => names === 'picture' && directive.example.includes(`${key}=`)
  )
  if (showsPicture && (await desk.names('picture')).length === 0) {
    const [file] = await chooseFiles({accept: pictureEndings})
    if (!file) return
    await addFile(desk, file)
  }

  const selected = selectedText(view)
  const template = await templateFor(directive, desk, selected)
  if (directive.form !== 'inline') return insertBlock(view, template, selected !== '' && directive.form === 'block')
  insertInline(view, template)
  startCompletion(view)
}

function firstSentence(text: string): string {
  return text.split(/(?<=\.) /, 1)[0] ?? text
}
