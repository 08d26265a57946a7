import {ProblemError} from '../diagnostics/problem.js'
import {askAbout, findFix} from '../diagnostics/suggest.js'

export const themeNames = ['classic', 'modern', 'ink'] as const

/** The theme of ours that a name means, in any letter case. */
export function bundledTheme(name: string): (typeof themeNames)[number] | undefined {
  return themeNames.find((each) => each === name.toLowerCase())
}

export function unknownTheme(name: string): ProblemError {
  const fix = findFix(name, themeNames)
  const message = `Unknown theme \`${name}\`, expected ${themeNames.join(', ')} or a \`.css\` file.${askAbout(fix)}`
  return new ProblemError('invalid-value', message, undefined, fix)
}
