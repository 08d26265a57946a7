import {existsSync, readdirSync, readFileSync} from 'node:fs'
import type {Root} from 'mdast'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import {unified} from 'unified'
import {visit} from 'unist-util-visit'

export const docPages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter(
  (file) => file.endsWith('.md') && existsSync(file)
)

const parser = unified().use(remarkParse).use(remarkGfm)
const parsed = new Map<string, Root>()

export function parsePage(file: string): Root {
  const tree = parsed.get(file) ?? parser.parse(readFileSync(file, 'utf8'))
  parsed.set(file, tree)
  return tree
}

/** The fenced examples in one language, so that tests and checks run just what the docs show. */
export function examplesIn(language: string, files = docPages): {place: string; code: string}[] {
  return files.flatMap((file) => {
    const found: {place: string; code: string}[] = []
    visit(parsePage(file), 'code', ({lang, value, position}) => {
      if (lang === language) found.push({place: `${file}:${position?.start.line}`, code: `${value}\n`})
    })
    return found
  })
}

/** An example of docs/plugin.md, by the file name in its first comment. */
export function pluginExample(name: string): string {
  const example = examplesIn('js', ['docs/plugin.md']).find(({code}) => code.startsWith(`// ${name}\n`))
  if (!example) throw new Error(`docs/plugin.md has no example called ${name}.`)
  return example.code
}
