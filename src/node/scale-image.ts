import {tallestArt} from '../book/host.js'

/** Scales art down to print resolution. Without sharp, which is optional, art stays as it is. */
export async function scaleImage(bytes: Uint8Array, width: number): Promise<Uint8Array> {
  const sharp = await import('sharp').then(
    (module) => module.default,
    () => undefined
  )
  if (!sharp) return bytes
  const image = sharp(bytes).rotate().resize({width, height: tallestArt, fit: 'inside', withoutEnlargement: true})
  // A PDF keeps a JPEG as it is, and any other format without loss, at many times the size.
  const opaque = !(await image.metadata()).hasAlpha || (await image.stats()).isOpaque
  return (opaque ? image.jpeg({quality: 88, chromaSubsampling: '4:4:4'}) : image.png()).toBuffer()
}
