import * as path from 'pathe'
import {bundledTheme, unknownTheme} from '../../settings/theme-names.js'
import {bundledText} from '../host.js'
import type {Manuscript} from '../read.js'
import {tryOrReport} from '../source/reporter.js'
import type {Assets} from './assets.js'

/** A bundled theme, then the book's own stylesheets. An author's theme stands on the base that ours share. */
export async function loadTheme(
  {settings, folder, reporter, host, options}: Manuscript,
  assets: Assets
): Promise<string[]> {
  const chosen = options.theme
  const name = chosen ?? settings.values.theme ?? 'classic'
  const bundled = bundledTheme(name)
  const sheets = [bundledText(host, `themes/${bundled ?? 'base'}.css`)]
  const named = [...(bundled || chosen ? [] : settings.filesOf('theme')), ...settings.filesOf('css')]
  if (named.length === 0 && bundled) return sheets

  const {cleanCss} = await import('../safety/css.js')
  const files = named.flatMap(({name: sheet, file, report, line}) => {
    const found = tryOrReport(report, line, () => {
      if (sheet === name && !sheet.includes('.')) throw unknownTheme(sheet)
      return assets.findSheet(sheet, file)
    })
    return found ?? []
  })
  const sources = files.map((file) => ({file, assets}))
  if (chosen && !bundled) {
    // The user named this file, so it may stand anywhere. What lies beside it is open to it alone, not to the book.
    const file = host.files.realPath(chosen)
    if (!file) throw unknownTheme(chosen)
    folder.files.add(file)
    sources.unshift({file, assets: assets.within(folder.widened(path.dirname(file)))})
  }
  for (const source of sources) {
    const report = reporter.for(source.file)
    const css = tryOrReport(report, 1, () => assets.readText(source.file)) ?? ''
    sheets.push(await cleanCss(css, {...source, report}))
  }
  return sheets
}
