import {readFileSync} from 'node:fs'
import {download} from '../book/assets/download.js'
import type {Host} from '../book/host.js'
import {cached} from './cache.js'
import {diskFiles} from './disk-files.js'
import {generatedFile} from './package-file.js'
import {scaleImage} from './scale-image.js'

export interface HostOptions {
  fetchImages?: boolean
  /** False neither reads nor writes the cache of fetched and scaled images. */
  cache?: boolean
}

export function nodeHost({fetchImages, cache}: HostOptions = {}): Host {
  const remember: typeof cached = cache === false ? (_, make) => make() : cached
  return {
    files: diskFiles,
    bundled: (name) => readFileSync(generatedFile(name)),
    scaleImage: (bytes, width) => remember(['scaled', String(width), bytes], () => scaleImage(bytes, width)),
    download: fetchImages ? (address) => remember(['fetched', address], () => download(address)) : undefined
  }
}
