import {isRecord} from '../../input/clean-text.js'
import {toText, typed, within} from '../../input/values.js'
import {parseChallenge} from '../../model/challenge.js'
import {type Ability, abilities} from '../../model/creature.js'
import {parseInteger} from '../../model/numbers.js'
import {parseArmorClass, parseBonuses, parseHitPoints, toSaves, toSkills} from '../../wording/block/figures.js'

const bonusJson = {type: ['object', 'array', 'string']}

export const armorClass = typed({
  expected: 'a number up to 99, such as `16` or `16 (ring mail, shield)`',
  json: {type: ['integer', 'string']},
  read(value) {
    const typedText = toText(value) ?? ''
    const {isWhole, ...figures} = parseArmorClass(typedText)
    return figures.ac === undefined ? undefined : {...figures, verbatim: isWhole ? undefined : typedText}
  }
})

export const hitPoints = typed({
  expected: 'a whole number above 0, such as `45` or `45 (10d8)`',
  json: {type: ['integer', 'string']},
  read(value) {
    const typedText = toText(value) ?? ''
    const {isWhole, ...figures} = parseHitPoints(String(parseInteger(typedText) ?? typedText))
    return figures.hp || figures.hitDice ? {...figures, verbatim: isWhole ? undefined : typedText} : undefined
  }
})

export const challenge = typed({
  expected: 'a challenge rating: 0, 1/8, 1/4, 1/2, or 1 to 30',
  json: {type: ['number', 'string']},
  read: (value) => parseChallenge(toText(value) ?? '')
})

export const challengeOrMeasured = typed<number | 'measured'>({
  expected: 'a challenge rating: 0, 1/8, 1/4, 1/2, 1 to 30, or `measured`',
  json: {type: ['number', 'string']},
  read: (value) => (toText(value)?.toLowerCase() === 'measured' ? 'measured' : parseChallenge(toText(value) ?? ''))
})

export const speed = typed({
  expected: 'speeds such as `30 ft., fly 60 ft.`',
  json: {type: ['string', 'integer', 'object']},
  read(value) {
    const modes = isRecord(value) ? speedModes(value) : phrases(value)
    return modes
      ?.replace(/(?<!\d[.,e]?)(\d{1,4}) ?(?:feet\b|foot\b|ft\b\.?|['’′]|(?=, |$| \())/gi, '$1 ft.')
      .replaceAll('ft.(', 'ft. (')
  }
})

/** Text, or a list that prints with commas. */
export const listText = typed({expected: 'text or a list', json: {type: ['string', 'array']}, read: phrases})

export const scores = typed({
  expected: 'six scores from 0 to 99, for Str, Dex, Con, Int, Wis and Cha: `[12, 10, 10, 10, 10, 10]`',
  json: {type: ['array', 'object', 'string']},
  read(value) {
    const items = typeof value === 'string' ? value.split(/[\s,/[\]]+/).filter(Boolean) : value
    const named =
      Array.isArray(items) && items.length === 6
        ? items.map((score, index) => ({[abilities[index] ?? '']: score}))
        : items
    const read = Object.entries(toSaves(bonusPairs(named) ?? []) ?? {})
    const isWhole = read.length === 6 && read.every(([, score]) => within(score, 0, 99) !== undefined)
    return isWhole ? (Object.fromEntries(read) as Record<Ability, number>) : undefined
  }
})

export const saves = typed({
  expected: 'a bonus for each ability, such as `{str: 3, con: 2}`',
  json: bonusJson,
  read(value) {
    const pairs = bonusPairs(value)
    return pairs && toSaves(pairs)
  }
})

export const skills = typed({
  expected: 'a bonus for each skill, such as `{perception: 5, stealth: 4}`',
  json: bonusJson,
  read(value) {
    const pairs = bonusPairs(value)
    return pairs && toSkills(pairs)
  }
})

/** From a map, a list of one-key maps, or `Dex +5, Con +10`. */
function bonusPairs(value: unknown): [string, number][] | undefined {
  const pairs: [string, number][] = []
  for (const item of [value].flat()) {
    if (typeof item === 'string') {
      const read = parseBonuses(item)
      if (!read.isWhole) return undefined
      for (const pair of read.pairs) pairs.push(pair)
    } else if (isRecord(item)) {
      for (const [name, figure] of 'name' in item
        ? [[String(toText(item.name)), item.desc] as const]
        : Object.entries(item)) {
        const bonus = within(parseInteger(figure), -99, 999)
        if (bonus === undefined) return undefined
        pairs.push([name, bonus])
      }
    } else return undefined
  }
  return pairs
}

function phrases(value: unknown): string | undefined {
  const items = [value].flat().map(toText)
  if (items.includes(undefined)) return undefined
  // An item with commas of its own is set off by semicolons, as the SRD does.
  return items.reduce((line = '', item = '') => (line ? `${line}${item.includes(',') ? ';' : ','} ${item}` : item), '')
}

function speedModes({walk = 0, hover, ...others}: Record<string, unknown>): string | undefined {
  const modes = Object.entries(others).map(([mode, distance]) => {
    const typedText = toText(distance)
    return typedText && `${mode} ${typedText}${mode === 'fly' && hover ? ' (hover)' : ''}`
  })
  return phrases([walk, ...modes])
}
