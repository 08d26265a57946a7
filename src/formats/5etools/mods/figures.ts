import {quote} from '../../../input/clean-text.js'
import {experience} from '../../../model/challenge.js'
import {abilities} from '../../../model/creature.js'
import {parseInteger} from '../../../model/numbers.js'
import {skillAbilities, skillName} from '../../../wording/vocabulary.js'
import {type Data, figure, list, record, words} from '../../records.js'
import {bonusText, modifierOf, proficiencyOf, ratingOf, sizeNames} from '../figures.js'
import {plainText} from '../text.js'
import {type KeyMod, type MonsterMod, refuse} from './mod.js'
import {calculate} from './variables.js'

export const figureMods: Record<string, KeyMod> = {
  scalarAddProp: (known, {prop, scalar}) => scale(known, prop, (value) => value + figure(scalar)),
  scalarMultProp: (known, options) => scale(known, options.prop, (value) => multiply(value, options)),
  calculateProp(known, {prop, formula}, monster) {
    const filled = words(formula)
      .replaceAll('<$prof_bonus$>', String(proficiencyOf(monster)))
      .replaceAll('<$dex_mod$>', String(modifierOf(monster, 'dex')))
    return {...record(known), [words(prop)]: calculate(filled)}
  }
}

export const monsterMods: Record<string, MonsterMod> = {
  addSaves: (monster, {saves}) => train(monster, 'save', record(saves)),
  addSkills: (monster, {skills}) => train(monster, 'skill', record(skills)),
  addAllSaves: (monster, {saves}) => train(monster, 'save', each([...abilities], saves)),
  addAllSkills: (monster, {skills}) => train(monster, 'skill', each([...skillAbilities.keys()], skills)),
  addSenses(monster, {senses}) {
    const known = list(monster.senses)
    for (const {type, range} of list(senses).map(record)) {
      const texts = known.map((sense) => plainText(words(sense)).toLowerCase())
      const place = texts.findIndex((text) => text.startsWith(words(type).toLowerCase()))
      const reach = Number(/\d+/.exec(texts[place] ?? '')?.[0] ?? 0)
      if (reach < figure(range)) known[place < 0 ? known.length : place] = `${words(type)} ${figure(range)} ft.`
    }
    monster.senses = known
  },
  maxSize(monster, {max}) {
    const order = [...sizeNames.keys()]
    const allowed = list(monster.size).filter((size) => order.indexOf(words(size)) <= order.indexOf(words(max)))
    monster.size = allowed.length > 0 ? allowed : [max]
  },
  scalarMultXp(monster, options) {
    const {cr = monster.cr, xp = experience(ratingOf(monster) ?? 0)} = record(monster.cr)
    monster.cr = {...record(monster.cr), cr, xp: multiply(figure(xp), options)}
  }
}

/** `prop` is one key of the map, or `*` for all. A bonus that was text stays text. */
function scale(known: unknown, prop: unknown, change: (value: number) => number): unknown {
  if (known === undefined) return undefined
  const pairs = Object.entries(record(known)).map(([key, value]) => {
    if (prop !== '*' && prop !== key) return [key, value]
    const changed = change(parseInteger(value) ?? refuse(`${quote(value)} is no number to work on.`))
    return [key, typeof value === 'string' ? bonusText(changed) : changed]
  })
  return Object.fromEntries(pairs)
}

function multiply(value: number, {scalar, floor}: Data): number {
  return floor ? Math.floor(value * figure(scalar)) : value * figure(scalar)
}

/** 1 is proficiency and 2 expertise. A better bonus stays. */
function train(monster: Data, key: 'save' | 'skill', levels: Data): void {
  const bonuses = new Map(Object.entries(record(monster[key])))
  for (const [name, level] of Object.entries(levels)) {
    const ability = key === 'save' ? name : skillAbilities.get(skillName(name))
    if (!ability) refuse(`${quote(name)} is no skill.`)
    const bonus = figure(level) * proficiencyOf(monster) + modifierOf(monster, ability)
    if (!bonuses.has(name) || figure(bonuses.get(name)) < bonus) bonuses.set(name, bonusText(bonus))
  }
  monster[key] = Object.fromEntries(bonuses)
}

function each(names: string[], level: unknown): Data {
  return Object.fromEntries(names.map((name) => [name.toLowerCase(), level]))
}
