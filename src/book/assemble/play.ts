import type {Root} from 'hast'
import type {Library} from '../../catalogue/library.js'
import type {FindSpell} from '../../model/spell.js'
import type {PlayData} from '../../tracker/data.js'
import {playData, type Shown} from '../../tracker/pack.js'
import type {ChapterFile} from '../chapter-file.js'
import {tryQuietly} from '../source/reporter.js'
import {eachElement} from '../tree.js'

/**
 * Ties stat blocks, tables and battles to the web edition's script. The sanitizer removes any `mb-play` attribute, so a
 * book cannot write one. Ours pass through it as a secret mark, which `revealPlayable` then changes.
 */
export function markPlayable(library: Library) {
  const secret = crypto.getRandomValues(new Uint32Array(4)).join('-')
  const marked = new Map([...library.playable, ...library.battles].map((each, index) => [`${secret}-${index}`, each]))
  for (const [dataPlay, {node}] of marked) Object.assign(node.data?.hProperties ?? {}, {dataPlay})
  const shown: Shown[] = []
  let data: PlayData | undefined
  return {
    reveal(mark: string): number | undefined {
      const playable = marked.get(mark)
      return playable && shown.push(playable) - 1
    },
    /** It is worked out only when a web edition asks for it. */
    data(book: string): PlayData | undefined {
      if (shown.length > 0) data ??= dataFor(shown, book, library)
      return data
    }
  }
}

export function revealPlayable(tree: Root, {book}: ChapterFile): void {
  eachElement(tree, (element) => {
    const place = element.properties.dataPlay ? book.play.reveal(String(element.properties.dataPlay)) : undefined
    if (place !== undefined) element.properties = {...element.properties, dataPlay: undefined, 'mb-play': place}
  })
}

// The board draws only on an SRD that the book credits.
function dataFor(shown: Shown[], book: string, library: Library): PlayData {
  const {saveDc, houseRules, edition} = library
  const credited = library.catalogues.credited()
  const usual = tryQuietly(() => library.selectEffects(undefined, credited)) ?? library.ownEffects()
  const effects = [...usual, ...[...library.unitEffects.values()].flat()]
  const isOwn = (name: string) => library.spells.has(name) || library.effects.has(name)
  const findSpell: FindSpell = (name) =>
    tryQuietly(() => (isOwn(name) ? library.findSpell(name) : credited.spell(name)))
  return playData(shown, {book, saveDc, houseRules, effects, edition, findSpell})
}
