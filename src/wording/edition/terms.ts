import {capitalize} from '../../diagnostics/words.js'
import {conditionNames, creatureTypes, damageTypes} from '../vocabulary.js'

type Rule = [pattern: RegExp, replacement: string | ((found: string, ...groups: string[]) => string)]

const condition = `(?:${conditionNames.filter((name) => name !== 'exhaustion').join('|')})`
const damageType = `(?:${damageTypes.join('|')})`
const creatureType = `(?:${creatureTypes.join('|')})s?`
const joint = '(?:,? (?:and|or) |, )'
// What else a creature can be: `is restrained and unable to breathe` cannot become `has the Restrained condition and…`
const otherState =
  '[a-z]+(?:ed|less)|un[a-z]+|asleep|blind|deaf|dead|stable|thrown|flung|silent|intangible|adjacent|[a-z]{3,}ing'
const beforeType = "an?|each|one|any|every|other|or|and|than|nor|neither|isn't|small|medium|large|against"
const afterType = 'and|or|nor|that|which|in|is|it|within|with|must|can|creature|type|the'
const shape = '(?:cone|cube|cylinder|emanation|line|sphere)'
const halfHitPoints = 'half (?:of )?its hit points(?: remaining)? or (?:fewer|less)'

/** What 2024 writes with capitals wherever it stands. */
const terms = [
  '(?:dis)?advantage(?! of)',
  '(?:temporary )?hit points?',
  'bonus actions?',
  'reactions?',
  'opportunity attacks?',
  'critical hits?',
  'difficult terrain',
  '(?:bright|dim) light',
  '(?:heavily|lightly) obscured',
  '(?:half|three-quarters|total) cover',
  '(?:short or long|short|long) rest',
  '(?:long|high) jump',
  '(?:resistance|immunity|vulnerability)(?= to\\b| against)',
  'blindsight|darkvision|tremorsense|truesight|exhaustion|bloodied|concentration|holy water',
  '(?:material|somatic|verbal)(?= components?)',
  '(?:(?:burrow|climb|fly|swim) )?(?<!-)speed',
  // `fire damage`, `bludgeoning, piercing, and slashing damage`, `7 (2d6) fire`
  `${damageType}(?=(?:${joint}${damageType}){0,12} damage)|(?<=\\d\\) )${damageType}`,
  // `15-foot cone`, `20-foot-radius sphere`
  `(?<=-(?:foot|radius|wide|high|long|tall) )${shape}s?`,
  // `one humanoid`, but not a creature's own name: `the giant`, `a giant bat`
  `(?<=\\b(?:${beforeType}) |non-)${creatureType}(?=[,.;)]|$| (?:${afterType})\\b)`,
  // `a prone creature`, but not `a poisoned dagger`
  `(?<!\\b(?:an?|its|the) )${condition}(?! to [a-z]{3})|${condition}(?=[,.]| (?:creature|target|condition|ally|enemy|humanoid|or|and))`
]
const term = new RegExp(`\\b(?:${terms.join('|')})\\b`, 'gi')

// `is`, `falls`, but not `can't be`
const stateVerb = String.raw`(?<!\b(?:can['’]t|cannot|to|not|would|can) )\b(isn['’]t|is|are|be|becomes?|falls?)`
// `blinded and deafened`, `knocked prone`
const stateNames = `(?:knocked )?(${condition}(?:${joint}(?:knocked )?${condition}){0,4})`
// `grappled by it`, `prone to anger`
const qualified = ' (?:by|of|to (?!the |its? )[a-z]+|conditions?|in this way)'
// `grappled (escape DC 13) and restrained`
const continued = String.raw`(?: \([^()]{0,30}\))?${joint}(?:${condition}|${otherState})`
const state = new RegExp(String.raw`${stateVerb} (also )?${stateNames}\b(?!(?:${qualified}|${continued})\b)`, 'g')
// `has the Blinded and Deafened conditions`
const namedState = new RegExp(
  String.raw`\b(?:(doesn't have|also has|has|have|and) )the (${condition}(?:${joint}${condition}){0,4}) conditions?\b`,
  'gi'
)

const verbsIn2024: Record<string, string> = {are: 'have', be: 'have', become: 'have', fall: 'have'}
const verbsIn2014: Record<string, string> = {
  "doesn't have": "isn't",
  'also has': 'is also',
  has: 'is',
  have: 'are',
  and: 'and is'
}

const to2024: Rule[] = [
  [new RegExp(`\\b(?:has|is at) ${halfHitPoints}`, 'gi'), 'is Bloodied'],
  [new RegExp(`\\b(a)t ${halfHitPoints}`, 'gi'), (_, first) => (first === 'A' ? 'While Bloodied' : 'while Bloodied')],
  [/\b(burrow|climb|fly|swim)m?ing speed/g, '$1 speed'],
  [/\bwalking speed/g, 'speed'],
  [/\b(an?) (\d{1,4})-foot line that is (\d{1,3}) feet wide/g, '$1 $2-foot-long, $3-foot-wide line'],
  [state, stateIn2024],
  [term, (found) => found.replace(/\b(?!or\b)[a-z]/g, capitalize)]
]

const to2014: Rule[] = [
  [/\ba Bloodied (\w+)/g, 'a $1 with half its hit points or fewer'],
  [/\bis Bloodied/g, 'has half its hit points or fewer'],
  [/(?<=\b(?:was|being|it) )Bloodied/g, 'at half its hit points or fewer'],
  [/\b(Burrow|Climb|Fly|Swim) Speed/g, (_, mode) => `${mode === 'Swim' ? 'swimm' : mode.toLowerCase()}ing speed`],
  [/\b(\d{1,4})-foot-long, (\d{1,3})-foot-wide Line/g, '$1-foot line that is $2 feet wide'],
  [/\bin an? (\d{1,4})-foot Emanation( around)?/g, (_, feet, around) => `within ${feet} feet of${around ? '' : ' it'}`],
  [/\b(\d{1,4})-foot Emanation/g, '$1-foot radius'],
  [/\bD20 Tests/g, 'ability checks, attack rolls, and saving throws'],
  [/\b(\d{1,3})\+ feet/g, 'at least $1 feet'],
  [namedState, stateIn2014],
  [/(?<=, )(?:Burrow|Climb|Fly|Swim)(?= \d)/g, (mode) => mode.toLowerCase()]
]

// Italics name a spell or an item. Code, addresses, tags and attributes are not prose.
const italics = /\*(?![\s*])[^*\n]{1,100}\*|(?<!\w)_[^_\n]{1,100}_/
const markup = /`[^`\n]{1,200}`|\]\([^)\n]{0,500}\)|\bhttps?:\S{1,500}|<[^<>\n]{1,500}>|\{[^{}\n]{1,500}\}/
const notProse = new RegExp(`(${italics.source}|${markup.source})`)

/** `is poisoned until it takes fire damage` becomes `has the Poisoned condition until it takes Fire damage`. */
export function termsIn2024(text: string): string {
  return inProse(text, (prose) => applyRules(prose, to2024))
}

/** The reverse. `names` keep their capitals: a Fire Breath is no fire breath. */
export function termsIn2014(text: string, names: string[]): string {
  const lower = (found: string, at: number, prose: string) => {
    const isName = names.some((name) => name.includes(found) && prose.includes(name))
    if (isName) return found
    return /(?:^|[.:] |\n)$/.test(prose.slice(0, at)) ? capitalize(found.toLowerCase()) : found.toLowerCase()
  }
  return inProse(text, (prose) => applyRules(prose, to2014).replace(term, lower))
}

function stateIn2024(_: string, verb: string, also = '', names = ''): string {
  const has = verb.startsWith('isn') ? "doesn't have" : (verbsIn2024[verb] ?? 'has')
  const listed = names.replaceAll('knocked ', '')
  const areSeveral = / and |,/.test(listed) && !listed.includes(' or ')
  return `${also}${has} the ${listed} ${areSeveral ? 'conditions' : 'condition'}`
}

function stateIn2014(_: string, verb: string, names = ''): string {
  const isKnocked = names === 'Prone' && verb.endsWith('has')
  return `${verbsIn2014[verb.toLowerCase()]} ${isKnocked ? 'knocked prone' : names.toLowerCase()}`
}

function applyRules(text: string, rules: Rule[]): string {
  return rules.reduce((done, [pattern, replacement]) => done.replace(pattern, replacement as string), text)
}

function inProse(text: string, change: (prose: string) => string): string {
  return text
    .split(notProse)
    .map((part, place) => (place % 2 === 0 ? change(part) : part))
    .join('')
}
