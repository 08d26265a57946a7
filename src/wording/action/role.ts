import type {Need, Role} from '../../model/action.js'
import type {EntryList} from '../../model/creature.js'
import type {Figures} from '../../model/sheet.js'
import {sentenceEnd} from '../patterns.js'
import {creatureTypes, damageTypes} from '../vocabulary.js'
import {findCall} from './calls.js'

// By what the entry says, and never by its name: publishers and books rename traits. The first that matches decides.
const passiveRoles: [Role, RegExp][] = [
  // `The deva's weapon attacks are magical`
  ['magic weapons', /\battacks (?:are|count as) magical/i],
  // `deals an extra 3 (1d6) fire damage (included in the attack)`
  ['included', /\((?:already )?included\b|\b(?:included|incl\.) (?:in|below|above)\b|\balready (?:added|factored)\b/i],
  // `If the dragon fails a saving throw, it can choose to succeed instead`
  ['legendary resistance', /\bfails a sav[^.]{0,60}\bsucceed|\bsucceed [^.]{0,10}failed sav/i],
  // `advantage on an attack roll against a creature if at least one of the wolf's allies is within 5 feet`
  [
    'pack tactics',
    /(?<!dis)advantage on [^.]{0,30}attack(?:s| rolls?) (?:against|vs\.?) [^.]{0,80}\b(?:all(?:y|ies)|friendly)\b/i
  ],
  // `The troll regains 10 hit points at the start of its turn`
  [
    'regeneration',
    /(?:\bregains|\bheals|^Gains) \d[^.]{0,60} at (?:the )?(?:start|beginning|end) of|\bthe start of [^.]{0,60}\bregains \d/i
  ],
  // `On a success, the zombie drops to 1 hit point instead`
  ['last stand', /\b(?:drops|reduced) to 1 (?:hit point|hp)/i],
  // `Attack rolls against the mephit are made with Disadvantage`
  ['elusive', /\battack(?:s| rolls) (?:made )?against (?:it|the)\b[^.,]{0,60} (?:have|are made with) disadvantage/i],
  // `Creatures have disadvantage on attack rolls against it`
  ['elusive', /disadvantage on attack rolls against (?:it|the)\b/i],
  // `The stalker is invisible.`, `Is invisible.`
  ['invisible', /^(?:(?:The [\w -]{1,30}|It) )?(?:is invisible|has the Invisible condition)\./i],
  // `While in darkness, the lurker is invisible`
  ['elusive', /^(?:[^.,]{1,50}, )?The [\w -]{1,30} (?:is invisible|has the Invisible condition)(?:\.| in )/i],
  // `The goblin can take the Disengage or Hide action`
  ['elusive', /\bDisengage,? (?:or Hide|Hide,? or)\b/i],
  // `The shark has advantage on melee attack rolls against any creature that…`
  ['advantage', /\b(?:has|gains?) advantage on (?:all )?(?:melee )?(?:weapon )?attack rolls/i],
  // `The captain adds 2 to its AC against one melee attack`
  ['parry', /\b(?:adds? \d|gains? a \+\d bonus) to (?:\w+ )?AC\b/i],
  // `It raises its AC by 3`, `increasing the giant's AC by 4`
  ['parry', /\b(?:rais|increas)(?:es?|ing) (?:the )?[\w'’]+ AC by \d/i],
  // `When a foe attacks the guard, the guard imposes disadvantage on that attack`, `it halves the damage`
  ['parry', /^When\b.{0,150}\battack.{0,150}\b(?:disadvantage on (?:that|the) attack|halves? the (?:attack's )?damage)/]
]

// `The imp magically turns invisible until it attacks`
const vanishes = /^(?:As a bonus action, )?[^.,]{0,60}\b(?:turns?|becomes?) invisible/i
// `the target takes an extra 7 (2d6) damage`, `adds 3d10 to the damage`
const addsDamage = /\b(?:extra|additional) \(?\d|\dd\d+\)? (?:extra|additional)\b|\dd\d+\)? to [^.]{0,20}damage/i
// `the lurker takes an extra 3 (1d6) damage from any attack`
const suffersMore = /\bthe (?!target|creature|attacker|victim)[\w-]+ takes (?:an )?(?:extra|additional)\b/i
// `When a friendly undead within 30 feet hits`
const byAlly = /^When(?:ever)? (?:an ally|an? (?:friendly|allied) )/i
// `When the mephit dies, it explodes`, `If it dies`, but not `When a creature dies`
const onDeath =
  /(?:\bwhen|^If) (?!an? (?:\w+ )?(?:creature|target|humanoid|ally)|the target)[\w'’ -]{1,40} (?:dies|is (?:killed|slain|destroyed|reduced to 0)|drops to 0)/i
// `Upon its death`, `When reduced to 0 hit points`
const onDeathTersely = /^(?:Upon (?:its )?death|When (?:reduced to 0|killed|slain|destroyed))\b/
// `The wisp then dies`, `destroying itself`, but not `The target then dies`
const endsItsUser =
  /(?:^|\. )The (?!target|creature|victim)[\w' -]{1,30} (?:then dies|is then destroyed)|\b(?:destroy|kill)(?:s|ing) itself\b/
// `A creature that touches the azer or hits it with a melee attack`, `Creatures who strike it`
const onBeingHit = /\b(?:that|who) (?:touch(?:es)?|hits?|strikes?|deals damage)\b|\bor hits (?:it|him|her)\b/i
// `When a creature hits the azer with a melee attack`
const onFoesHit =
  /(?:^|\. )(?:When(?:ever)?|If|Each time) a creature [^.,]{0,40}\b(?:hits|touches|strikes) (?:it|the)\b/
// `When the golem takes damage, each creature within 5 feet`
const onBeingHurt =
  /(?:^|\. )When(?:ever)? [^.,]{1,40} (?:takes|is hit)\b[^.]{0,150}\b(?:each creature|the attacker)\b/i
// `Any creature that starts its turn within 5 feet`, but not `if it ends its turn inside an object`
const onFoesTurn =
  /\b(?:starts|ends|begins) (?:its |their )?turn (?:within|in|inside|there|adjacent)\b(?! (?:an? )?(?:solid )?object| (?:direct )?sunlight)/i
// `At the end of each of the azer's turns, each creature`, `At the start of its turn, enemies`
const onOwnTurn =
  /(?:^|\. )At (?:the )?(?:start|beginning|end) of [^.]{0,50}\bturns?\b[^.]{0,60}\b(?:each|any|all|enemies)\b/i
// `Any creature`, `each humanoid`, `enemies`
const namesFoes = /\b(?:creatures?|enemies)\b|\b(?:any|each) \w/i
// `If it takes fire damage, smoke surrounds it`
const afterDamage = /(?:^|\. )(?:If|When) [^.,]{1,40} takes \w+ damage, [^.]{0,60}\b(?:cloud|radius|surround)/

// What a target must already suffer stands before the action's own outcome.
const outcomeStart =
  /\b(?:Hit|Failure):|\bmust (?:make|succeed)|\bDC \d+ \w+ sav|(?<= to hit.{0,80})\(\d+d\d|\. (?!Hit:)(?=[A-Z])/
// `(with Advantage if the target is Grappled)`, `that has no creature grappled`, `that isn't charmed`
const noRequirement = /\([^()]{0,100}\)|(?:\bno|\bnot|n['’]t)(?: \w+){1,4}/g
const needs: [Need, RegExp][] = [
  // `one creature that has 0 hit points`, `One creature charmed by the aboleth`
  [
    'helpless',
    /\b(?:has 0 hit points|charmed|sleeping|unconscious|incapacitated (?:creature|target)|(?<!^The )corpse|frightened (?:creature|by))\b/i
  ],
  // `one Medium or smaller creature grappled by it`
  ['hold', /\b(?:grappled|grappling|swallowed|impaled|restrained (?:by|creature|target))\b/i],
  // `one prone creature`
  ['prone', /\bprone (?:creature|target|condition)/i],
  // `While underwater`
  ['water', /\b(?:underwater|in water)\b/i],
  // `Each undead within 30 feet`
  ['occasion', /\beach (?:undead|fiend|construct|plant)\b/i],
  // `When it reduces a creature to 0 hit points`, `When an ally dies`
  ['occasion', /^(?:When|If|After)\b[^.,]{0,100}\b(?:to 0|kills|dies|critical hit)\b/]
]
// `moves at least 20 feet straight toward a target`, `moved 20+ feet`, `dives at least 30 feet`
const charges =
  /\b(?:moves?|moved|dives?|flies|swims|jumps|leaps) (?:at least )?(?<feet>\d{1,3})\+?(?: f(?:ee)?t|['’])/i
// `If the target is within 5 feet of an ally`, `if the attack roll had Advantage`
const helped = /\ball(?:y|ies)\b|\badvantage\b/i
// `When it hits a plant`, `against undead`, `Under a full moon`
const againstOneKind = new RegExp(
  String.raw`\b(?:hits|against|to|target is) (?:an? )?(?:${creatureTypes.join('|')}|object|shapechanger)|\bunder an? |\bsubjected to\b`,
  'i'
)
// `When it hits a prone creature`, `against a creature that it is grappling`, `While bloodied`
const inOneState =
  /\b(?:hits|against) an? (?:(?:prone|frightened|charmed|grappled|restrained|poisoned) |\w+ (?:that )?it is grappling)|^(?:While|When|If) [^.,]{0,50}\b(?:bloodied|than half)\b/
// `When it drops a foe,`, `While it is bloodied,`
const onOccasion =
  /(?:^|\. )(?:if|when(?:ever)?|while|(?:immediately )?after)\b[^.]{0,250}\b(?:makes?|uses?|attacks)\b/i

/** When and how an entry counts in a fight, beyond its own figures. `text` has no emphasis. */
export function readRole(text: string, list: EntryList, figures: Figures): Figures {
  if (list === 'traits' || list === 'reactions' || (list === 'bonusActions' && !figures.attack)) {
    const passive = readPassive(text, list, figures)
    if (passive) return passive
  }
  if (!figures.attack && !figures.save && vanishes.test(text)) return {role: 'elusive'}
  const misplaced = list === 'actions' ? readMisplaced(text, figures) : undefined
  if (misplaced) return misplaced
  if (!figures.attack && !figures.save && !figures.damage && !/\b(?:attack|uses)\b/.test(text)) return {}
  const result: Figures = {}
  const need = readNeed(text)
  if (need) result.needs = need
  if (/can['’]t take this action again until/i.test(text)) result.oncePerRound = true
  return result
}

/** Some books list among the actions what takes no action. What destroys its user also comes once, at its end. */
function readMisplaced(text: string, {attack, save, damage}: Figures): Figures | undefined {
  if (attack || (!save && !damage)) return undefined
  const [opening = ''] = text.split(sentenceEnd)
  if (onDeath.test(opening) || endsItsUser.test(text)) return {role: 'death burst'}
  return /^As a bonus action\b/i.test(opening) ? {role: 'bonus action', needs: readNeed(text)} : undefined
}

function readPassive(text: string, list: EntryList, {save, damage}: Figures): Figures | undefined {
  const role = passiveRoles.find(([, pattern]) => pattern.test(text))?.[0]
  if (role === 'included' || role === 'magic weapons') return {role}
  if (damage && (suffersMore.test(text) || (list === 'traits' && byAlly.test(text)))) return undefined
  if (damage && addsDamage.test(text) && /\b(?:hits?|attacks?)\b/i.test(text)) {
    return {role: 'extra damage', ...readOccasion(text)}
  }
  if (list === 'bonusActions') return role === 'elusive' && !save ? {role} : undefined
  if (role === 'regeneration') return readRegeneration(text)
  if (role === 'advantage' && /\bsurprise|\bfirst (?:round|turn)|\bgrappled/i.test(text)) return undefined
  const isAura = (onFoesTurn.test(text) || onOwnTurn.test(text)) && namesFoes.test(text)
  if (role && !save && !(isAura && damage) && (list === 'traits' || role === 'parry')) return {role}
  if (findCall(fromBonusAction(text), list)) return readExtraAttack(text)
  if (!save && !damage) return undefined
  if (onDeath.test(text) || onDeathTersely.test(text)) return {role: 'death burst'}
  if (isAura) return {role: 'aura', needs: afterDamage.test(text) ? 'occasion' : readNeed(text)}
  const isProvoked = list === 'reactions' || onBeingHurt.test(text) || onFoesHit.test(text)
  if (onBeingHit.test(text) || (isProvoked && (damage || save?.damage.length))) return {role: 'retaliation'}
  return /\bas a bonus action\b/i.test(text) ? {role: 'bonus action', needs: readNeed(text)} : undefined
}

/** An attack that a trait tells of before it names a bonus action is not made with that. */
function fromBonusAction(text: string): string {
  const sentences = text.split(sentenceEnd)
  const place = sentences.findIndex((sentence) => /\ba bonus action\b/i.test(sentence))
  return place < 0 ? '' : sentences.slice(place).join('. ')
}

function readExtraAttack(text: string): Figures {
  if (charges.test(text)) return {role: 'extra attack', ...readOccasion(text)}
  return {role: 'extra attack', needs: onOccasion.test(text) ? 'occasion' : undefined}
}

function readOccasion(text: string): Figures {
  const feet = charges.exec(text)?.groups?.feet
  if (feet) return {needs: 'charge', approach: Number(feet)}
  if (/\bsurprise|\bfirst (?:round|turn)|\bcritical hit/i.test(text)) return {needs: 'surprise'}
  if (againstOneKind.test(text) || inOneState.test(text) || /^As an action\b/.test(text)) return {needs: 'occasion'}
  return helped.test(text) ? {needs: 'ally'} : {}
}

// "If the troll takes acid or fire damage, this trait doesn't function."
function readRegeneration(text: string): Figures {
  const amount = Number(/(?:gains|heals) (\d{1,4})/i.exec(text)?.[1])
  const limit = /\btakes\b[^.]*/i.exec(text)?.[0].toLowerCase() ?? ''
  return {role: 'regeneration', regains: {amount, stoppedBy: damageTypes.filter((type) => limit.includes(type))}}
}

function readNeed(text: string): Need | undefined {
  const opening = (text.split(outcomeStart, 1)[0] ?? '').replace(noRequirement, '')
  return needs.find(([, pattern]) => pattern.test(opening))?.[0]
}
