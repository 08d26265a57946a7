import {ratingOf} from '../battle/rating/rating.js'
import {Catalogues} from '../catalogue/catalogues.js'
import {standardEffects} from '../catalogue/select-effects.js'
import {createSrdUnit, srdCreature} from '../catalogue/units.js'
import {damageTable} from '../charts/damage-table.js'
import {stepSources} from '../charts/outcome.js'
import {markdownTable, textTable} from '../charts/write-table.js'
import {toJson} from '../diagnostics/words.js'
import {exportJson} from '../formats/json/write.js'
import {writeMarkdown} from '../formats/markdown/write.js'
import {inEdition} from '../formats/publication.js'
import {hanging, writeText} from '../formats/text/write.js'
import {parseChallenge} from '../model/challenge.js'
import {toEdition} from '../model/edition.js'
import type {Unit} from '../model/unit.js'
import {defaultSaveDc} from '../rules/area/saving-throw.js'
import {exitCodes, UsageError} from './failure.js'
import {readWholeNumber} from './numbers.js'

interface UnitOptions {
  rules: Unit['rules']
  count?: string
  mount?: string
  leader?: string
  crew?: string
  multiattack?: string
  fit?: string
  cr?: 'measured'
  format: 'text' | 'md' | 'json'
  edition: string
  explain?: boolean
}

export default async function unit(words: string[], options: UnitOptions): Promise<number> {
  const {rules, mount, leader, cr: challenge, format, explain} = options
  const edition = toEdition(options.edition)
  const catalogues = Catalogues.of(edition)
  const [count, crew, multiattack] = (['count', 'crew', 'multiattack'] as const).map((key) =>
    readWholeNumber(key, options[key])
  )
  const fit = readFit(options.fit)
  const member = srdCreature(words.join(' '), catalogues)
  const made = createSrdUnit(member, {rules, count, mount, leader, crew, multiattack, fit, challenge}, catalogues)

  if (format === 'json') {
    const {measured} = ratingOf(made, (name) => catalogues.spell(name))
    const exported = {
      ...exportJson(inEdition({creature: made.block, unit: made, actions: made.actions, measured}, edition)),
      notice: catalogues.notice,
      working: explain && made.working
    }
    process.stdout.write(toJson(exported))
  } else {
    const block = format === 'md' ? writeMarkdown(made.block, edition) : writeText(made.block, edition)
    const effects = standardEffects.flatMap((name) => catalogues.effect(name) ?? [])
    const table = (format === 'md' ? markdownTable : textTable)(damageTable(made, effects, defaultSaveDc))
    process.stdout.write(`${block.trimEnd()}\n\n${table}`)
    if (explain) process.stdout.write(`\n${writeWorking(made, format).join('\n')}\n`)
  }
  return exitCodes.done
}

function writeWorking({working}: Unit, format: 'text' | 'md'): string[] {
  const steps = working.map(({field, text, source}) => ({field, text, source: stepSources[source]}))
  if (format === 'text')
    return ['WORKING', ...steps.map(({field, text, source}) => hanging(`${field}: ${text} [${source}]`))]
  return ['### Working\n', ...steps.map(({field, text, source}) => `- **${field}:** ${text} *(${source})*`)]
}

function readFit(typed: string | undefined): number | undefined {
  const cr = parseChallenge(typed ?? '')
  if (typed === undefined || cr !== undefined) return cr
  throw new UsageError(`Unexpected \`--fit ${typed}\`, expected a challenge rating: 0, 1/8, 1/4, 1/2, or 1 to 30.`)
}
