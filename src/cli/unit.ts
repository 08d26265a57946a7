import {parseInteger} from '../bestiary/figures.js'
import {srdCreatures} from '../bestiary/srd.js'
import {writeMarkdown} from '../bestiary/write-markdown.js'
import {wrap, writeText} from '../bestiary/write-text.js'
import {nameKey} from '../diagnostics/name-key.js'
import {didYouMean} from '../diagnostics/suggest.js'
import {createUnit, type Unit} from '../rules/index.js'
import {exitCodes, UsageError} from './failure.js'

interface UnitOptions {
  rules: Unit['rules']
  count?: string
  format: 'text' | 'md' | 'json'
  explain?: boolean
}

const sources = {original: 'original rule', ours: 'our rule', override: 'override', house: 'house rule'}

export default async function unit(words: string[], {rules, count, format, explain}: UnitOptions): Promise<number> {
  const name = words.join(' ')
  const member = srdCreatures().find((creature) => nameKey(creature.name) === nameKey(name))
  if (!member) {
    const names = srdCreatures().map((creature) => creature.name.toLowerCase())
    throw new UsageError(`Unknown creature \`${name}\`.${didYouMean(name, names)}`)
  }
  const made = createUnit(member, {rules, count: count === undefined ? undefined : readCount(count)})

  if (format === 'json') {
    process.stdout.write(`${JSON.stringify(made, undefined, 2)}\n`)
  } else {
    const block = format === 'md' ? writeMarkdown(made.block) : writeText(made.block)
    process.stdout.write(`${block.trimEnd()}\n${explain ? working(made, format) : ''}`)
  }
  return exitCodes.done
}

function readCount(typed: string): number {
  const count = parseInteger(typed.trim())
  if (count === undefined)
    throw new UsageError(`Unexpected \`--count ${typed}\`, expected a whole number such as 20 or 1,000.`)
  return count
}

function working({working: steps}: Unit, format: 'text' | 'md'): string {
  const lines = steps.map(({field, text, source}) =>
    format === 'md'
      ? `- **${field}:** ${text} *(${sources[source]})*`
      : wrap(`${field}: ${text} [${sources[source]}]`, 80, '  ')
  )
  return `\n${format === 'md' ? '### Working\n' : 'WORKING'}\n${lines.join('\n')}\n`
}
