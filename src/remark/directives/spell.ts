import {toString as textOf} from 'mdast-util-to-string'
import {ProblemError} from '../../diagnostics/problem.js'
import {spellShape, toSpell} from '../../formats/keys/spell.js'
import {flag, integer, text} from '../../input/values.js'
import type {Spell} from '../../model/spell.js'
import {readSpellText} from '../../wording/spell/entry.js'
import {readCastingTime, readSpellRange, writeSpellHeader} from '../../wording/spell/header.js'
import {type DirectiveCall, directive, register} from '../directive.js'
import {details, entry} from './entries.js'

const {level: _, ...figureOptions} = spellShape

const options = {
  level: integer(0, 9).optional().describe('0 for a cantrip.'),
  school: text.optional().describe('Its school of magic.'),
  ritual: flag.optional().describe('Marks it as a ritual.'),
  time: text.optional().describe('Its casting time.'),
  range: text.optional().describe('Its range.'),
  components: text.optional().describe('Its components.'),
  duration: text.optional().describe('Its duration.'),
  classes: text.optional().describe('Who can learn it.'),
  ...figureOptions
}

export const spell = directive({
  name: 'spell',
  form: 'block',
  summary:
    'A spell entry. The book’s casters can use it, and with an area it is an effect too. Its figures are read from its text, and the options from `shape` on take their place.',
  example:
    ':::spell[Scorcher]{level=2 school=evocation time="1 action" range="Self (30-foot line)" components="V, S" duration=Instantaneous}\nA line of flame roars from your hand. Each creature in it must make a Dexterity saving throw, taking 3d8 fire damage on a failed save, or half as much damage on a successful one.\n:::',
  options,
  define(call, library) {
    if (!call.label) return
    // The text is taken now, before the directives inside it are expanded.
    const prose = call.children.map((child) => textOf(child)).join(' ')
    register(library.spells, call, call.label, () => spellOf(call, prose))
  },
  expand(call, library) {
    // A fault in typed figures is reported at once. Text is read only when something asks for the spell.
    if (call.label && Object.keys(figureOptions).some((key) => key in call.options)) library.spells.tryOf(call)
    const {kind, facts} = writeSpellHeader(call.options, library.edition)
    return [entry('mb-spell', call.label, kind, [...details(facts), ...call.children])]
  }
})

function spellOf({label, options: fields}: DirectiveCall<typeof options>, prose: string): Spell {
  const {time = '', range = '', classes, shape, radius, length, side} = fields
  if (!shape && (radius ?? length ?? side) !== undefined) {
    throw new ProblemError('invalid-value', `The area of \`${label}\` needs a \`shape\`, such as \`shape=sphere\`.`)
  }
  const casting = {
    time: readCastingTime(time),
    range: readSpellRange(range),
    classes: classes?.toLowerCase().split(/\s*,\s*(?:and )?| and /)
  }
  const typed = toSpell(label, fields, casting)
  const read = readSpellText(prose, range)
  const given = Object.entries(typed).filter(([, value]) => value !== undefined && (value as unknown[]).length !== 0)
  const spell: Spell = {...typed, ...read, ...Object.fromEntries(given)}
  // A cap on targets means one thing with an area, and another without.
  return spell.area && spell.targets ? {...spell, cap: {targets: spell.targets}, targets: undefined} : spell
}
