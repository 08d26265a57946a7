import {didYouMean} from '../diagnostics/suggest.js'

export const themeNames = ['classic', 'modern', 'ink'] as const

export function unknownTheme(name: string): string {
  return `Unknown theme \`${name}\`, expected ${themeNames.join(', ')} or a \`.css\` file.${didYouMean(name, themeNames)}`
}
