import * as z from 'zod'
import type {Report} from '../../diagnostics/diagnostic.js'
import {readSettings} from '../../settings/read.js'
import {type Settings, settingsSchema, settingsShape} from '../../settings/schema.js'

/** Where a setting was typed. */
export interface Origin {
  file: string
  line: number
  report: Report
}

// Front matter also carries other tools' keys.
export const frontMatterSchema = z.object({...settingsShape, lang: settingsShape.language})
// In a folder, these describe the chapter that they stand in.
const chapterKeys = ['title', 'description', 'author']

/** A book's settings, from `musterbook.yaml` and then from front matter. The first to give a key decides. */
export class BookSettings {
  readonly values: Settings = {}
  private readonly origins = new Map<string, (index?: number) => Origin>()

  add(yaml: string, file: string, report: Report, kind: 'settings' | 'front-matter'): void {
    const {value, lineOf} = readSettings(yaml, kind === 'settings' ? settingsSchema : frontMatterSchema, report)
    for (const [typed, setting] of Object.entries(value)) {
      const key = (typed === 'lang' ? 'language' : typed) as keyof Settings
      const earlier = this.origins.get(key)?.()
      if (!earlier) {
        Object.assign(this.values, {[key]: setting})
        this.origins.set(key, (index) => ({file, report, line: lineOf(typed, index)}))
      } else if (!chapterKeys.includes(key) && JSON.stringify(setting) !== JSON.stringify(this.values[key])) {
        const message = `\`${key}\` is already set for the whole book, to another value, so this one is ignored.`
        report({rule: 'setting-conflict', message, line: lineOf(typed)})
      }
    }
  }

  /** Each name that a setting gives, with the place to blame if it is wrong. */
  filesOf(key: 'chapters' | 'bestiary' | 'css' | 'theme'): (Origin & {name: string})[] {
    const origin = this.origins.get(key)
    return origin ? [this.values[key] ?? []].flat().map((name, index) => ({name, ...origin(index)})) : []
  }
}
