import {bestiaryRules} from './bestiary-rules.js'
import {bookRules} from './book-rules.js'
import {dialectRules} from './dialect-rules.js'
import {unitRules} from './unit-rules.js'

/** Every diagnostic, by its stable id. The reference page is generated from this. */
export const diagnosticRules = {...unitRules, ...bestiaryRules, ...bookRules, ...dialectRules}

export type RuleId = keyof typeof diagnosticRules
