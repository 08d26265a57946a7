import {mkdirSync, writeFileSync} from 'node:fs'
import type {Creature} from '../../src/model/creature.js'
import {actsOnCreatures} from '../../src/model/effect.js'
import {type Spell, spellEffect} from '../../src/model/spell.js'
import {mainEffects} from '../../src/wording/action/effects.js'
import {spells51, spells521} from './spells.js'
import {creatures51} from './srd-5.1/creatures.js'
import {creatures521} from './srd-5.2.1/creatures.js'

const folder = new URL('../../dist/lib/generated/', import.meta.url)

mkdirSync(folder, {recursive: true})
writeCatalogue('5.1', creatures51(), spells51())
writeCatalogue('5.2.1', creatures521(), spells521())

function writeCatalogue(version: string, creatures: Creature[], spells: Spell[]): void {
  const areaSpells = spells.flatMap((spell) => spellEffect(spell) ?? []).filter(actsOnCreatures)
  const effects = [...areaSpells, ...creatures.flatMap(mainEffects)]
  let code = `// From the SRD ${version} by Wizards of the Coast LLC, under CC BY 4.0, with changes. See NOTICE.md.\n`
  let types = ''
  for (const [name, value] of Object.entries({creatures, effects, spells})) {
    code += `export const ${name} = ${JSON.stringify(asciiJson(value))}\n`
    types += `export declare const ${name}: string\n`
  }
  writeFileSync(new URL(`srd-${version}.js`, folder), code)
  writeFileSync(new URL(`srd-${version}.d.ts`, folder), types)
}

/** A string loads faster than an object literal, and faster still with one byte to a character. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
