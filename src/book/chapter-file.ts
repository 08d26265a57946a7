import {VFile} from 'vfile'
import type {Report} from '../diagnostics/diagnostic.js'
import {ProblemError} from '../diagnostics/problem.js'
import type {Place} from './place.js'

/** What the chapters of one book share while they become HTML. */
export interface SharedByChapters {
  language: string
  /** In points. */
  paper: {width: number; height: number}
  footnotes: {count: number}
  edges: {count: number}
  /** From the stylesheets that its settings name. */
  ownCss?: string
  play: {reveal(mark: string): number | undefined}
}

/** A chapter as the plugins see it, beside its tree. */
export class ChapterFile extends VFile {
  /** From its `<style>` elements. */
  css = ''

  constructor(
    readonly source: string,
    readonly place: Place,
    readonly book: SharedByChapters
  ) {
    super({path: place.file, value: source})
  }
}

/** Runs plugins on a chapter and reports what they say of it. Gives nothing if one of them gave up. */
export async function runPlugins<Tree>(file: VFile, report: Report, run: () => Promise<Tree>) {
  try {
    return await run()
  } catch (error) {
    if (error instanceof ProblemError) report(error)
    else if (!file.messages.some((message) => message === error)) throw error
    return undefined
  } finally {
    for (const {fatal, reason, line, column} of file.messages) {
      report({rule: fatal ? 'plugin-error' : 'plugin-warning', message: reason, line}, column)
    }
  }
}
