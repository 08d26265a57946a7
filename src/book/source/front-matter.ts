import {isError, type Report} from '../../diagnostics/diagnostic.js'
import {nameKey} from '../../diagnostics/name-key.js'
import {readSettings} from '../../settings/read.js'
import {bundledTheme} from '../../settings/theme-names.js'
import {frontMatterSchema} from './settings.js'

/**
 * An Obsidian note's properties are its vault's own, and `language: Elvish` must not stop the book. Those that cannot
 * be settings become comments, so that every line keeps its number.
 */
export function settingsInProperties(yaml: string, report: Report, warned: Set<string>): string {
  let line = 1
  return yaml
    .split(/\n(?=[^\s-])/)
    .map((entry) => {
      // Fantasy Statblocks has this key, which is no slip for `stat_blocks`.
      const isTheirs = /^statblock\b/.test(entry)
      const isUsable = !isTheirs && canBeSetting(entry)
      const key = entry.split(/[:\n]/, 1)[0]?.slice(0, 40) ?? ''
      if (!isUsable && !isTheirs && !warned.has(key)) {
        warned.add(key)
        const message = `The property \`${key}\` cannot be read as a setting, and is ignored.`
        report({rule: 'no-equivalent', message, line})
      }
      line += entry.split('\n').length
      return isUsable ? entry : entry.replace(/^(?=.)/gm, '# ')
    })
    .join('\n')
}

/**
 * Lines between two rules at the top of a file are front matter, and do not print. Tools' keys look like `tags` or
 * `sidebar_label`, so one like `Read this first` is probably prose. An Obsidian property may be any word or two.
 */
export function checkForProse(yaml: string, isNote: boolean, report: Report): void {
  const settings = Object.keys(frontMatterSchema.shape).map(nameKey)
  const prose = isNote ? /\S \S+ \S/ : /^[^a-z$_"']| /
  for (const [index, line] of yaml.split('\n').entries()) {
    const key = /^(?<key>[^\s#-][^:]*):\s+\S/.exec(line)?.groups?.key?.trim()
    if (!key || !prose.test(key) || settings.includes(nameKey(key))) continue
    const message = `The lines between \`---\` were read as front matter, so \`${key.slice(0, 40)}: …\` does not print. To print them, change the first \`---\` to \`***\` and leave a blank line above the second.`
    report({rule: 'front-matter-prose', message, line: index + 1})
    return
  }
}

function canBeSetting(entry: string): boolean {
  let isSound = true
  const {theme} = readSettings(entry, frontMatterSchema, (problem) => {
    isSound &&= !isError(problem)
  }).value
  const hasOurTheme = !theme || theme.endsWith('.css') || bundledTheme(theme) !== undefined
  return isSound && hasOurTheme
}
