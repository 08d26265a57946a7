import {capitalize, uncapitalize} from '../../diagnostics/words.js'
import type {Ability} from '../../model/creature.js'
import {isOwnSave} from '../action/outcome.js'
import {abilityNames, findAbility} from '../vocabulary.js'

/** A saving-throw effect in the parts that 2024 labels. The outcomes are whole sentences. */
export interface SavingThrow {
  ability: Ability
  dc: number
  /** Empty where the sentence before says who saves. */
  targets: string
  failure: string
  success?: string
}

interface Subject {
  before: string[]
  targets: string
}

type Outcomes = Pick<SavingThrow, 'failure' | 'success'>

// `Each creature in that area must make a DC 21 Dexterity saving throw`, and what follows it in its sentence
const saveSentence =
  /^(?<who>.{2,300}?),? must (?:then )?(?:make|succeed on|make on) an? DC (?<dc>\d{1,2}) (?<ability>[A-Z][a-z]{5,11}) saving throw(?<against> against (?:this magic|[a-z]+(?=[,.]| or )))?(?<rest>.*)$/s
// `Hit: 7 (1d8 + 3) piercing damage, and the target`, `If the target is a creature, it`
const afterClause = /^(?<clause>.*?)(?<joint>, and |, | and |(?<=Hit): )(?<target>it|th(?:e|at) (?:target|creature))$/is
const subjected = 'is subjected to the following effect.'
// `Each creature takes 5 fire damage and must…` has an outcome in it, `Every hour, it must…` a time,
// and a bare `Each creature` leans on what went before.
const moreThanTargets = /\b(?:and|then) (?:it |each |takes? )|\btakes? \d|^Each creature$|(?: and|, it)$/
const plainTargets = /^(?:each|one|any|an?|up to|all|every|th(?:e|at) (?:target|creature)$)\b/i
// `The dragon exhales fire in a 60-foot cone.`
const areaSentence =
  /^(?<action>The .{3,100}?) in (?<area>an? \d{1,4}-foot(?: cone| line that is \d{1,3} feet wide))\.$/
const halfOnSuccess =
  /^,? (?:taking|and takes?) (?<damage>.{1,300}?) on a failed save,? or half as much(?: damage)? on a success(?:ful (?:one|save))?\.$/
const onFailure = /^On a fail(?:ed save|ure), /
const onSuccess = /^On a success(?:ful sav(?:e|ing throw))?, /
// `Failure or Success: On a failed save, it is also stunned.` would contradict itself.
const failureAfterLabel = /Failure or Success: On a fail/
const takesDamage = /^(?:it|the target|(?:a|the) creature|a target) takes (?=\d)/i
const takesHalf = /^(?:it|(?:a|the) (?:creature|target)) takes (?:only )?half (?:as much |the )?damage\.$/i
// What follows "must succeed… or", and so needs its -s once the target is the subject.
const bareVerb =
  /(^|(?:,| and| or|,? and then) )((?:magically |instantly )?)(be|have|take|become|fall|drop|lose|die|suffer|gain|begin|contract)\b/g
const irregularVerbs: Record<string, string> = {be: 'is', have: 'has'}
// What a unit adds at the end, which is no outcome of the save.
const unitPostscript = /^(?:If the unit has half its hit points|The unit can aim this|It shares its uses)\b/
// A stop after `ft` ends no sentence that goes on in lower case.
const sentenceGap = /(?<=[.!?]) (?=[A-Z])/

/** `Dexterity Saving Throw: DC 21, each creature in a 60-foot Cone. Failure: … Success: Half damage.` */
export function writeSavingThrow({ability, dc, targets, failure, success}: SavingThrow): string {
  const sentences = [`${abilityNames[ability]} Saving Throw: DC ${dc}${targets ? `, ${targets}` : ''}.`]
  sentences.push(failure.startsWith('First Failure:') ? failure : `Failure: ${failure}`)
  if (success) sentences.push(`Success: ${success}`)
  return sentences.join(' ')
}

/** Labels a paragraph's saving throw. One that is worded in a way not known here stays prose, which 2024 has too. */
export function saveIn2024(paragraph: string): string {
  if (paragraph.split(/\bDC \d+ \w+ saving throw/).length !== 2) return paragraph
  if (isOwnSave(paragraph.slice(0, paragraph.search(/\bDC \d/)).slice(-200))) return paragraph
  const sentences = paragraph.split(sentenceGap)
  const end = sentences.findIndex((sentence, place) => place > 0 && unitPostscript.test(sentence))
  const postscript = end < 0 ? [] : sentences.splice(end)
  const place = sentences.findIndex((sentence) => saveSentence.test(sentence))
  const {
    who = '',
    dc,
    ability: word = '',
    against = '',
    rest = ''
  } = saveSentence.exec(sentences[place] ?? '')?.groups ?? {}
  const ability = findAbility(word)
  const later = sentences.slice(place + 1)
  const subject = readSubject(sentences.slice(0, place), who)
  const outcomes = rest === '.' ? laterOutcomes(later) : ownOutcomes(rest, later)
  if (!ability || !subject || !outcomes || failureAfterLabel.test(outcomes.success ?? '')) return paragraph
  const targets = against ? `${subject.targets || 'the target'} (${against.trim()})` : subject.targets
  return [...subject.before, writeSavingThrow({ability, dc: Number(dc), targets, ...outcomes}), ...postscript].join(' ')
}

/** Who saves, and the sentences that are left before the label. */
function readSubject(before: string[], who: string): Subject | undefined {
  const {clause, joint, target} = afterClause.exec(who)?.groups ?? {}
  if (clause === 'Hit') return {before: [...before, `Hit: The target ${subjected}`], targets: ''}
  if (clause?.startsWith('Hit:') && joint !== ', ') return {before: [...before, `${clause}.`], targets: 'the target'}
  if (clause?.startsWith('If ') && joint === ', ') {
    // In "If it starts its turn so, it must…" the creature itself saves, and is nobody's target.
    if (!/\b(?:target|creature)\b/.test(who)) return undefined
    return {before: [...before, `${clause}, ${target} ${subjected}`], targets: ''}
  }
  if (!plainTargets.test(who) || moreThanTargets.test(who)) return undefined

  const targets = uncapitalize(who)
  const {action, area} = areaSentence.exec(before.at(-1) ?? '')?.groups ?? {}
  const named = targets.replace(/(?<= in )th(?:at|e) (?:area|line|cone)\b/, area ?? '$&')
  return named === targets ? {before, targets} : {before: [...before.slice(0, -1), `${action}.`], targets: named}
}

/** `, taking… or half as much…` and ` or be poisoned` give the outcomes in the sentence of the save. */
function ownOutcomes(rest: string, later: string[]): Outcomes | undefined {
  const damage = halfOnSuccess.exec(rest)?.groups?.damage
  if (damage) return {failure: `${damage}.`, success: ['Half damage.', ...eitherWay(later)].join(' ')}

  const fate = /^,? or (.+)$/s.exec(rest)?.[1] ?? ''
  if (fate.startsWith('its ')) return splitOutcomes([fate.replace('its', "the target's"), ...later])
  if (fate.search(bareVerb) !== 0) return undefined
  const conjugated = fate.replace(
    bareVerb,
    (_, joint, adverb, verb) => joint + adverb + (irregularVerbs[verb] ?? `${verb}s`)
  )
  return splitOutcomes([`the target ${conjugated}`, ...later])
}

function laterOutcomes([first = '', ...others]: string[]): Outcomes | undefined {
  return onFailure.test(first) ? splitOutcomes([first.replace(onFailure, ''), ...others]) : undefined
}

/** The sentences of a failure run on until one starts a success, or tells what the creature itself does next. */
function splitOutcomes([first = '', ...others]: string[]): Outcomes {
  const end = others.findIndex((sentence) => onSuccess.test(sentence) || /^The [\w -]{2,30} can then\b/.test(sentence))
  const failure = [outcomeSentence(first), ...(end < 0 ? others : others.slice(0, end))]
  const [next = '', ...rest] = end < 0 ? [] : others.slice(end)
  // After "it repeats the saving throw", a success is that of the repeated one.
  const isRepeated = failure.some((sentence) => /\b(?:repeats?|another|again)\b/.test(sentence))
  if (!next) return {failure: failure.join(' ')}
  if (!onSuccess.test(next)) return {failure: [...failure, ...eitherWay([next, ...rest])].join(' ')}
  if (isRepeated) return {failure: [...failure, next, ...rest].join(' ')}
  const success = next.replace(onSuccess, '')
  const sentence = takesHalf.test(success) ? 'Half damage.' : capitalize(success)
  return {failure: failure.join(' '), success: [sentence, ...eitherWay(rest)].join(' ')}
}

/** `the target takes 7 (2d6) fire damage and is blinded` becomes `7 (2d6) fire damage, and the target is blinded`. */
function outcomeSentence(clause: string): string {
  const short = clause.replace(takesDamage, '')
  if (
    short === clause ||
    /\bdamage (?:at|for|each|per|when|if|on)\b|damage,? and (?!is |becomes |falls |has |\d)/.test(short)
  ) {
    return capitalize(clause)
  }
  return short.replace(/(?<= damage),? and (?=[a-z])/, ', and the target ')
}

function eitherWay(sentences: string[]): string[] {
  return sentences.length > 0 ? ['Failure or Success:', ...sentences] : []
}
