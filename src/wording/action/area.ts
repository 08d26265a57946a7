import type {Action} from '../../model/action.js'
import type {Area} from '../../model/effect.js'
import {readCount} from '../../model/numbers.js'

const feet = String.raw`(\d{1,4})[ -]{0,2}(?:foot|feet|ft\.?|['’])`
// `15-foot cone`, `cone 15 feet long`
const conePattern = new RegExp(`${feet}[ -](?:(?:long )?cone|(?<=cone .{0,40})long)`, 'i')
// `60-foot line that is 5 feet wide`, `60-foot-long, 5-foot-wide Line`
const lengthPattern = new RegExp(`${feet}[ -](?:long|line)`, 'i')
const widthPattern = new RegExp(`${feet}[ -]wide`, 'i')
// `5 by 30 ft. line`
const byPattern = new RegExp(String.raw`(\d{1,4})[ -](?:by|x|×)[ -]${feet}[ -]line`, 'i')
// `20-foot radius`, `30-foot Emanation`, `10-foot cube`, but not a `1-foot cube` of iron, which catches nobody
const sizeWord = '(radius|diameter|emanation|sphere|circle|cube|square|cloud|burst)'
const sizePattern = new RegExp(String.raw`\b(?![1-4]\D)${feet}[ -]${sizeWord}`, 'i')
// `a radius of 10 feet`
const radiusPattern = new RegExp(String.raw`\bradius of ${feet}`, 'i')
// `moves up to 30 feet in a straight line and can move through the space of any creature`
const tramplePattern = new RegExp(String.raw`\bup to ${feet} in a straight line[^.]{0,40} through\b`, 'i')
// `The ground within 20 feet of it boils. Each creature in that area`
const namedAreaPattern = new RegExp(String.raw`\bwithin ${feet}.{0,250}\bEach [^.]{0,40}\bin th(?:e|at) area\b`)
// `Each creature of the dragon's choice that is`, `Any creature that starts its turn`, but not `each of which can strike`
const everyone = String.raw`(?:each|every|all)\b(?! of which)(?:(?!, which)[^.]){0,60}?|any [^.]{0,50}(?:starts|begins|ends) its turn `
// `Creatures within`, `enemies within`, but not `Any creature within 5 feet that hits it`
const anyone = String.raw`(?<=^|\. )(?:(?:living |hostile )?creatures|any creature) (?![^.]{0,60}\b(?:hits?|touch|strikes?))|(?<=^|[.,] )enemies `
const aroundPattern = new RegExp(
  String.raw`\b(?:${everyone}|${anyone})\bwithin ${feet}( of (?:that|the|a) point)?`,
  'i'
)
// `a point it can see within 120 feet`, `up to three creatures within 30 feet`
const rangePattern = new RegExp(String.raw`\b(?:one|a point|up to \w+|targets an?)\b[^.]{0,80}?\bwithin ${feet}`, 'i')
const targetsPattern = /\b(?:up to|chooses|targets) (\w{1,5}) (?:\w+ )?(?:creatures|targets)\b/i
const afterDamage = /\(\d+d\d[^.]*\. /

export function readArea(text: string): Area | undefined {
  const cone = conePattern.exec(text)
  if (cone) return {shape: 'cone', length: Number(cone[1])}
  const sides = byPattern.exec(text)?.slice(1).map(Number)
  if (sides) return {shape: 'line', length: Math.max(...sides), width: Math.min(...sides)}
  const length = lengthPattern.exec(text)
  if (length && (/\bline\b/i.test(text) || widthPattern.test(text))) {
    return {shape: 'line', length: Number(length[1]), width: Number(widthPattern.exec(text)?.[1] ?? 5)}
  }
  const [, size, word] = sizePattern.exec(text) ?? []
  if (word) return sizedArea(word.toLowerCase(), Number(size), text)
  const [, radius, point] = aroundPattern.exec(text) ?? []
  return radius ? {shape: point ? 'sphere' : 'emanation', radius: Number(radius)} : impliedArea(text)
}

function impliedArea(text: string): Area | undefined {
  const radius = radiusPattern.exec(text)?.[1]
  if (radius) return {shape: 'sphere', radius: Number(radius)}
  const run = tramplePattern.exec(text)?.[1]
  if (run) return {shape: 'line', length: Number(run), width: 5}
  if (/\b(?:each|every|all) (?:\w+ )?creatures? adjacent to\b/i.test(text)) return {shape: 'emanation', radius: 5}
  const reach = namedAreaPattern.exec(text)?.[1]
  return reach ? {shape: 'emanation', radius: Number(reach)} : undefined
}

function sizedArea(word: string, size: number, text: string): Area {
  if (word === 'cube' || word === 'square') return {shape: word, side: size}
  if (word === 'emanation' || word === 'circle') return {shape: word, radius: size}
  const radius = word === 'diameter' ? Math.round(size / 2) : size
  return {shape: /\bcylinder\b/i.test(text) ? 'cylinder' : 'sphere', radius}
}

export function readTargets(text: string): Pick<Action, 'range' | 'targets'> {
  const range = rangePattern.exec(text)?.[1]
  // Those that a later sentence names, as when a bolt leaps on, do not take the first damage.
  const opening = text.split(afterDamage, 1)[0] ?? ''
  return {range: range ? Number(range) : undefined, targets: readCount(targetsPattern.exec(opening)?.[1] ?? '')}
}

/** `reach 5 ft., up to two creatures in its space. Hit:` */
export function readAttackTargets(text: string): number | undefined {
  return readCount(/, (?:up to )?(two|three|four) (?:\w+ )?(?:creatures|targets)\b[^:]{0,80}Hit:/.exec(text)?.[1] ?? '')
}
