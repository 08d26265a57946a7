import {stepSources} from '../charts/outcome.js'
import {wrap} from '../formats/text/write.js'
import type {Step} from '../model/unit.js'

/** What `--explain` prints. */
export function writeWorking(steps: Step[], format: 'text' | 'md'): string {
  const lines = steps.map(({field, text, source}) =>
    format === 'md'
      ? `- **${field}:** ${text} *(${stepSources[source]})*`
      : wrap(`${field}: ${text} [${stepSources[source]}]`, 80, '  ')
  )
  return `${format === 'md' ? '### Working\n' : 'WORKING'}\n${lines.join('\n')}\n`
}
