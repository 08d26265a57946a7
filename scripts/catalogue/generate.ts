import {mkdirSync, writeFileSync} from 'node:fs'
import {breathsOf} from '../../src/wording/action/breaths.js'
import {catalogueCreatures} from './creatures.js'
import {areaSpells} from './spells.js'

const folder = new URL('../../dist/lib/generated/', import.meta.url)
const creatures = catalogueCreatures()
const data = {creaturesJson: creatures, effectsJson: [...areaSpells(), ...creatures.flatMap(breathsOf)]}

let code = '// From the SRD 5.1 by Wizards of the Coast LLC, under CC BY 4.0, with changes. See NOTICE.md.\n'
let types = ''
for (const [name, value] of Object.entries(data)) {
  code += `export const ${name} = ${JSON.stringify(asciiJson(value))}\n`
  types += `export declare const ${name}: string\n`
}
mkdirSync(folder, {recursive: true})
writeFileSync(new URL('srd.js', folder), code)
writeFileSync(new URL('srd.d.ts', folder), types)

/** A string loads faster than an object literal, and faster still with one byte to a character. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
