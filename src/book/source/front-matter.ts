import type {Report} from '../../diagnostics/diagnostic.js'
import {diagnosticRules} from '../../diagnostics/rule-ids.js'
import {readSettings} from '../../settings/read.js'
import {themeNames} from '../../settings/theme-names.js'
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

function canBeSetting(entry: string): boolean {
  let isSound = true
  const {theme} = readSettings(entry, frontMatterSchema, ({rule}) => {
    isSound &&= diagnosticRules[rule][0] !== 'error'
  }).value
  const hasOurTheme = !theme || theme.endsWith('.css') || themeNames.some((name) => name === theme.toLowerCase())
  return isSound && hasOurTheme
}
