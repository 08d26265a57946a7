import type {Diagnostic} from '../../diagnostics/diagnostic.js'
import {counted, joined} from '../../diagnostics/words.js'
import {button, byId, flatButton, make, refill, sentence, whenQuiet} from '../interface/dom.js'
import {pauseBeforeFaults, type SourcePane} from '../source/pane.js'
import {fixLabel} from '../source/underlines.js'
import type {Workbench} from '../workbench.js'

const mostShown = 100

/** The whole book's problems, under the text. */
export function mountProblems({desk, source}: Workbench): void {
  const list = make('ul', {id: 'problem-list', hidden: true})
  const summary = flatButton({ariaExpanded: 'false'})
  summary.onclick = () => {
    list.hidden = !list.hidden
    summary.ariaExpanded = String(!list.hidden)
  }
  const file = make('span')
  byId('problems').append(make('div', {}, summary, file), list)

  function update(): void {
    const {errors, reading} = desk.pipeline
    const warnings = reading?.diagnostics.filter(({severity}) => severity === 'warning') ?? []
    const count = ({length}: Diagnostic[], noun: string) => length > 0 && counted(length, noun)
    const ordered = [...errors, ...warnings].slice(0, mostShown)
    summary.textContent = joined([count(errors, 'error'), count(warnings, 'warning')], ', ') || 'No problems'
    summary.className = ordered[0]?.severity ?? 'sound'
    const rows = ordered.map((diagnostic, index) => row(source, diagnostic, index))
    refill(list, rows)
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
  const go = flatButton({name: String(index), onclick: () => source.goTo(file, line)}, sentence(message, 'span'), place)
  return make('li', {className: severity}, go, fix && button(fixLabel(diagnostic), () => source.fix(diagnostic)))
}
