/** A chapter, a cover or another run of content that starts on a new page. */
export interface Section {
  kind: 'chapter' | 'cover' | 'credits'
  /** For the running footer. */
  title: string
  /** Top-level blocks, each with its source line in `data-line`, counted from the first block's. */
  html: string
}

export interface Layout {
  pages: number
  /** Where each element with an id landed. */
  places: [id: string, place: Place][]
  faults: Fault[]
}

export interface Place {
  /** From 1. */
  page: number
  /** From the top of the page, in CSS pixels. */
  top: number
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
  /**
   * Sets the sections in `.mb-pages`. Those that are unchanged since the last call keep their pages. With
   * `provesInPrint` the result is right about page numbers only, and the caller must print and ask `afterPrint`.
   * `firstPage` is the number that the first will have in a longer book, which says what pages face each other.
   */
  paginate(sections: Section[], provesInPrint?: boolean, firstPage?: number): Promise<Layout>
}

/** What it offers in a tab that prints a PDF. */
export interface Printer extends Paginator {
  /** Makes these pages one part of a longer book. `linked` has the ids that any part links to. */
  joinBook(firstPage: number, places: Layout['places'], linked: string[]): void
  /** Drops the last section's pages after this share of them, or the first section's before it. */
  keepPages(side: 'before' | 'after', share: number): {seam: Seam; layout: Layout}
  addBlankPage(): void
  afterPrint(): Printout
}

/** Where two tabs part a section. Both must find the same. */
export interface Seam {
  pagesBefore: number
  /** The text of the page after it, if there is one. */
  nextPage?: string
}

export interface Printout {
  /** The layout as it was proved during printing, if the browser gave the chance. */
  proof?: Layout
  /** For each page. */
  tags: Tag[][]
}

/** A part of a page, as a screen reader is told of it. */
export interface Tag {
  /** PDF's name for it. An `Artifact`, such as the footer, is not read out. */
  role: string
  /** Where its own text or picture lies. */
  boxes?: Box[]
  children?: Tag[]
  /** Of a figure or a link. */
  description?: string
  /** Text that runs into the frame of a picture is not part of it, as a drawing's is. */
  isPicture?: boolean
  language?: string
  scope?: 'Row' | 'Column'
  spans?: [columns: number, rows: number]
}

/** From the page's top left corner, in CSS pixels. */
export type Box = [left: number, top: number, right: number, bottom: number]
