import type {Root} from 'mdast'
import type {Plugin} from 'unified'
import * as z from 'zod'
import {Library} from '../catalogue/library.js'
import {isError, type Report} from '../diagnostics/diagnostic.js'
import {withPlainLineEnds} from '../input/clean-text.js'
import {validate} from '../input/validate.js'
import {readSettings, splitFrontMatter} from '../settings/read.js'
import {rulesShape} from '../settings/schema.js'
import {directives} from './directives/index.js'
import {defineDocuments} from './expand.js'
import {keepSource, sourceOf} from './source.js'

/** The settings that change numbers and labels. A file's front matter wins over them. */
export type Options = z.input<z.ZodObject<typeof rulesShape>> & {
  /** Directives to leave to other plugins, such as `note` in Starlight or Docusaurus. */
  except?: string[]
}

/** Expands `:::unit` and Musterbook's other directives. Use it after remark-directive and before remark-rehype. */
export const remarkMusterbook: Plugin<[Options?], Root> = function ({except = [], ...options} = {}) {
  keepSource(this)
  const defaults = validate(z.strictObject(rulesShape), options)
  if (defaults.problems.length > 0) {
    throw new Error(`remarkMusterbook: ${defaults.problems.map(({message}) => message).join(' ')}`)
  }
  const specs = directives.filter(({name}) => !except.includes(name))
  const frontMatterSchema = z.object(rulesShape)

  // Hosts reuse one processor for many files, so all state lives inside this function.
  return (tree, file) => {
    const source = sourceOf(tree, file)
    let ignored: string[] = []
    const report: Report = (problem, column = 1) => {
      const {rule, message, line = 1} = problem
      if (ignored.includes(rule)) return
      const said = file.message(message, {place: {line, column}, ruleId: rule, source: 'musterbook'})
      said.fatal = isError(problem)
    }

    const {yaml = hostFrontMatter(tree, file.data)} = splitFrontMatter(withPlainLineEnds(source))
    const settings = {...defaults.value, ...(yaml ? readSettings(yaml, frontMatterSchema, report).value : {})}
    ignored = settings.ignore ?? []
    const library = new Library(settings)
    defineDocuments([{tree, source, report}], library, specs)(tree)
    file.data.musterbook = {usesSrd: library.usesSrd, notice: library.catalogues.notice}
  }
}

// Astro, Docusaurus and vfile-matter take the front matter off before any plugin runs. JSON is YAML too.
function hostFrontMatter({children: [first]}: Root, data: Record<string, unknown>): string | undefined {
  if (first?.type === 'yaml') return first.value
  const matter = (data.astro as {frontmatter?: unknown} | undefined)?.frontmatter ?? data.frontMatter ?? data.matter
  const ours = Object.entries(matter ?? {}).filter(([key]) => Object.hasOwn(rulesShape, key))
  return ours.length > 0 ? JSON.stringify(Object.fromEntries(ours), undefined, 1) : undefined
}
