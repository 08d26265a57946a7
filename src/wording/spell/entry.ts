import {parseDice} from '../../model/dice.js'
import type {Area} from '../../model/effect.js'
import {readCount} from '../../model/numbers.js'
import type {Growth, Spell} from '../../model/spell.js'
import {readArea} from '../action/area.js'
import {readOutcome} from '../action/outcome.js'

export type SpellFigures = Partial<
  Pick<Spell, 'area' | 'attack' | 'rays' | 'save' | 'onSave' | 'growth' | 'unreadDamage'>
> &
  Pick<Spell, 'damage' | 'conditions'>

const growthStart =
  /\b(?:At Higher Levels|Using a Higher-Level Spell Slot|Cantrip Upgrade|Th(?:is|e) spell['’]s damage increases by \d+d\d+ when)/i
// `Each creature in the line`, `Any creature that ends its turn there`
const everyone =
  /\b(?:each|every|all|any) (?:other |[\w-]+ )?(?:creatures?|targets?|enem(?:y|ies)|humanoids?)\b|\bcreatures (?:in|within)\b|\ba creature (?:that )?(?:enters|moves into|starts its turn (?:in|there))/i
// A spell names no DC: `must make a Dexterity saving throw`.
const saveWords =
  /\b(?:makes?|succeeds? on) an? (?=(?:Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma) sav)/i
const attackWords = /\b(?<kind>melee|ranged) spell attack/i
// `You create three rays`, `two glowing darts`
const raysWords = /\b(?<count>two|three|four|five|six) (?:[a-z]+ )?(?:rays|darts|beams|bolts)\b/i
// `the damage increases by 1d6 for each slot level`, `by 1d8 for every two slot levels`
const moreDice = /\bincreases? by (?<dice>\d{1,2}d\d{1,3})(?<slowly> for every two)?/i
const moreOthers = /\bradius increases by (?<feet>\d{1,3}) f|\bone (?:additional|more) (?<noun>[a-z]+)/i
// `a wall up to 60 feet long`
const wallWords = /\bwall\b[^.]{0,40}?(?<feet>\d{1,3})[ -]f(?:ee|oo)t[ -]long/i
// Other damage than the spell's first: `or 3d8 necrotic damage`, `and 5d4 at the end of its next turn`, `equal to`
const notAtOnce = / or \d+d\d|(?:,| and)(?: another)? \d+d\d[^.]{0,40} at the (?:start|end) of|\bdamage equal to (?!\d)/
const halfDamage = /\bhalf (?:as much|that|the \w* ?damage|damage)|\bhalved\b|\bfor half\b/i
const anyDamage = /\dd\d+[^.]{0,30} damage|\bdamage equal to\b/i
// What happens to a target is told in the sentence of the roll, or in the next few.
const outcomeSentences = 3

/** What a spell entry's own words say that it does. `range` is its header's: `Self (30-foot line)`. */
export function readSpellText(prose: string, range = ''): SpellFigures {
  const text = prose.replace(/\s+/g, ' ')
  const end = text.search(growthStart)
  const sentences = (end < 0 ? text : text.slice(0, end)).split(/(?<=\.) (?=[A-Z])/)
  const area = readArea(/\((.*)\)/.exec(range)?.[1] ?? '')
  const figures: SpellFigures = {damage: [], conditions: [], area: proseArea(sentences, area) ?? area}
  const first = sentences.findIndex((each) => saveWords.test(each) || attackWords.test(each))
  const start = first < 0 && figures.area ? sentences.findIndex((each) => everyone.test(each)) : first
  if (start < 0) return figures

  const outcome = attackWords.test(sentences[start] ?? '') ? readHit(sentences, start) : readSave(sentences, start)
  Object.assign(figures, outcome)
  if (figures.damage.length === 0 && anyDamage.test(text)) figures.unreadDamage = true
  return end < 0 ? figures : {...figures, growth: readGrowth(text.slice(end))}
}

function readHit(sentences: string[], start: number): SpellFigures {
  const attack = attackWords.exec(sentences[start] ?? '')?.groups?.kind?.toLowerCase() as Spell['attack']
  const rays = readCount(raysWords.exec(sentences.slice(0, start + 1).join(' '))?.groups?.count ?? '')
  const [hit = ''] = outcomeText(sentences, start).split(saveWords)
  return {attack, rays, damage: readOutcome('', hit, false).damage ?? [], conditions: [], area: undefined}
}

function readSave(sentences: string[], start: number): SpellFigures {
  // A stat block's reader knows a save by its DC, and any DC will do.
  const {save, damage = []} = readOutcome('', outcomeText(sentences, start).replace(saveWords, '$&DC 10 '), false)
  if (!save) return {damage, conditions: []}
  const figures: SpellFigures = {save: save.ability, damage: save.damage, conditions: save.conditions}
  if (save.damage.length > 0 && !halfDamage.test(sentences.slice(start).join(' '))) figures.onSave = 'none'
  return figures
}

function outcomeText(sentences: string[], start: number): string {
  const [text = ''] = sentences
    .slice(start, start + outcomeSentences)
    .join(' ')
    .split(notAtOnce)
  return text
}

/** A size in a spell is as often of light or of an object, so it counts only where every creature in it is caught. */
function proseArea(sentences: string[], inHeader: Area | undefined): Area | undefined {
  const place = sentences.findIndex((each) => everyone.test(each))
  if (place < 0) return undefined
  const candidates = sentences.slice(0, place + 1).filter((each) => !/\b(?:bright|dim) light\b/i.test(each))
  const wall = wallWords.exec(candidates.join(' '))?.groups?.feet
  if (wall) return {shape: 'wall', length: Number(wall)}
  const area = candidates.reverse().map(readArea).find(Boolean)
  // The header gives a line's length, and only the text its width.
  return inHeader && area?.shape !== inHeader.shape ? undefined : area
}

function readGrowth(text: string): Growth | undefined {
  const {dice: typed = '', slowly} = moreDice.exec(text)?.groups ?? {}
  const dice = parseDice(typed)
  if (dice) return {damage: [{dice}], every: slowly ? 2 : undefined}
  const {feet, noun} = moreOthers.exec(text)?.groups ?? {}
  if (feet) return {radius: Number(feet)}
  if (!noun) return undefined
  return /^(?:ray|dart|beam)/i.test(noun) ? {rays: 1} : {targets: 1}
}
