import type * as z from 'zod'
import {ratingOf} from '../../battle/rating/rating.js'
import {atLine} from '../../catalogue/definitions.js'
import type {Library} from '../../catalogue/library.js'
import type {Report} from '../../diagnostics/diagnostic.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {ownName, toCreature} from '../../formats/bestiary.js'
import {creatureShape, field, toChanges} from '../../formats/keys/creature.js'
import {challengeOrMeasured} from '../../formats/keys/creature-values.js'
import {creatureName} from '../../input/names.js'
import {choice, flag} from '../../input/values.js'
import {type Creature, type CreatureChanges, emptyCreature} from '../../model/creature.js'
import {editionNames} from '../../model/edition.js'
import {applyChanges} from '../../rules/changes.js'
import {editionOf} from '../../settings/schema.js'
import {checkCreature} from '../../wording/block/arithmetic.js'
import {type DirectiveCall, directive, register} from '../directive.js'
import {classes} from '../nodes.js'
import {nameOption} from '../read-call.js'
import {statBlockNode} from '../stat-block.js'
import {placementClasses, placementOptions} from './placement.js'

/** Creature keys, where the rating may be left to be measured. */
export const ratedShape = {
  ...creatureShape,
  cr: field(challengeOrMeasured, 'The challenge rating: `1/4`, `6`, or `measured` to work it out from the stat block.')
}

type RatedFields = z.output<z.ZodObject<typeof ratedShape>>

export const creature = directive({
  name: 'creature',
  form: 'data',
  summary: 'An ordinary stat block, from creature keys or pasted text. It can then be a `base`.',
  example: ':::creature[Ford Warden]{base=guard}\nac: 17\nac_class: splint\n:::',
  options: {
    ...nameOption,
    base: creatureName.optional().describe('A creature to start from.'),
    hidden: flag.optional().describe('Defines it without printing it.'),
    stat_blocks: choice(editionNames).optional().describe('Its wording and layout, in place of the book’s.'),
    ...placementOptions,
    ...ratedShape
  },
  define(call, library) {
    const name = call.label || call.pasted?.name || ownName(call.definition)
    register(library.creatures, call, name, () => {
      if (call.definition) return toCreature(call.definition, library, call.report)
      const start = startingCreature(call, call.options.base, library)
      const made = {...withFields(start, call.options, call.report, library), name: name || start.name}
      if (made.name || call.pasted) return made
      throw new ProblemError('name-missing', 'This creature has no name. Write `:::creature[Its Name]`.')
    })
  },
  expand(call, library) {
    const made = library.creatures.of(call)
    if (call.options.hidden) return []
    library.printed.push({creature: made})
    const edition = call.options.stat_blocks ? editionOf(call.options) : library.edition
    const node = statBlockNode(made, edition, classes('mb-creature', placementClasses(call.options)))
    library.playable.push({node, subject: made})
    return [node]
  }
})

/** A creature with an author's keys laid over it. */
export function withFields(start: Creature, fields: RatedFields, report: Report, library: Library): Creature {
  const changed = applyChanges(start, checkedChanges(fields, report))
  if (fields.cr !== 'measured') return changed
  const {measured} = ratingOf(changed, library.findSpell)
  return applyChanges(changed, {cr: measured, xp: fields.xp, proficiencyBonus: changed.proficiencyBonus})
}

/** Typed figures print as they are. Where they disagree with each other, the author is told. */
export function checkedChanges({cr, ...fields}: RatedFields, report: Report): CreatureChanges {
  const changes = toChanges({...fields, cr: cr === 'measured' ? undefined : cr})
  for (const problem of checkCreature(changes)) report(problem)
  return changes
}

/** What a directive's own keys then change: its base, a pasted stat block, or the one laid over the other. */
export function startingCreature(call: DirectiveCall, base: string | undefined, library: Library): Creature {
  if (!base) return call.pasted ?? emptyCreature('')
  const inherited = atLine(call.lineOf('base'), () => library.creature(base))
  return call.pasted ? applyChanges(inherited, call.pasted) : inherited
}
