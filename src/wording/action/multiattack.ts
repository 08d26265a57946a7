import {type Action, type Routine, strongestHit} from '../../model/action.js'
import type {Creature} from '../../model/creature.js'
import {splitUsage} from '../../model/entries.js'
import {findMatches, withoutEmphasis} from '../patterns.js'
import {type Part, readClause} from './multiattack-clause.js'

// No real Multiattack comes near these, and they keep the reading of a pasted novel quick.
const longestText = 1000
const mostActions = 50
const mostRoutines = 50
// `a use of Spellcasting to cast Scorching Ray`
const namedSpell = /Spellcasting to cast ([A-Z][\w'’/]*(?: (?:of )?[A-Z][\w'’/]*){0,3})/g
// `makes two attacks with its pincers and casts one spell`
const castsAnySpell = /\bcasts? (?:a|one) spell\b/
// `If it has a shortsword drawn,` names an attack without making it.
const openingCondition = /^(?:if|when|while|in(?! place))\b[^,]{1,100}, /i
// `The vine lord makes`, `Old Bones can use`: a creature's own name may have a word of an attack's.
const subject =
  /^(?:(?:[Tt]he|An?) (?:(?! attack )[^,:]){1,50}? (?=(?:can|may|makes|attacks|uses|then|also) )|(?!(?:Two|Three|Four|Five|Six) attacks)(?:[A-Z][\w'’-]* ){1,4}(?=can |makes |uses |attacks (?:once|twice|with)))/
// `It then makes`, `before or after these`, `If both claws hit, it can use`
const addsToTurn = /\b(?:also|then|addition(?:al)?|as well|before or after|hits?)\b/i
const isInstead = /\b(?:alternatively|instead)\b/i
// `In wolf form,`
const inOneForm = /^(?:while )?in [^,]{1,40} form\b/i
// `No creature can be the target of more than one`, `It can't use both on one target`
const onlyForbids = /^(?:(?!\bmakes\b).)*(?:\bcan['’]t|\bcannot|^No)\b/
/** Rarer turns of phrase, and the usual ones that they mean. */
const plainForms: [RegExp, string][] = [
  [/\([A-C]\) |Spellcasting to cast | \(level \d version\)/g, ''],
  [castsAnySpell, 'uses Spellcasting'],
  [/, (?:each|any) of which it can replace with/, '. It can replace any attack with'],
  [/,? and (?:it )?can replace one(?: of them|(?= with))/, '. It can replace one attack'],
  [/[.,] one of (?:these|them|which)(?: attacks)? can be replaced (?:with|by)/i, '. It can replace one attack with'],
  [/, one of which (?:(?:can|may) be|it can replace with)\b/, '. It can replace one attack with'],
  [/\bforgo ([^.]{1,60}?) to (?:make|use)\b/, 'replace $1 with'],
  [/(?<=\b(?:in place of|instead of|replace) )both\b|\ba pair of\b/, 'two'],
  [/\battacks with both\b(?: of)?(?= (?:its )?\w+(?:[.,]|$))/, 'attacks twice with'],
  // `one attack with each of its four arms`
  [/\b(?:one attack|an attack|once) with each of its (two|three|four|five|six|seven|eight)\b/, '$1 attacks with its'],
  // `one bite attack for each of its three heads`
  [
    /\b(?:one|an?) ([\w ]{1,30} attack) (?:for|with) each of its (two|three|four|five|six|seven|eight)\b/,
    '$2 $1s by its'
  ],
  // `makes a melee attack`, which names no attack and so needs its count
  [/\b(makes?) an? (?=(?:melee |ranged )?(?:weapon )?attack\b(?! roll| with (?:its|his|her|their)\b))/, '$1 one '],
  // `replace up to two with`
  [/(?<=\breplace (?:up to )?(?:two|three))(?: of them)?(?= with)/, ' attacks'],
  [/\bsubstitute ([^.]{1,60}) for /, 'use $1 in place of '],
  [/[.,] (?:only|no more than) one of (?:these|them|which)\b|,? but only one\b/i, ', only one of which'],
  [/(?:\. It|,? but(?: it)?) can use ([^.]{1,40}) only once\b/, ', only one of which can be $1'],
  [/(?:\. It|,? but(?: it)?) can(?:['’]t|not) use ([^.]{1,40}) more than once\b/, ', only one of which can be $1'],
  // `The bite attack can be used only once per turn`, `It can make only one bite attack`
  [/\. (?:The|Its) ([^.]{1,40}) can (?:be used only|only be used) once\b/, ', only one of which can be $1'],
  [/(?:\. It|,? but(?: it)?) can (?:make only|only make) one ([^.]{1,40} attack)\b/, ', only one of which can be $1'],
  // `It uses Roar, then makes two claw attacks or one bite attack`, where the roar comes before either
  [/^([^.]{0,50}\buses? [^.,]{1,40}?),? (?:and )?then (?!either)/i, '$1. Then '],
  [/, (?:only|no more than) one with\b/, ', only one of which can be'],
  [/(?<=attacks)\. (?=(?:One|Two) with )/, ': '],
  [/\ba number of ([^.]{1,40} attacks) equal to the number of (\w+)/, 'as many $1 as it has $2'],
  // `stings once and attacks twice with its claws`
  [/\b(?!attacks)(?<verb>[a-z]+s) (?<times>once|twice) and attacks\b/, 'uses $<verb> $<times> and attacks'],
  [/\battacks once with each of\b/, 'makes six attacks, each with a different weapon, of'],
  // The first comma of `two claw attacks, two staff attacks, or one of each`
  [/(?<=attacks), (?=(?:two|three|four) [^,.]{1,30} attacks, or )/, ' or '],
  // `makes a sting attack against two different creatures`
  [
    /\bmakes (?:an?|one) (?<attack>(?:(?! and )[^.]){1,40}) attack against (?:each of |up to ){0,2}(?<count>two|three|four)\b/,
    'makes $<count> $<attack> attacks against'
  ],
  [/,? and (?:its|his|her|their) mount\b[^.]*/, ''],
  // `If it is mounted, its mount can then make one attack`
  [/\. [^.]{0,40}\bmount (?:can|may|makes)\b[^.]*/, ''],
  // `If it is riding a worg, the worg can then make one attack`
  [/\. [^.]{0,30}\b(?:riding|rides|mounted on) (?:an?|its|his|her) (?<steed>[\w ]{1,30}), the \k<steed> [^.]*/, '']
]

/** The ways to take a Multiattack, or any other action that calls for some of these actions. */
export function readRoutines(desc: string, actions: Action[], creature: Creature): Routine[] {
  const prose = withoutEmphasis(desc.slice(0, longestText)).replace(/\s+/g, ' ')
  const spells = findMatches(prose, namedSpell).map((match) => match[1] ?? '')
  if (castsAnySpell.test(prose)) spells.push('Spellcasting')
  const callable = [
    ...actions.slice(0, mostActions),
    ...spells.map((name): Action => ({name, desc: '', list: 'actions'}))
  ]
  const text = inPlainForm(prose, actions)
  const toSlot = (part: Part) => ({...part, choices: part.choices.map(({name}) => name)})
  const isUsed = ({count, choices}: Part) => count > 0 && choices.length > 0
  return readSentences(text, callable, creature).map((parts) => parts.filter(isUsed).map(toSlot))
}

function inPlainForm(prose: string, actions: Action[]): string {
  const breath = actions.find(({name}) => /\bbreath\b/i.test(name))
  const plain = plainForms.reduce((text, [pattern, words]) => text.replace(pattern, words), prose)
  return plain.replace(/\buse the breath\b/, () => `use ${splitUsage(breath?.name ?? '').title}`)
}

function readSentences(text: string, actions: Action[], creature: Creature): Part[][] {
  const read = (clause: string) => readClause(clause, actions, creature)
  let routines: Part[][] = []
  // What every form does first. Each form's own attacks follow these, and not another form's.
  let shared: Part[][] | undefined
  for (const whole of text.split(/(?<!\bft)\. /)) {
    const sentence = whole.replace(openingCondition, '').replace(subject, 'It ')
    if (onlyForbids.test(sentence)) continue
    const swap = /\bmakes\b/.test(sentence) ? undefined : readSwap(sentence)
    if (swap) {
      routines.push(...swappedRoutines(routines, swap, read))
    } else if (routines.length === 0 || !addsToTurn.test(whole) || isInstead.test(whole)) {
      routines.push(...readTurns(sentence, read))
    } else if (inOneForm.test(whole) && /\bthen\b/.test(whole)) {
      shared ??= routines.splice(0)
      routines.push(...followedBy(shared, sentence, read))
    } else {
      routines = followedBy(routines, sentence, read)
    }
    routines = routines.slice(0, mostRoutines)
  }
  return routines
}

type ReadClause = (clause: string) => Part[][]

function readTurns(sentence: string, read: ReadClause): Part[][] {
  const [main = '', limit] = sentence.split(/\bonly one of which\b/i)
  if (!limit) return read(main)
  const limited = read(limit)
    .flat()
    .flatMap(({choices}) => choices)
  return read(main).map((routine) => limitToOne(routine, limited))
}

function followedBy(routines: Part[][], sentence: string, read: ReadClause): Part[][] {
  // "If both claws hit" names no further attack, even where no comma ends it.
  const extras = read(sentence.slice(sentence.search(/\b(?:makes?|uses?|attacks (?:once|twice|with)|Then)\b|$/)))
  if (extras.length === 0) return routines
  return routines.flatMap((routine) => extras.map((extra) => [...routine, ...extra]))
}

/** "Two attacks, only one of which can be a bite" is one attack of any kind, and one that is no bite. */
function limitToOne(routine: Part[], limited: Action[]): Part[] {
  return routine.flatMap(({count, choices}) => [
    {count: 1, choices},
    {count: count - 1, choices: choices.filter((attack) => !limited.includes(attack))}
  ])
}

interface Swap {
  added: string
  removed: string
}

function readSwap(sentence: string): Swap | undefined {
  const opening = /^(?:in place|instead) of (?<removed>[^,]{1,80}?)(?:,| (?=(?:it|he|she|they) can))(?<added>.+)/i.exec(
    sentence
  )?.groups
  if (opening) return {added: opening.added ?? '', removed: opening.removed ?? ''}
  const [added = '', removed] = sentence.split(/ in place of | instead of /i)
  if (removed !== undefined) return {added, removed}
  const [, replaced, replacement] = /\breplace (.{1,80}?) with (.{1,200})/i.exec(sentence) ?? []
  return replaced && replacement ? {added: replacement, removed: replaced} : undefined
}

/** "With a tail attack or a use of Roar" offers two swaps. */
function swappedRoutines(routines: Part[][], swap: Swap, read: ReadClause): Part[][] {
  const offered = read(swap.added).flatMap(([first]) => first ?? [])
  const [[removed] = []] = read(swap.removed)
  return offered.flatMap((added) => routines.map((routine) => swapAttacks(routine, swap, added, removed)))
}

/** The routine with its weakest eligible attacks given up for another. */
function swapAttacks(routine: Part[], swap: Swap, added: Part, removed: Part | undefined): Part[] {
  const isAny = /\b(?:any|each|either|all)\b/i.test(swap.removed)
  // "All three claw attacks" buy one use of a roar, or as many "bite attacks".
  const isPlural = added.count === 1 && /^[^,]*\battacks\b/.test(swap.added) && !/\b(?:uses?|its)\b/.test(swap.added)
  const isOneForOne = isPlural || (isAny && !/\ball\b/i.test(swap.removed))
  let left = isAny ? Number.POSITIVE_INFINITY : (removed?.count ?? 1)
  let given = 0
  const kept = [...routine]
    .sort((a, b) => strongestHit(a.choices) - strongestHit(b.choices))
    .map((slot) => {
      const isEligible = !removed || slot.choices.some((attack) => removed.choices.includes(attack))
      const taken = isEligible ? Math.min(left, slot.count) : 0
      left -= taken
      given += taken
      return {...slot, count: slot.count - taken}
    })
  return given === 0 ? routine : [...kept, {...added, count: isOneForOne ? given : added.count}]
}
