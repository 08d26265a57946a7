import {bareReach, hitLabel, labelledReach} from '../action/attack.js'

// `to hit`, or `Roll: +4`
const bonusPattern = /\bto\shit\b[*_]{0,3}|\bRoll[*_]{0,3}:[*_\s]{1,6}[+−–-]\d{1,2}/i
// `, one prone creature`
const targetPattern =
  /^[.,\s]{0,4}(?<who>(?:one|two|three|an?|up to|each|all|\d)\b[^.]{0,60}?\b(?:target|tgt|creature)s?\b)/i
// ` in its space` or ` within 5 feet`, after the target. The mob's space takes its place.
const targetPlace = /^,? (?:in (?:its|the \w+['’]s) space|within \d{1,3}(?: feet| ft)(?: of (?:it|the unit))?)\b/

/** A swarm attacks what stands inside it. An attack that can also be thrown keeps its targets. */
export function reachIntoSpace(desc: string, isAlsoRanged: boolean): string {
  const end = hitLabel.exec(desc)?.index ?? desc.length
  const head = desc.slice(0, end).replace(bareReach, ', reach 0 ft.')
  if (isAlsoRanged) return head.replace(labelledReach, '$<label>0 ft.') + desc.slice(end)
  const reach = labelledReach.exec(head)
  const anchor = reach ?? bonusPattern.exec(head)
  if (!anchor) return desc
  const anchorEnd = anchor.index + anchor[0].length
  const lead = reach ? head.slice(0, reach.index) + reach.groups?.label : `${head.slice(0, anchorEnd)}, reach `
  const rest = head.slice(anchorEnd)
  const target = targetPattern.exec(rest)
  const who = (target?.groups?.who ?? 'one target').replace(/^one creature$/i, 'one target')
  let tail = rest.slice(target?.[0].length).replace(targetPlace, '')
  if (!target && !/^[,;]\s[a-z]/.test(rest)) tail = `.${rest.replace(/^[.,]/, '')}`
  return `${lead}0 ft., ${who} in the unit's space${tail}${desc.slice(end)}`
}
