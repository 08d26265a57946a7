import {Catalogues} from '../catalogue/catalogues.js'
import {standardEffects} from '../catalogue/select-effects.js'
import {createSrdUnit, srdCreature} from '../catalogue/units.js'
import {damageTable} from '../charts/damage-table.js'
import {stepSources} from '../charts/outcome.js'
import {markdownTable, textTable} from '../charts/write-table.js'
import {exportJson} from '../formats/json/write.js'
import {writeMarkdown} from '../formats/markdown/write.js'
import {wrap, writeText} from '../formats/text/write.js'
import {parseInteger} from '../model/numbers.js'
import type {Unit} from '../model/unit.js'
import {defaultSaveDc} from '../rules/area/saving-throw.js'
import {exitCodes, UsageError} from './failure.js'

interface UnitOptions {
  rules: Unit['rules']
  count?: string
  mount?: string
  leader?: string
  crew?: string
  multiattack?: string
  format: 'text' | 'md' | 'json'
  explain?: boolean
}

export default async function unit(words: string[], options: UnitOptions): Promise<number> {
  const {rules, mount, leader, format, explain} = options
  const catalogues = Catalogues.of(2014)
  const [count, crew, multiattack] = (['count', 'crew', 'multiattack'] as const).map((key) =>
    readCount(key, options[key])
  )
  const member = srdCreature(words.join(' '), catalogues)
  const made = createSrdUnit(member, {rules, count, mount, leader, crew, multiattack}, catalogues)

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

function readCount(key: string, typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined
  const count = parseInteger(typed.trim())
  if (count !== undefined) return count
  const examples = key === 'count' ? '20 or 1,000' : '3'
  throw new UsageError(`Unexpected \`--${key} ${typed}\`, expected a whole number such as ${examples}.`)
}

function working({working: steps}: Unit, format: 'text' | 'md'): string {
  const lines = steps.map(({field, text, source}) =>
    format === 'md'
      ? `- **${field}:** ${text} *(${stepSources[source]})*`
      : wrap(`${field}: ${text} [${stepSources[source]}]`, 80, '  ')
  )
  return `\n${format === 'md' ? '### Working\n' : 'WORKING'}\n${lines.join('\n')}\n`
}
