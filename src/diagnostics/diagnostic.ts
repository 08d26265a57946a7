import type {Fix, Problem} from './problem.js'
import {diagnosticRules, type RuleId} from './rule-ids.js'

/** A problem at its place in a file. */
export interface Diagnostic {
  file: string
  line: number
  column: number
  severity: 'error' | 'warning'
  rule: RuleId
  message: string
  fix?: Fix
}

/** Takes the problems of one file. */
export type Report = (problem: Problem, column?: number) => void

export function locate({rule, message, line = 1, fix}: Problem, file: string, column = 1): Diagnostic {
  return {file, line, column, severity: diagnosticRules[rule][0], rule, message, ...(fix && {fix})}
}

export function hasErrors(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some(isError)
}

export function isError({rule}: Problem): boolean {
  return diagnosticRules[rule][0] === 'error'
}
