import {isRecord} from '../../input/clean-text.js'
import {type Data, record, words} from '../records.js'

/** Open5e's repository has each monster as a row of its database: `{model, pk, fields}`, with lists as JSON text. */
export function fromFixture(item: unknown): unknown {
  const {model, pk, fields} = record(item)
  if (model !== 'api.monster' || !isRecord(fields)) return item
  const monster: Data = {slug: pk}
  for (const [key, value] of Object.entries(fields)) {
    if (key.endsWith('_json')) monster[key.replace(/_json$/, '')] = parseField(words(value))
    else monster[key] = value
  }
  return monster
}

/** What is not JSON is kept as text, like any other value that cannot be read. */
function parseField(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}
