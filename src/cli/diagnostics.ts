import path from 'node:path'
import {styleText} from 'node:util'
import {type Diagnostic, hasErrors} from '../diagnostics/diagnostic.js'
import {counted, toJson} from '../diagnostics/words.js'

export type DiagnosticFormat = 'text' | 'json' | 'github'

/** Text goes to standard error. The other formats are results for a program to read, and go to standard output. */
export function printDiagnostics(diagnostics: Diagnostic[], format: DiagnosticFormat = 'text'): void {
  if (format === 'json') process.stdout.write(toJson(diagnostics))
  else if (format === 'github') process.stdout.write(diagnostics.map(annotation).join(''))
  else if (diagnostics.length > 0) say(diagnostics.map(textLine).join('') + summary(diagnostics))
}

/** A message for whoever runs the command, apart from its results. */
export function say(message: string): void {
  process.stderr.write(`${message}\n`)
}

export function fails(diagnostics: Diagnostic[], strict = false): boolean {
  return strict ? diagnostics.length > 0 : hasErrors(diagnostics)
}

/** A book's words must not steer a terminal, or pass for a workflow command in a CI log. */
export function plain(text: string): string {
  return text
    .replace(/\p{Cc}+/gu, ' ')
    .replace(/^(\s*):(?=:)/, '$1./:')
    .replaceAll('##[', '## [')
}

function textLine({file, line, column, severity, rule, message}: Diagnostic): string {
  const label = paint(severity === 'error' ? 'red' : 'yellow', severity)
  return `${paint('bold', `${plain(file)}:${line}:${column}`)}: ${label}: ${plain(message)} ${paint('dim', `[${rule}]`)}\n`
}

function summary(diagnostics: Diagnostic[]): string {
  return ['error', 'warning']
    .map((severity) => [diagnostics.filter((each) => each.severity === severity).length, severity] as const)
    .flatMap(([count, severity]) => (count > 0 ? counted(count, severity) : []))
    .join(', ')
}

function paint(style: Parameters<typeof styleText>[0], text: string): string {
  const coloured = process.stderr.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
  return coloured ? styleText(style, text, {validateStream: false}) : text
}

function annotation({file, line, column, severity, rule, message}: Diagnostic): string {
  const encode = (text: string, special: RegExp) => text.replace(special, encodeURIComponent)
  // GitHub wants paths from the root of the repository, wherever the step runs.
  const relative = path.relative(process.env.GITHUB_WORKSPACE ?? '.', file).replaceAll(path.sep, '/')
  const place = `file=${encode(relative, /[%\r\n:,]/g)},line=${line},col=${column},title=${rule}`
  return `::${severity} ${place}::${encode(message, /[%\r\n]/g)}\n`
}
