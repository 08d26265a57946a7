/** A chapter, a cover or another run of content that starts on a new page. */
export interface Section {
  kind: 'chapter' | 'cover' | 'credits'
  /** For the running footer. */
  title: string
  /** Top-level blocks, each with its source line in `data-line`. */
  html: string
}

export interface Layout {
  pages: number
  /** Where each heading with an id landed: its page from 1, and its distance from the top in CSS pixels. */
  places: Record<string, {page: number; top: number}>
  faults: Fault[]
}

/** Content that the proof did not find exactly once inside a page. */
export interface Fault {
  section: number
  line: number
  rule: 'layout-failed' | 'limit-exceeded'
  message: string
}

/** What the script in the browser offers as `window.musterbook`. */
export interface Paginator {
  /** Sets the sections in `.mb-pages`. Those that are unchanged since the last call keep their pages. */
  paginate(sections: Section[]): Promise<Layout>
}
