import {joined, toJson} from '../../diagnostics/words.js'
import {asciiSlug, type ExportFile, type Publication, withOwnNames} from '../publication.js'
import {toActor} from './actor.js'
import {escapeText, idOf, inertName, stats} from './documents.js'

export const packPath = 'packs/actors'

/** Each actor as a file that Foundry can import alone, and that a pack can be compiled from. */
export function writeActors(publication: Publication): ExportFile[] {
  const {title, items, notice} = publication
  const files = withOwnNames(items).map((item) => {
    const id = idOf(title, item.creature.name)
    const name = joined([asciiSlug(item.creature.name), id], '-')
    return {name: `actors/${name}.json`, content: toJson(toActor(item, id, publication))}
  })
  return notice ? [...files, {name: 'NOTICE.txt', content: `${notice}\n`}] : files
}

/** Foundry loads a module only from a folder whose name is its id. */
export function moduleId(name: string): string {
  return /^[\w-]+$/.test(name) ? name : asciiSlug(name) || `musterbook-${idOf(name).toLowerCase()}`
}

/** What makes a module of the folder, once its pack is there. */
export function writeManifest({title, authors, notice = ''}: Publication, id: string): ExportFile {
  const label = inertName(title)
  const manifest = {
    id,
    title: label,
    description: `<p>The units and creatures of ${escapeText(title)}.</p>${notice && `<p>${escapeText(notice)}</p>`}`,
    version: '1.0.0',
    authors: authors.map((name) => ({name: inertName(name)})),
    compatibility: {minimum: '13'},
    relationships: {systems: [{id: stats.systemId, type: 'system', compatibility: {minimum: stats.systemVersion}}]},
    packs: [{name: 'actors', label, path: packPath, type: 'Actor', system: stats.systemId}]
  }
  return {name: 'module.json', content: toJson(manifest)}
}
