// Checks the 5etools export of the sample, and of every SRD creature alone and as a unit, against 5etools' own schema.
import assert from 'node:assert/strict'
import {readdirSync, readFileSync} from 'node:fs'
import {createRequire} from 'node:module'
import path from 'node:path'
import {srdCreatures} from '../../src/catalogue/srd.js'
import {folderWith, run} from './scratch.js'

const tools = folderWith('schema', {'package.json': '{}'})
run(tools, 'npm', 'install', '--ignore-scripts', '5etools-utils', 'ajv@8')
const Ajv = createRequire(`${tools}/`)('ajv/dist/2020')
// The package's own command fetches two schemas from the network. Neither says anything of a monster.
const ajv = new Ajv({strict: false, validateFormats: false})
const schemas = path.join(tools, 'node_modules/5etools-utils/schema/brew')
for (const file of readdirSync(schemas, {recursive: true}).map(String)) {
  if (!file.endsWith('.json')) continue
  const text = readFileSync(path.join(schemas, file), 'utf8').replace(/"\$ref": "https:[^"]*"/g, '"$comment": "remote"')
  ajv.addSchema({...JSON.parse(text), $id: file.replaceAll('\\', '/')})
}
const validate = ajv.getSchema('homebrew.json')

const books = ([2014, 2024] as const).map((edition) => {
  const directives = srdCreatures(edition).flatMap(({name, type = ''}) => {
    const units = /swarm/i.test(type) ? [] : ['mob', 'platoon'].map((rules) => `::unit{base="${name}" rules=${rules}}`)
    return [`::creature{base="${name}"}`, ...units]
  })
  return folderWith(`srd-${edition}`, {'book.md': `---\nedition: ${edition}\n---\n\n${directives.join('\n\n')}`})
})
for (const book of [path.resolve('content'), ...books]) {
  const out = path.join(tools, 'export.json')
  run(
    tools,
    'node',
    path.resolve('dist/lib/command/musterbook.js'),
    'export',
    book,
    '--format',
    '5etools',
    '--out',
    out
  )
  const file = JSON.parse(readFileSync(out, 'utf8'))
  assert(validate(file), JSON.stringify(validate.errors?.slice(0, 20), undefined, 1))
  console.log(`${file.monster.length} monsters pass.`)
}
assert(!validate({monster: [{name: 'Nameless', size: 'big'}]}), 'The schema accepts anything.')
