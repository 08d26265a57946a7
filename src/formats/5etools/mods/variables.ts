import {capitalize} from '../../../diagnostics/words.js'
import {quote} from '../../../input/clean-text.js'
import {sum} from '../../../model/numbers.js'
import {type Data, list, mapText, words} from '../../records.js'
import {bonusText, modifierOf, proficiencyOf, shortName} from '../figures.js'
import {refuse} from './mod.js'

const sizeFactors = new Map(Object.entries({L: 2, H: 3, G: 4}))
// `<$short_name$>` or `<$to_hit__str$>`
const variable = /<\$(?<name>[a-z]+(?:_[a-z]+){0,2})(?:__(?<detail>[^$]{1,100}))?\$>/g

/** A template speaks of whichever monster it is laid on. */
export function fillVariables(mods: unknown, monster: Data): unknown {
  const fill = (whole: string, name: string, detail = '') => String(lookUp(name, detail, monster) ?? whole)
  return mapText(mods, (text) => text.replace(variable, fill))
}

function lookUp(name: string, detail: string, monster: Data): string | number | undefined {
  const bonus = modifierOf(monster, detail)
  const sizeFactor = sizeFactors.get(words(list(monster.size)[0])) ?? 1
  switch (name) {
    case 'name':
      return words(monster.name)
    case 'short_name':
      return shortName(monster)
    case 'title_short_name':
      return capitalize(shortName(monster))
    case 'dc':
    case 'spell_dc':
      return 8 + proficiencyOf(monster) + bonus
    case 'to_hit':
      return bonusText(proficiencyOf(monster) + bonus)
    case 'damage_mod':
      return bonus === 0 ? '' : bonusText(bonus).replace(/[+-]/, ' $& ')
    case 'damage_avg': {
      const filled = detail.replace(/\b(?:str|dex|con|int|wis|cha)\b/g, (ability) =>
        String(modifierOf(monster, ability))
      )
      return Math.floor(calculate(filled.replaceAll('size_mult', String(sizeFactor))))
    }
    case 'size_mult':
      return Math.floor(sizeFactor * calculate(detail || '1'))
    default:
      return undefined
  }
}

/** Sums of products, such as `2*3.5+-1`. 5etools drops any brackets before it calculates, so the same is done here. */
export function calculate(formula: string): number {
  const terms = formula.replace(/[ ()]/g, '').split(/(?<=\d)(?=[+-])/)
  const products = terms.map((term) => {
    const factors = term.replace(/^\+|--/, '').split(/(?=[*/])/)
    return factors.reduce((product, factor) => {
      const value = Number(factor.replace(/^[*/]/, ''))
      return factor.startsWith('/') ? product / value : product * value
    }, 1)
  })
  return Number.isFinite(sum(products)) ? sum(products) : refuse(`${quote(formula)} cannot be calculated.`)
}
