import type {Diagnostic} from '../../diagnostics/diagnostic.js'
import {counted} from '../../diagnostics/words.js'
import {button, byId, make, refill, sentence, whenQuiet} from '../interface/dom.js'
import {pauseBeforeFaults, type SourcePane} from '../source/pane.js'
import {fixLabel} from '../source/underlines.js'
import type {Workbench} from '../workbench.js'

const mostShown = 100

/** The whole book's problems, under the text. */
export function mountProblems({desk, source}: Workbench): void {
  const list = make('ul', {id: 'problem-list', hidden: true})
  const summary = button('', () => {
    list.hidden = !list.hidden
    summary.ariaExpanded = String(!list.hidden)
  })
  const file = make('span')
  summary.ariaExpanded = 'false'
  byId('problems').append(make('div', {}, summary, file), list)

  function update(): void {
    const diagnostics = desk.pipeline.reading?.diagnostics ?? []
    const errors = diagnostics.filter(({severity}) => severity === 'error')
    const warnings = diagnostics.filter(({severity}) => severity === 'warning')
    const counts = [
      errors.length > 0 && counted(errors.length, 'error'),
      warnings.length > 0 && counted(warnings.length, 'warning')
    ]
    const ordered = [...errors, ...warnings].slice(0, mostShown)
    summary.textContent = counts.filter(Boolean).join(', ') || 'No problems'
    summary.className = ordered[0]?.severity ?? 'sound'
    refill(
      list,
      ordered.map((diagnostic, index) => row(source, diagnostic, index))
    )
  }
  const updateSoon = whenQuiet(pauseBeforeFaults, update)
  desk.pipeline.updated.listen(() =>
    desk.pipeline.reading?.diagnostics.length && summary.textContent ? updateSoon() : update()
  )
  desk.fileOpened.listen(() => {
    file.textContent = desk.path ?? ''
  })
}

function row(source: SourcePane, diagnostic: Diagnostic, index: number): HTMLElement {
  const {file, line, severity, message, fix} = diagnostic
  const place = make('small', {}, file && `${file}, line ${line}`)
  const go = make(
    'button',
    {type: 'button', name: String(index), onclick: () => source.goTo(file, line)},
    ...sentence(message),
    place
  )
  return make('li', {className: severity}, go, fix && button(fixLabel(diagnostic), () => source.fix(diagnostic), 'fix'))
}
