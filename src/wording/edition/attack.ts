import {findDamageRolls} from '../action/damage-rolls.js'
import {physical} from '../vocabulary.js'

const kind = '(?<kind>Melee or Ranged|Melee|Ranged)'
// `Melee Weapon Attack: +4 to hit`
const opening2014 = new RegExp(
  String.raw`\b${kind}(?: Weapon| Spell)? Attack[:.]? (?<bonus>[+−–-]? ?\d{1,2}) to hit\b`,
  'gi'
)
// `Melee Attack Roll: +4 (with Advantage…), reach 5 ft. Hit:`
const opening2024 = new RegExp(
  String.raw`\b${kind} Attack Roll: (?<bonus>[+−–-]\d{1,2})(?<distance>.{0,200}?\bft\.)(?<target>,[^:]{0,100}?)? Hit:`,
  'g'
)
// The target of 2014 goes without saying in 2024, unless there is more to it: `one prone creature`.
// With no `Hit:`, it is all that keeps the distance from the damage.
const plainTarget = /(?<=\d ?(?:ft|feet))\.?,? one (?:target|creature)(?:[.,](?![.,]? \d|\.)|(?= Hit:))/gi
// `Roll: +4 80/320 ft.`, where `to hit` stood between the figures
const crowdedBonus = /(?<=Attack Roll: [+−–-]\d{1,2})(?= \d)/g

export function attackIn2024(text: string): string {
  const reworded = text.replace(opening2014, '$<kind> Attack Roll: $<bonus>')
  return reworded === text ? text : reworded.replace(plainTarget, '.').replace(crowdedBonus, ',')
}

/** 2024 does not tell weapons from spells. What is cast from afar has one range, and no weapon's damage. */
export function attackIn2014(text: string): string {
  return text.replace(opening2024, (...match) => {
    const {kind, bonus, distance, target = ', one target.'} = match.at(-1)
    const type = findDamageRolls(text)[0]?.type ?? ''
    const isSpell = /\brange \d+ ft/.test(distance) && !physical.includes(type)
    return `${kind} ${isSpell ? 'Spell' : 'Weapon'} Attack: ${bonus} to hit${distance}${target} Hit:`
  })
}
