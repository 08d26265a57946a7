import type {Action} from '../../model/action.js'
import type {Area} from '../../model/effect.js'
import {readCount} from '../../model/numbers.js'

const feet = String.raw`(\d{1,4})[ -]{0,2}(?:foot|feet|ft\.?)`
// `15-foot cone`
const conePattern = new RegExp(`${feet}[ -](?:long )?cone`, 'i')
// `60-foot line that is 5 feet wide`, `60-foot-long, 5-foot-wide Line`
const lengthPattern = new RegExp(`${feet}[ -](?:long|line)`, 'i')
const widthPattern = new RegExp(`${feet}[ -]wide`, 'i')
// `5 by 30 ft. line`
const byPattern = new RegExp(String.raw`(\d{1,4})[ -](?:by|x|×)[ -]${feet}[ -]line`, 'i')
// `20-foot radius`, `30-foot Emanation`, `10-foot cube`
const sizePattern = new RegExp(`${feet}[ -](radius|emanation|cube)`, 'i')
// `Each creature of the dragon's choice that is within 120 feet`
const aroundPattern = new RegExp(String.raw`\b(?:each|every|all)\b[^.]{0,60}?\bwithin ${feet}`, 'i')
// `a point it can see within 120 feet`, `up to three creatures within 30 feet`
const rangePattern = new RegExp(String.raw`\b(?:one|a point|up to \w+|targets an?)\b[^.]{0,80}?\bwithin ${feet}`, 'i')
const targetsPattern = /\bup to (\w{1,5}) (?:\w+ )?(?:creatures|targets)\b/i

export function readArea(text: string): Area | undefined {
  const cone = conePattern.exec(text)
  if (cone) return {shape: 'cone', length: Number(cone[1])}
  const sides = byPattern.exec(text)?.slice(1).map(Number)
  if (sides) return {shape: 'line', length: Math.max(...sides), width: Math.min(...sides)}
  const length = lengthPattern.exec(text)
  if (length && /\bline\b/i.test(text)) {
    return {shape: 'line', length: Number(length[1]), width: Number(widthPattern.exec(text)?.[1] ?? 5)}
  }
  const [, size, word] = sizePattern.exec(text) ?? []
  if (word && /cube/i.test(word)) return {shape: 'cube', side: Number(size)}
  if (word) return {shape: /radius/i.test(word) ? 'sphere' : 'emanation', radius: Number(size)}
  const around = aroundPattern.exec(text)
  return around ? {shape: 'emanation', radius: Number(around[1])} : undefined
}

export function readTargets(text: string): Pick<Action, 'range' | 'targets'> {
  const range = rangePattern.exec(text)?.[1]
  return {range: range ? Number(range) : undefined, targets: readCount(targetsPattern.exec(text)?.[1] ?? '')}
}
