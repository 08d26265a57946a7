import * as z from 'zod'
import {createRatedUnit} from '../../battle/rated-unit.js'
import {atLine} from '../../catalogue/definitions.js'
import type {Library} from '../../catalogue/library.js'
import {sharesTable} from '../../charts/shared-table.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {challenge} from '../../formats/keys/creature-values.js'
import {creatureName, effectNames} from '../../input/names.js'
import {choice, integer} from '../../input/values.js'
import {ruleSetNames, type Unit} from '../../model/unit.js'
import {ruleSets} from '../../rules/rule-sets.js'
import {briefBlock, rulesLabel} from '../../wording/unit/brief.js'
import {leaderLabel} from '../../wording/unit/lines.js'
import {damageTableNode} from '../damage-table.js'
import {type DirectiveCall, directive, register} from '../directive.js'
import {classes} from '../nodes.js'
import {nameOption} from '../read-call.js'
import {type LineLink, statBlockNode} from '../stat-block.js'
import {checkedChanges, ratedShape, startingCreature, withFields} from './creature.js'
import {placementClasses, placementOptions} from './placement.js'
import {rulesId} from './rules.js'

const options = {
  ...nameOption,
  base: creatureName.optional().describe('The member: a creature of the book, its bestiaries or the SRD.'),
  rules: choice(ruleSetNames).optional().describe('`mob` (the default) or `platoon`.'),
  count: integer(0, Number.MAX_SAFE_INTEGER)
    .optional()
    .describe('The head count: 10 for a mob and 50 for a platoon unless given.'),
  member: z
    .strictObject({...nameOption, ...ratedShape})
    .optional()
    .describe('One member, whole or as changes to `base`, in creature keys.'),
  mount: creatureName.optional().describe('The creature that each member rides.'),
  leader: creatureName.optional().describe('The creature that leads it. It keeps a stat block of its own.'),
  crew: integer(1, 100_000).optional().describe('How many members work each weapon.'),
  fit: challenge.optional().describe('Scales its hit points and damage until it measures this rating.'),
  multiattack: integer(1, 20)
    .optional()
    .describe('Splits a mob’s damage over this many attacks. Unless given, one for every 20 members, up to four.'),
  area: choice(['save', 'platoon'])
    .optional()
    .describe('`platoon` makes a mob take area damage by the platoon’s rule.'),
  effects: effectNames
    .optional()
    .describe('The rows of its damage table. A creature’s name means its breath and other areas.'),
  table: choice(['none', 'auto'])
    .optional()
    .describe('`none` leaves out the damage table. `auto` prints it even where `rules` has the same figures.'),
  ...placementOptions,
  ...ratedShape
}

export const unit = directive({
  name: 'unit',
  form: 'data',
  summary:
    'A computed stat block, then its damage table. A creature key typed on the unit replaces the computed value.',
  example: '::unit[Town Watch]{base=guard count=20}',
  options,
  define(call, library) {
    const {base, member, rules} = call.options
    const memberName = member?.name ?? call.pasted?.name ?? base ?? ''
    register(library.units, call, call.label || `${memberName} ${rules ?? 'mob'}`, () => makeUnit(call, library))
  },
  expand(call, library) {
    const {options} = call
    const needsEffects = options.table !== 'none' || options.effects
    // A wrong base must not hide a wrong effect, so the unit's own fault is reported first and thrown last.
    library.units.tryOf(call)
    const effects = needsEffects ? atLine(call.lineOf('effects'), () => library.selectEffects(options.effects)) : []
    const made = library.units.of(call)
    library.printed.push({creature: made.block, unit: made})

    const brief = library.printsRules ? briefBlock(made, ruleSets[made.rules].traits(made.houseRules)) : undefined
    const names = classes('mb-unit', `mb-${made.rules}`, brief && 'mb-brief', placementClasses(options))
    const block = statBlockNode(brief ?? made.block, library.edition, names, linksOf(made))
    library.playable.push({node: block, subject: made})
    if (options.effects) library.unitEffects.set(made, effects)
    const isShared = brief && !options.table && !options.effects && sharesTable(made, effects)
    if (options.table === 'none' || effects.length === 0 || isShared) return [block]
    return [block, damageTableNode(made, effects, library, placementClasses(options))]
  }
})

function linksOf({rules, leader}: Unit): LineLink[] {
  const toRules = {label: rulesLabel, words: rules, to: `#${rulesId(rules)}`}
  return leader ? [toRules, {label: leaderLabel, words: leader.name, to: leader.name}] : [toRules]
}

function makeUnit(call: DirectiveCall<typeof options>, library: Library): Unit {
  const {base, member: typedMember, rules, count, crew, multiattack, area, fit, cr} = call.options
  const meant = ruleSetNames.find((name) => name === call.options.type?.toLowerCase())
  if (meant) {
    const message = `\`type\` is a creature type, such as \`humanoid\`. Did you mean \`rules=${meant}\`?`
    throw new ProblemError('invalid-value', message, call.lineOf('type'), {found: 'type', meant: 'rules'})
  }
  if (!base && !typedMember && !call.pasted) {
    throw new ProblemError(
      'member-missing',
      'This unit has no member. Name a creature, as in `{base=guard}`, or describe one in its body, under `member:` or as a pasted stat block.'
    )
  }
  let member = startingCreature(call, base, library)
  if (typedMember) {
    const changed = atLine(call.lineOf('member'), () => withFields(member, typedMember, call.report, library))
    member = {...changed, name: typedMember.name ?? member.name}
  }
  const named = (key: 'mount' | 'leader') => {
    const name = call.options[key]
    return name ? atLine(call.lineOf(key), () => library.creature(name)) : undefined
  }
  const overrides = checkedChanges(call.options, call.report)
  return createRatedUnit(member, {
    name: call.label || undefined,
    rules,
    count,
    mount: named('mount'),
    leader: named('leader'),
    crew,
    multiattack,
    area,
    fit,
    challenge: cr === 'measured' ? 'measured' : library.settings.challenge,
    findSpell: library.findSpell,
    overrides,
    houseRules: library.houseRules
  })
}
