import type {Root} from 'hast'
import type {Library} from '../../catalogue/library.js'
import {playData} from '../../charts/play.js'
import type {Effect} from '../../model/effect.js'
import type {ChapterFile} from '../chapter-file.js'
import {tryQuietly} from '../source/reporter.js'
import {eachElement} from '../tree.js'

/**
 * Ties stat blocks and tables to the web edition's script. The sanitizer removes any `mb-play` attribute, so a book
 * cannot write one. Ours pass through it as a secret mark, which `revealPlayable` then changes.
 */
export function markPlayable(library: Library) {
  const secret = crypto.getRandomValues(new Uint32Array(4)).join('-')
  const marked = new Map(library.playable.map((playable, index) => [`${secret}-${index}`, playable]))
  for (const [dataPlay, {node}] of marked) Object.assign(node.data?.hProperties ?? {}, {dataPlay})
  const shown: Library['playable'] = []
  return {
    reveal(mark: string): number | undefined {
      const playable = marked.get(mark)
      return playable && shown.push(playable) - 1
    },
    data: () =>
      shown.length > 0 ? playData(withEffects(shown, library), library.saveDc, library.houseRules) : undefined
  }
}

export function revealPlayable(tree: Root, {book}: ChapterFile): void {
  eachElement(tree, (element) => {
    const place = element.properties.dataPlay ? book.play.reveal(String(element.properties.dataPlay)) : undefined
    if (place !== undefined) element.properties = {...element.properties, dataPlay: undefined, 'mb-play': place}
  })
}

// A tracker offers what its unit's tables list. With no table, it offers the usual effects of an SRD that is credited.
function withEffects(shown: Library['playable'], library: Library) {
  const listed = new Map(shown.map(({unit}) => [unit, new Set<Effect>()]))
  for (const {unit, effects = []} of shown) for (const effect of effects) listed.get(unit)?.add(effect)
  const usual =
    tryQuietly(() => library.selectEffects(undefined, library.catalogues.credited())) ?? library.ownEffects()
  return shown.map(({unit, effects}) => {
    const own = [...(listed.get(unit) ?? [])]
    return {unit, effects: effects ?? (own.length > 0 ? own : usual)}
  })
}
