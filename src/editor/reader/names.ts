import type {Book} from '../../book/book.js'
import {nameKey} from '../../diagnostics/name-key.js'
import type {NameKind} from '../../input/names.js'
import {formatChallenge} from '../../model/challenge.js'
import type {Creature} from '../../model/creature.js'
import type {Effect} from '../../model/effect.js'
import {effectTitle} from '../../rules/area/shapes.js'
import {themeNames} from '../../settings/theme-names.js'
import type {Name} from '../help/vocabulary.js'

/** Pictures are files, which the page knows for itself. */
export type BookNameKind = Exclude<NameKind, 'picture'>

const finders: Record<BookNameKind, (book: Book) => Name[]> = {
  creature: ({library}) => [
    ...[...library.creatures.names(), ...library.bestiary.names()].map(own),
    ...library.catalogues.all('creatures').map(describeCreature)
  ],
  effect: ({library}) => [
    ...library.effects.names().map(own),
    ...library.catalogues.all('effects').map(describeEffect)
  ],
  unit: ({library}) => library.units.names().map(own),
  force: (book) => [...finders.unit(book), ...finders.creature(book)],
  target: ({targets}) =>
    targets
      .filter(({kind}) => kind === 'heading' || kind === 'stat-block')
      .map(({title, kind}) => ({name: title, detail: kind.replace('-', ' ')})),
  theme: () => themeNames.map((name) => ({name}))
}

/** All that a book can name of one kind, its own first, and each once. */
export function namesIn(book: Book, kind: BookNameKind): Name[] {
  const names = new Map<string, Name>()
  for (const each of finders[kind](book)) {
    if (each.name && !names.has(nameKey(each.name))) names.set(nameKey(each.name), each)
  }
  return [...names.values()]
}

function own(name: string): Name {
  return {name, detail: 'this book'}
}

function describeCreature({name, cr}: Creature): Name {
  return {name: name.toLowerCase(), detail: cr === undefined ? undefined : `CR ${formatChallenge(cr)}`}
}

function describeEffect(effect: Effect): Name {
  const {level, area} = effect
  return {
    name: effectTitle(effect).toLowerCase(),
    detail: level === undefined ? area.shape : `level ${level} ${area.shape}`
  }
}
