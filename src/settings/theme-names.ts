import {ProblemError} from '../diagnostics/problem.js'
import {askAbout, findFix} from '../diagnostics/suggest.js'

export const themeNames = ['classic', 'modern', 'ink'] as const

export function unknownTheme(name: string): ProblemError {
  const fix = findFix(name, themeNames)
  const message = `Unknown theme \`${name}\`, expected ${themeNames.join(', ')} or a \`.css\` file.${askAbout(fix)}`
  return new ProblemError('invalid-value', message, undefined, fix)
}
