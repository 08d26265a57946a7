import * as z from 'zod'
import {diagnosticRules} from '../diagnostics/rule-ids.js'
import {parseLength} from '../input/lengths.js'
import {effectNames, themeName} from '../input/names.js'
import {choice, flag, integer, nameList, text, toText, typed} from '../input/values.js'
import {type Edition, editionNames, toEdition} from '../model/edition.js'
import {houseRulesSchema} from './house-rules.js'

const warningIds = Object.entries(diagnosticRules).flatMap(([id, [severity]]) => (severity === 'warning' ? id : []))
const files = z.union([z.array(text), text]).transform((value) => [value].flat())

/** An eighth of an inch, in points. */
export const usualBleed = 9

const bleed = typed({
  expected: '`true`, or up to an inch with its unit, such as `0.125in` or `3mm`',
  json: {type: ['boolean', 'string']},
  read(value) {
    const word = toText(value) ?? ''
    if (/^(?:true|yes)$/i.test(word)) return usualBleed
    return /^(?:false|no)$/i.test(word) ? 0 : pointsIn(word, 72)
  }
})

const spine = typed({
  expected: 'up to four inches with its unit, such as `0.3in` or `8mm`',
  json: {type: ['string', 'number']},
  read: (value) => pointsIn(toText(value) ?? '', 4 * 72)
})

/** Reads a length such as `3 mm`, `0.125in` or `0`. */
function pointsIn(text: string, most: number): number | undefined {
  const length = text.replace(/\s/g, '')
  if (/^(?:none|0)$/i.test(length)) return 0
  const parsed = parseLength(length)
  return parsed && 'points' in parsed && parsed.points <= most ? parsed.points : undefined
}

const language = typed({
  expected: 'a language tag such as `en` or `pt-BR`',
  json: {type: 'string'},
  read: (value) =>
    /^[a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?$/i.exec(toText(value)?.replaceAll('_', '-') ?? '')?.[0]
})

/** The settings that change numbers and labels, and so apply in anyone's remark pipeline too. */
export const rulesShape = {
  theme: themeName.optional().describe('`classic` (the default), `modern`, `ink`, or a CSS file of your own.'),
  edition: choice(editionNames)
    .optional()
    .describe('Which SRD a name is sought in first: `2014` (the default) or `2024`. The other is tried next.'),
  stat_blocks: choice(editionNames)
    .optional()
    .describe('The wording and layout of stat blocks: `2024` with that `edition` or the `modern` theme, else `2014`.'),
  challenge: choice(['rules', 'measured'])
    .optional()
    .describe(
      '`measured` gives every unit its measured rating alone. With `rules`, the default, a mob keeps its rule’s.'
    ),
  save_dc: integer(1, 40).optional().describe('The spell save DC in mobs’ damage tables (15).'),
  effects: effectNames.optional().describe('The effects in damage tables that name none.'),
  house_rules: houseRulesSchema.optional().describe('Changes to the constants of the rules.'),
  ignore: choices(warningIds).optional().describe('Warnings to switch off, by id.')
}

export const settingsShape = {
  title: text.optional().describe('The book’s title. Its first heading unless given.'),
  author: files.optional().describe('One name or several, for the PDF’s details.'),
  description: text.optional().describe('A sentence for search engines and link previews.'),
  language: language.optional().describe('The book’s language, such as `en` (the default) or `de`.'),
  paper: choice(['letter', 'a4', 'a5'])
    .optional()
    .describe('`letter` (the default), `a4`, or `a5`, which has one column.'),
  bleed: bleed.optional().describe('For print on demand: `true` (0.125 in) or a length. It mirrors the margins too.'),
  spine: spine
    .optional()
    .describe('The width of the cover’s spine in `--format print`. Without it, that of a Lulu paperback.'),
  css: files.optional().describe('Stylesheets of your own, added after the theme.'),
  drop_caps: flag.optional().describe('Whether a chapter’s long first paragraph gets a drop cap (true).'),
  chapters: files.optional().describe('A folder’s chapters, in order. All its Markdown files unless given.'),
  bestiary: files.optional().describe('Files or folders of creatures that can be a `base`.'),
  reflow: flag.optional().describe('Drops the typed breaks and spacers of a Homebrewery or GM Binder book.'),
  ...rulesShape
}

/** `musterbook.yaml`. Front matter has the same keys, and may have others. */
export const settingsSchema = z.strictObject(settingsShape)

export type Settings = z.output<typeof settingsSchema>
export type RulesSettings = Pick<Settings, keyof typeof rulesShape>

/** Some of these options, as a list or with commas between them. */
export function choices<Option extends string>(options: readonly Option[]) {
  return nameList.transform((names): unknown[] => names).pipe(z.array(choice(options)))
}

/** The edition whose wording a book uses. */
export function editionOf({edition, stat_blocks, theme}: RulesSettings): Edition {
  const usual = theme?.toLowerCase() === 'modern' ? '2024' : edition
  return toEdition(stat_blocks ?? usual)
}
