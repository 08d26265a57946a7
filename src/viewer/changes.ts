import type {View, ViewSection} from './types.js'

/** A view, less what its receiver has from the one before. */
export interface ViewChanges extends Omit<View, 'shell' | 'sections'> {
  shell?: string
  /** A number stands for the HTML of the section at that place in the view before. */
  sections: (Omit<ViewSection, 'html'> & {html: string | number})[]
}

export function changesBetween(earlier: View | undefined, view: View): ViewChanges {
  const known = new Map(earlier?.sections.map(({html}, index) => [html, index]))
  return {
    ...view,
    shell: view.shell === earlier?.shell ? undefined : view.shell,
    sidebar: view.sidebar === earlier?.sidebar ? undefined : view.sidebar,
    sections: view.sections.map((section) => ({...section, html: known.get(section.html) ?? section.html}))
  }
}

export function applyChanges(earlier: View | undefined, changes: ViewChanges): View {
  const htmlOf = (html: string | number) => (typeof html === 'string' ? html : (earlier?.sections[html]?.html ?? ''))
  return {
    ...changes,
    shell: changes.shell ?? earlier?.shell ?? '',
    sidebar: changes.sidebar ?? earlier?.sidebar,
    sections: changes.sections.map((section) => ({...section, html: htmlOf(section.html)}))
  }
}
