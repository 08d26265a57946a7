import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  closeBrackets,
  closeBracketsKeymap
} from '@codemirror/autocomplete'
import {defaultKeymap, history, historyKeymap} from '@codemirror/commands'
import {css} from '@codemirror/lang-css'
import {deleteMarkupBackward, insertNewlineContinueMarkupCommand, markdownLanguage} from '@codemirror/lang-markdown'
import {lintGutter, nextDiagnostic, previousDiagnostic} from '@codemirror/lint'
import {highlightSelectionMatches, openSearchPanel, search, searchKeymap} from '@codemirror/search'
import {EditorState, type Extension, Prec} from '@codemirror/state'
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder
} from '@codemirror/view'
import {isSettingsFile} from '../../settings/file-names.js'
import {kindOf} from '../files/content.js'
import {completeChapter, completeYaml} from '../help/complete.js'
import type {Help} from '../help/vocabulary.js'
import {cycleHeading, insertLink, toggleList, toggleMark} from './formatting.js'
import {directiveLines, syntaxClasses, yamlKeys} from './highlight.js'
import {ratingBadges} from './ratings.js'

/** The toolbar shows these too. */
export const formatting = [
  {name: 'bold', label: 'Bold', key: 'Mod-b', run: toggleMark('**')},
  {name: 'italic', label: 'Italic', key: 'Mod-i', run: toggleMark('*')},
  {name: 'heading', label: 'Heading', key: 'Mod-Shift-h', run: cycleHeading},
  {name: 'list', label: 'List', key: 'Mod-Shift-l', run: toggleList},
  {name: 'link', label: 'Link', key: 'Mod-k', run: insertLink}
] as const

const searchPhrases = EditorState.phrases.of({
  next: 'Next',
  previous: 'Previous',
  replace: 'Replace',
  'replace all': 'Replace all',
  'match case': 'Case',
  regexp: 'Pattern',
  'by word': 'Word'
})

/** How a file of this name is edited. Tab is left alone, so that it moves the focus on. */
export function extensionsFor(path: string, help: Help): Extension {
  const common = [
    lineNumbers(),
    lintGutter(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    highlightSelectionMatches({minSelectionLength: 3}),
    history(),
    closeBrackets(),
    search({top: true}),
    searchPhrases,
    syntaxClasses,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({'aria-label': `The text of ${path}`}),
    // Inside an inserted block, Tab takes an open completion before it goes to the next field.
    Prec.highest(keymap.of([{key: 'Tab', run: acceptCompletion}])),
    keymap.of([
      {key: 'F8', run: nextDiagnostic, shift: previousDiagnostic},
      {key: 'Mod-h', run: openSearchPanel},
      ...closeBracketsKeymap,
      ...searchKeymap,
      ...historyKeymap,
      ...defaultKeymap
    ])
  ]
  if (kindOf(path) === 'chapter') return [forChapter(help), common]
  const language = path.endsWith('.css') ? [css(), autocompletion({icons: false})] : forData(path, help)
  return [EditorView.editorAttributes.of({class: 'plain'}), language, common]
}

function forChapter(help: Help): Extension {
  return [
    // A quotation mark in prose is as often a closing one, or a measure in inches.
    EditorState.languageData.of(() => [{closeBrackets: {brackets: ['[', '{']}}]),
    markdownLanguage,
    directiveLines(help),
    ratingBadges,
    completion((context) => completeChapter(context, help)),
    placeholder('Write here. Type :: to see every block.'),
    EditorView.contentAttributes.of({spellcheck: 'true'}),
    keymap.of([
      ...formatting,
      // Enter on an empty item ends the list, as in a word processor.
      {key: 'Enter', run: insertNewlineContinueMarkupCommand({nonTightLists: false})},
      {key: 'Backspace', run: deleteMarkupBackward}
    ])
  ]
}

function forData(path: string, help: Help): Extension {
  if (!isSettingsFile(path)) return yamlKeys
  return [yamlKeys, completion((context) => completeYaml(context, help, help.vocabulary.settings))]
}

function completion(source: CompletionSource): Extension {
  return autocompletion({override: [source], icons: false, activateOnCompletion: ({type}) => type === 'leads-on'})
}
