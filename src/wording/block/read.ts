import type {Problem} from '../../diagnostics/problem.js'
import {capitalize} from '../../diagnostics/words.js'
import {cleanText, quote} from '../../input/clean-text.js'
import {splitRow} from '../../markdown/table-row.js'
import {type Ability, abilities, type Creature, emptyCreature} from '../../model/creature.js'
import {average} from '../../model/dice.js'
import {modifier, signed} from '../../model/numbers.js'
import {abilityNames} from '../vocabulary.js'
import {checkCreature} from './arithmetic.js'
import {type Field, fieldsOf, unfoldTables} from './labels.js'
import {type StatLine, toStatLines} from './lines.js'
import {readEntries} from './read-entries.js'
import {readField} from './read-fields.js'
import {sortLines} from './read-header.js'
import {readScores, startsScores} from './read-scores.js'
import {parseTypeLine} from './type-line.js'
import {joinWrappedNames} from './wrapping.js'

/**
 * Reads one stat block from Markdown or plain text, in the 2014 or the 2024 layout. What it cannot understand stays
 * as text. The name is empty where the block has none. It warns of wrong modifiers, hit points and XP, and leaves
 * other averages to `checkAverages`, which sees the same text as part of its chapter.
 */
export function readStatBlock(text: string): {creature: Creature; problems: Problem[]} {
  const parts = sortLines(joinWrappedNames(unfoldTables([...toStatLines(text)])))
  const creature: Creature = {...emptyCreature(parts.name ?? ''), ...parts.type}
  const problems = [...addScores(parts.scores, creature), ...parts.fields.flatMap((field) => addField(field, creature))]
  if (creature.hitDice) creature.hp ??= average(creature.hitDice)
  readEntries(parts.body, creature)
  return {creature, problems: problems.sort((one, other) => (one.line ?? 0) - (other.line ?? 0))}
}

/** Tells a pasted stat block from a YAML body, which may have `AC: 15` and `Hit Points: 9` too. */
export function isStatBlock(text: string): boolean {
  const source = cleanText(text).split('\n')
  if (/^\s*(?:```|~~~) ?ya?ml/i.test(source.find((line) => line.trim()) ?? '')) return false
  const kinds = new Set<Field['kind']>()
  let looksPasted = false
  for (const line of toStatLines(source.slice(0, 200).join('\n'))) {
    const typed = source[line.line - 1] ?? ''
    // What follows a key with no value, or with a block of text, is YAML's.
    if (/^ *(?:- )?(?:[a-z_]{1,40}:|[\w ]{1,40}: [|>][+-]?) *$/.test(typed)) break
    if (line.heading || !line.text) continue
    const isPair = /^\s*[a-z_][\w -]{0,40}:/i.test(typed)
    const fields = fieldsOf(line)
    for (const {kind} of fields) kinds.add(kind)
    looksPasted ||=
      !isPair && (fields.length > 0 || startsScores(line.plain) || parseTypeLine(line.plain) !== undefined)
    if (looksPasted && kinds.size > 1) return true
    if (!looksPasted && /^\s*[a-z_]{1,40}: /.test(typed)) return false
  }
  return looksPasted && kinds.size === 1 && text.includes('**')
}

function addField(field: Field, creature: Creature): Problem[] {
  const {verbatim, extraLines, saves, ...figures} = readField(field)
  for (const [key, value] of Object.entries(figures)) {
    const known = creature[key as keyof Creature]
    // `Immunities` and `Condition Immunities` may both name conditions.
    if (value !== undefined) Object.assign(creature, {[key]: typeof known === 'string' ? `${known}, ${value}` : value})
  }
  Object.assign(creature.saves, saves)
  if (verbatim) creature.verbatim = {...creature.verbatim, ...verbatim}
  if (extraLines) {
    creature.extraLines ??= []
    creature.extraLines.push(...extraLines)
  }
  const isUnread = verbatim && /^(?:ac|hp|challenge)$/.test(field.kind) && Object.keys(figures).length === 0
  if (isUnread && !/^(?:[—–−-]|none|n\/a)/i.test(field.value)) {
    const message = `${quote(`${field.label} ${field.value}`)} has no plain figure. It prints as typed, but a unit cannot be computed from it.`
    return [{rule: 'stat-block-line', message, line: field.line}]
  }
  return checkCreature(figures).map((problem) => ({...problem, line: field.line}))
}

function addScores(lines: StatLine[], creature: Creature): Problem[] {
  if (!lines.some(({plain}) => /[a-z\d]/i.test(plain))) return []
  const printed = readScores(lines)
  if (!printed) {
    const rows = lines.map(({plain}) =>
      splitRow(plain)
        .map((cell) => cell.trim())
        .filter((cell) => !/^:?-{2,}:?$|^:-:$|^$/.test(cell))
        .join(' ')
    )
    creature.extraLines = [{label: 'Ability Scores', text: rows.filter(Boolean).join('; ')}]
    const message = 'Expected six ability scores, from Str to Cha, each a number. These print as a line of text.'
    return [{rule: 'stat-block-line', message, line: lines[0]?.line}]
  }
  const problems: Problem[] = []
  const scores = {} as Record<Ability, number>
  for (const ability of abilities) {
    const {score, modifier: typed = modifier(score), save = typed, line} = printed[ability]
    scores[ability] = score
    if (save !== typed) creature.saves[ability] = save
    if (typed === modifier(score)) continue
    const message = `Unexpected modifier ${signed(typed)} for ${abilityNames[ability]} ${score}, expected ${signed(modifier(score))}, which prints in its place.`
    problems.push({rule: 'wrong-modifier', message, line})
  }
  creature.scores = scores
  const mended = abilities.filter((ability) => printed[ability].isMended)
  if (mended[0]) {
    const read = mended.map((name) => `${capitalize(name)} ${scores[name]} (save ${signed(printed[name].save ?? 0)})`)
    const message = `The ability table has cells that are out of place or have lost a sign. Check what was read: ${read.join(', ')}.`
    problems.push({rule: 'stat-block-line', message, line: printed[mended[0]].line})
  }
  return problems
}
