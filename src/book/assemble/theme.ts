import {readFileSync, realpathSync} from 'node:fs'
import path from 'node:path'
import {ProblemError} from '../../diagnostics/problem.js'
import {generatedFile} from '../../node/package-file.js'
import {themeNames, unknownTheme} from '../../settings/theme-names.js'
import type {Assets} from '../assets/assets.js'
import type {Manuscript} from '../read.js'
import {attempt} from '../source/reporter.js'

/** The theme, then the book's own stylesheets. An author's theme stands on the base that ours share. */
export async function loadTheme(
  {settings, folder, reporter}: Manuscript,
  assets: Assets,
  chosen?: string
): Promise<string> {
  const name = chosen ?? settings.values.theme ?? 'classic'
  const bundled = themeNames.find((each) => each === name.toLowerCase())
  const sheets = [readFileSync(generatedFile('themes', `${bundled ?? 'base'}.css`), 'utf8')]
  const named = [...(bundled || chosen ? [] : settings.filesOf('theme')), ...settings.filesOf('css')]
  if (named.length === 0 && bundled) return sheets.join('')

  const {cleanCss, resolveSheet} = await import('../safety/css.js')
  const files = named.flatMap(({name: sheet, file, report, line}) => {
    const found = attempt(report, line, () => {
      if (sheet === name && !sheet.includes('.')) throw new ProblemError('invalid-value', unknownTheme(sheet))
      return resolveSheet(sheet, assets, path.dirname(file))
    })
    return found ?? []
  })
  const sources = files.map((file) => ({file, assets}))
  if (chosen && !bundled) {
    // The user named this file, so it may stand anywhere. What lies beside it is open to it alone, not to the book.
    const file = realpathSync(chosen)
    folder.files.add(file)
    sources.unshift({file, assets: assets.within(folder.widened(path.dirname(file)))})
  }
  for (const source of sources) {
    const report = reporter.for(source.file)
    const css = attempt(report, 1, () => assets.readText(source.file)) ?? ''
    sheets.push(await cleanCss(css, {...source, report}))
  }
  return sheets.join('\n')
}
