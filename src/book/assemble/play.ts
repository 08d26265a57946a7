import {randomUUID} from 'node:crypto'
import type {Library} from '../../catalogue/library.js'
import {playData} from '../../charts/play.js'
import type {Effect} from '../../model/effect.js'
import {attempt} from '../source/reporter.js'

/**
 * Ties stat blocks and tables to the web edition's script. The sanitizer removes any `mb-play` attribute, so a book
 * cannot write one. Ours pass through it under a secret name, which `reveal` then changes in the finished HTML.
 */
export function markPlayable(library: Library) {
  const secret = randomUUID()
  for (const [index, {node}] of library.playable.entries()) {
    Object.assign(node.data?.hProperties ?? {}, {dataPlay: `${secret}${index}`})
  }
  const mark = new RegExp(String.raw` data-play="${secret}(\d+)"`, 'g')
  const shown: Library['playable'] = []
  return {
    reveal: (html: string) =>
      html.replace(mark, (_, index) => {
        const playable = library.playable[index]
        return playable ? ` mb-play="${shown.push(playable) - 1}"` : ''
      }),
    data: () =>
      shown.length > 0 ? playData(withEffects(shown, library), library.saveDc, library.houseRules) : undefined
  }
}

// A tracker offers what its unit's tables list. With no table, it offers the usual effects if the book credits the SRD.
function withEffects(shown: Library['playable'], library: Library) {
  const listed = new Map(shown.map(({unit}) => [unit, new Set<Effect>()]))
  for (const {unit, effects = []} of shown) for (const effect of effects) listed.get(unit)?.add(effect)
  const usual =
    (library.usesSrd &&
      attempt(
        () => {},
        1,
        () => library.selectEffects()
      )) ||
    library.effects.all()
  return shown.map(({unit, effects}) => {
    const own = [...(listed.get(unit) ?? [])]
    return {unit, effects: effects ?? (own.length > 0 ? own : usual)}
  })
}
