import * as path from 'pathe'
import {type Diagnostic, locate, type Report} from '../../diagnostics/diagnostic.js'
import {ProblemError} from '../../diagnostics/problem.js'

/** Collects the diagnostics of one book. */
export class Reporter {
  /** Warnings that the book has switched off. */
  ignored: string[] = []
  private readonly byFile = new Map<string, Map<string, Diagnostic>>()

  /** `shownHome` is the book's folder as the user typed it, so that file names can be clicked where they are printed. */
  constructor(
    private readonly home: string,
    private readonly shownHome: string
  ) {}

  nameOf(file: string): string {
    return path.join(this.shownHome, path.relative(this.home, file))
  }

  for(file: string): Report {
    const shown = this.nameOf(file)
    const found = this.byFile.get(shown) ?? new Map<string, Diagnostic>()
    this.byFile.set(shown, found)
    return (problem, column) => {
      found.set(`${problem.line} ${problem.message}`, locate(problem, shown, column))
    }
  }

  /** In reading order, each once. */
  get diagnostics(): Diagnostic[] {
    return [...this.byFile.values()]
      .flatMap((found) => [...found.values()].sort((left, right) => left.line - right.line))
      .filter(({rule}) => !this.ignored.includes(rule))
  }
}

/** Runs a step that may give up on its input, and reports why it did. */
export function tryOrReport<Value>(report: Report, line: number | undefined, step: () => Value): Value | undefined {
  try {
    return step()
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    report({rule: error.rule, message: error.message, line: error.line ?? line, fix: error.fix})
    return undefined
  }
}

/** As `tryOrReport`, where the reason is reported elsewhere or does not matter. */
export function tryQuietly<Value>(step: () => Value): Value | undefined {
  return tryOrReport(() => {}, 1, step)
}
