import {readFileSync} from 'node:fs'
import {download} from '../book/assets/download.js'
import type {Host} from '../book/host.js'
import {cachedBattle, cachedImage} from './cache.js'
import {diskFiles} from './disk-files.js'
import {generatedFile} from './package-file.js'
import {scaleImage} from './scale-image.js'

export interface HostOptions {
  fetchImages?: boolean
  /** False neither reads nor writes the cache of images and battles. */
  cache?: boolean
}

export function nodeHost({fetchImages, cache}: HostOptions = {}): Host {
  const image: typeof cachedImage = cache === false ? (_, make) => make() : cachedImage
  return {
    files: diskFiles,
    bundled: (name) => readFileSync(generatedFile(name)),
    scaleImage: (bytes, width) => image(['scaled', String(width), bytes], () => scaleImage(bytes, width)),
    download: fetchImages ? (address) => image(['fetched', address], () => download(address)) : undefined,
    remember: cache === false ? undefined : cachedBattle
  }
}
