import {ProblemError} from '../../diagnostics/problem.js'
import {effectShape, toEffect} from '../../formats/keys/effect.js'
import {directive, register} from '../directive.js'
import {nameOption} from '../read-call.js'

export const effect = directive({
  name: 'effect',
  form: 'data',
  summary: 'Defines a spell or another area effect for tables and charts. It prints nothing.',
  example: '::effect[Scorcher]{shape=line length=30 width=5 damage="3d8 fire" save=dex}',
  options: {...nameOption, ...effectShape},
  define(call, library) {
    register(library.effects, call, call.label, () => {
      if (!call.label) throw new ProblemError('name-missing', 'This effect has no name. Write `::effect[Its Name]{…}`.')
      return toEffect(call.label, call.options)
    })
  },
  expand(call, library) {
    library.effects.of(call)
    return []
  }
})
