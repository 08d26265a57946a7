import {counted} from '../../diagnostics/words.js'
import {make, sentence} from '../../viewer/dom.js'
import type {Notice} from '../protocol.js'

/** Errors open over the book. Warnings wait behind their count. */
export class NoticePanel {
  private notices: Notice[] = []
  private wantsWarnings = false

  constructor(
    private readonly panel: HTMLElement,
    private readonly counter: HTMLElement
  ) {
    counter.addEventListener('click', () => {
      this.open(Boolean(panel.hidden))
      this.wantsWarnings = !panel.hidden
    })
  }

  show(notices: Notice[]): void {
    this.notices = notices
    const severity = notices[0]?.severity ?? 'warning'
    const count = notices.filter((notice) => notice.severity === severity).length
    this.count(severity, count > 0 ? counted(count, severity) : '')
    this.panel.replaceChildren(...notices.map(noticeCard))
    this.open(count > 0 && (severity === 'error' || this.wantsWarnings))
  }

  /** Something that went wrong in the preview rather than at a line of the book. */
  fail(title: string, message: string): void {
    this.count('error', title)
    this.panel.querySelector('.failure')?.remove()
    this.panel.prepend(make('article', {className: 'error failure'}, make('h2', {}, title), sentence(message)))
    this.open(true)
  }

  clearFailure(): void {
    this.show(this.notices)
  }

  private count(severity: string, label: string): void {
    Object.assign(this.counter, {className: severity, textContent: label, hidden: !label})
  }

  private open(isOpen: boolean): void {
    this.panel.hidden = !isOpen
    this.counter.ariaExpanded = String(isOpen)
  }
}

function noticeCard({file, line, column, severity, rule, message, source}: Notice): HTMLElement {
  const lines = source.map((each) =>
    make(each.line === line ? 'mark' : 'span', {}, `${String(each.line).padStart(4)}  ${each.text}`)
  )
  const heading = make('h2', {}, `${file}:${line}:${column}`, make('small', {}, rule))
  return make(
    'article',
    {className: severity},
    heading,
    sentence(message),
    lines.length > 0 && make('pre', {}, ...lines)
  )
}
