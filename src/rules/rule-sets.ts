import type {RuleSet} from '../model/unit.js'
import {mob} from './mob/mob.js'
import {platoon} from './platoon/platoon.js'
import type {Rules} from './rule-set.js'

export const ruleSets: Record<RuleSet, Rules> = {mob, platoon}
