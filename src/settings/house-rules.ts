import * as z from 'zod'
import {nameKey} from '../diagnostics/name-key.js'
import {capitalize} from '../diagnostics/words.js'
import {choice, feet, flag, fraction, integer, text} from '../input/values.js'
import {defaultHouseRules, type HouseRules} from '../model/house-rules.js'

const dice = integer(1, 100).optional()

const formation = z.strictObject({
  name: text.optional().describe('Its printed name.'),
  k: fraction.optional().describe('The ground that it takes, as a multiple of the standard formation’s.'),
  ac_bonus: integer(-20, 20).optional(),
  area: choice(['normal', 'resistant', 'vulnerable']).optional().describe('How it takes area damage.'),
  disadvantage: flag.optional().describe('Whether its attack rolls have disadvantage.'),
  remove: flag.optional().describe('Takes this formation out of the game.')
})

export const houseRulesSchema = z.strictObject({
  dice_per_foot: z
    .strictObject({sphere: dice, cone: dice, cube: dice, line: dice})
    .optional()
    .describe('The d6s for each foot of a `sphere` (2), `cone` (1), `cube` (2) or `line` (4).'),
  maximized_from: z
    .strictObject({sphere: feet.optional(), cone: feet.optional(), cube: feet.optional()})
    .optional()
    .describe('The size from which a `sphere` (15), `cone` (35) or `cube` (35) does its maximum.'),
  line_target: integer(1, 100).optional().describe('The d20 result that doubles a line’s damage (20).'),
  formations: z
    .record(z.string(), formation)
    .optional()
    .describe('Changes or adds formations by name, with `k`, `ac_bonus`, `area`, `disadvantage`, `name` or `remove`.'),
  morale_dc: integer(1, 40).optional().describe('The DC of a bloodied platoon’s Wisdom save (10).'),
  morale_loss: fraction
    .refine((share) => share <= 1, 'Expected a share of at most 1, such as `1/10`.')
    .optional()
    .describe('The share of its hit points that a failed save costs (1/10).'),
  mob_cr_step: integer(0, 30).optional().describe('What a mob of ten adds to its member’s CR (2).'),
  mass_resistance: integer(1, 10_000)
    .optional()
    .describe('The creatures or squares that overcome Mass Resistance (10).')
})

type Typed = z.output<typeof houseRulesSchema>

export function toHouseRules(typed: Typed = {}): HouseRules {
  const usual = defaultHouseRules
  return {
    dicePerFoot: {...usual.dicePerFoot, ...typed.dice_per_foot},
    maximizedFrom: {...usual.maximizedFrom, ...typed.maximized_from},
    lineTarget: typed.line_target ?? usual.lineTarget,
    formations: toFormations(typed.formations),
    moraleDc: typed.morale_dc ?? usual.moraleDc,
    moraleLoss: typed.morale_loss ?? usual.moraleLoss,
    mobChallengeStep: typed.mob_cr_step ?? usual.mobChallengeStep,
    massResistance: typed.mass_resistance ?? usual.massResistance
  }
}

function toFormations(typed: Typed['formations'] = {}): HouseRules['formations'] {
  const formations = new Map(defaultHouseRules.formations.map((each) => [nameKey(each.id), each]))
  for (const [key, change] of Object.entries(typed)) {
    const words = key.trim().split(/[\s_-]+/)
    const old = formations.get(nameKey(key))
    formations.set(nameKey(key), {
      id: old?.id ?? words.join('-').toLowerCase(),
      name: change.name ?? old?.name ?? words.map(capitalize).join(' '),
      k: change.k ?? old?.k ?? 1,
      acBonus: change.ac_bonus ?? old?.acBonus ?? 0,
      area: change.area ?? old?.area ?? 'normal',
      disadvantage: change.disadvantage ?? old?.disadvantage ?? false
    })
    // A platoon is sized by its standard formation, so that one stays.
    if (change.remove && nameKey(key) !== 'standard') formations.delete(nameKey(key))
  }
  return [...formations.values()]
}
