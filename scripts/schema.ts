// Writes the JSON Schema that editors use for `musterbook.yaml`, from the schema that reads it.
import {writeFileSync} from 'node:fs'
import * as z from 'zod'
import {settingsSchema} from '../src/settings/schema.js'

const schema = z.toJSONSchema(settingsSchema.meta({title: 'Musterbook settings'}), {io: 'input', target: 'draft-7'})
writeFileSync('dist/lib/generated/schema.json', `${JSON.stringify(schema, undefined, 2)}\n`)
