import {closest, findFix} from '../../diagnostics/suggest.js'
import {toText, typed} from '../../input/values.js'
import {parseDice} from '../../model/dice.js'
import type {DamagePart} from '../../model/effect.js'
import {damageTypes} from '../../wording/vocabulary.js'

export const damage = typed({
  expected: 'damage such as `1d8 + 1 slashing` or `1d8 + 1 slashing plus 2d6 fire`',
  json: {type: ['string', 'integer', 'array'], items: {type: 'string'}},
  read(value) {
    const parts = [value].flat().flatMap((item) => (toText(item) ?? '').replace(/\s+/g, ' ').split(damageJoint))
    const read = parts.map(readDamagePart)
    return read.every((part) => part !== undefined) ? read : undefined
  },
  findFix(found) {
    const words = found.toLowerCase().match(/[a-z]{3,20}/g) ?? []
    return words.map((word) => (damageTypes.includes(word) ? undefined : findFix(word, damageTypes))).find(Boolean)
  }
})

// `1d8 + 1 slashing`
const typedRoll = /^(?<roll>.{1,40}?) (?<type>[a-z]{3,20})$/
// `5 (1d8 + 1)`
const afterAverage = /^[\d,]* ?\((?<dice>.*)\)$/
// ` plus `, `, `, or the `+` of `1d8 slashing + 2d6 fire`
const damageJoint = /,? (?:plus|and) |, |(?<=[a-z]{2}) ?[+,] ?/i

function readDamagePart(part: string): DamagePart | undefined {
  const words = part.toLowerCase().replace(/(?: damage)?\.?$/, '')
  const {roll = words, type} = typedRoll.exec(words)?.groups ?? {}
  const rolled = parseDice(afterAverage.exec(roll)?.groups?.dice ?? roll)
  // A book may have a damage type of its own, but a slip for `fire` would quietly escape resistance to it.
  if (!rolled || (type && !damageTypes.includes(type) && closest(type, damageTypes))) return undefined
  return type ? {dice: rolled, type} : {dice: rolled}
}
