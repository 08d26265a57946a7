import type {DirectiveNames} from '../../markdown/directive-syntax.js'
import type {Directive} from '../directive.js'
import {art} from './art.js'
import {battle} from './battle.js'
import {handout, note, quote, readAloud} from './boxes.js'
import {cards} from './cards.js'
import {chart} from './chart.js'
import {cover, credits} from './cover.js'
import {creature} from './creature.js'
import {damageTable} from './damage-table.js'
import {effect} from './effect.js'
import {background, feat, item, spellList} from './entries.js'
import {column, footer, page, pin, space, wide} from './flow.js'
import {map} from './map.js'
import {index, reference, term, toc} from './navigation.js'
import {rules} from './rules.js'
import {spell} from './spell.js'
import {table} from './table.js'
import {unit} from './unit.js'

/** In the order of the reference page. */
export const directives: Directive[] = [
  unit,
  rules,
  creature,
  effect,
  damageTable,
  chart,
  table,
  battle,
  cards,
  note,
  readAloud,
  quote,
  handout,
  spell,
  item,
  feat,
  background,
  spellList,
  art,
  map,
  wide,
  pin,
  page,
  column,
  space,
  footer,
  cover,
  credits,
  toc,
  index,
  reference,
  term
]

const namesOf = (form: Directive['form']) => directives.filter((spec) => spec.form === form).map(({name}) => name)

export const directiveNames: DirectiveNames = {data: namesOf('data'), inline: namesOf('inline')}
