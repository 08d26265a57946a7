import {Catalogues} from '../catalogue/catalogues.js'
import {standardEffects} from '../catalogue/select-effects.js'
import {damageTable} from '../charts/damage-table.js'
import {stepSources} from '../charts/outcome.js'
import {markdownTable, textTable} from '../charts/write-table.js'
import {didYouMean} from '../diagnostics/suggest.js'
import {exportJson} from '../formats/json/write.js'
import {writeMarkdown} from '../formats/markdown/write.js'
import {wrap, writeText} from '../formats/text/write.js'
import {parseInteger} from '../model/numbers.js'
import {defaultSaveDc} from '../rules/area/saving-throw.js'
import {createUnit, type Unit} from '../rules/index.js'
import {exitCodes, UsageError} from './failure.js'

interface UnitOptions {
  rules: Unit['rules']
  count?: string
  format: 'text' | 'md' | 'json'
  explain?: boolean
}

export default async function unit(words: string[], {rules, count, format, explain}: UnitOptions): Promise<number> {
  const name = words.join(' ')
  const catalogues = Catalogues.of(2014)
  const member = catalogues.creature(name)
  if (!member) {
    const names = catalogues.all('creatures').map((creature) => creature.name.toLowerCase())
    throw new UsageError(
      `Unknown creature \`${name}\`.${didYouMean(name, names) || ' This command knows only the SRD: see `musterbook list creatures`.'}`
    )
  }
  const made = createUnit(member, {rules, count: count === undefined ? undefined : readCount(count)})

  if (format === 'json') {
    const exported = {...exportJson(made.block, made), notice: catalogues.notice, working: explain && made.working}
    process.stdout.write(`${JSON.stringify(exported, undefined, 2)}\n`)
  } else {
    const block = format === 'md' ? writeMarkdown(made.block) : writeText(made.block)
    const effects = standardEffects.flatMap((name) => catalogues.effect(name) ?? [])
    const table = (format === 'md' ? markdownTable : textTable)(damageTable(made, effects, defaultSaveDc))
    process.stdout.write(`${block.trimEnd()}\n\n${table}${explain ? working(made, format) : ''}`)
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
      ? `- **${field}:** ${text} *(${stepSources[source]})*`
      : wrap(`${field}: ${text} [${stepSources[source]}]`, 80, '  ')
  )
  return `\n${format === 'md' ? '### Working\n' : 'WORKING'}\n${lines.join('\n')}\n`
}
