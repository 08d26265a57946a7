import type {Uses} from '../../model/action.js'
import type {Entry} from '../../model/creature.js'

// `(Recharge 5–6)`, `(Recharges on a 6)`, `(Recharge: 4–6)`
const byRoll = /\brecharges?:? (?:on )?(?:a )?(?<lowest>[1-6])/i
// `(3/Day)`, `(2 per Short Rest)`, `(1/Week)`
const byCount =
  /(?<times>\d{1,2}) ?(?:\/|per) ?(?:hour|day|night|week|month|year|(?:short |long |short or long )?rest)/i
// `(Recharges after a Short or Long Rest)`, `(Recharges: Long Rest)`, `(Recharge Special)`
const byRest = /\brecharges?\b[^)]{0,30}\b(?:after|special|rest|dawn)\b/i
// `Once per day, it howls`, `It can't use this action again until it finishes a long rest`
const onceInProse =
  /^Once (?:per|a) day\b|\bcan(?:['’]t|not) (?:use this|do so) [^.]{0,20}again until [^.]{0,40}\brest\b/i

/** How often an entry can be used. No fight is long enough for a rest, an hour or a week to differ from a day. */
export function readUses({name, desc}: Entry): Uses | undefined {
  const lowest = byRoll.exec(name)?.groups?.lowest
  if (lowest) return {recharge: Number(lowest)}
  const times = byCount.exec(name)?.groups?.times
  if (times) return {perDay: Number(times)}
  return byRest.test(name) || onceInProse.test(desc) ? {perDay: 1} : undefined
}
