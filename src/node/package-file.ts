import {createRequire} from 'node:module'
import path from 'node:path'

// The package finds itself by name, as this code runs from several depths.
const packageFolder = path.dirname(createRequire(import.meta.url).resolve('musterbook/package.json'))

/** A file that ships with Musterbook. */
export function packageFile(...parts: string[]): string {
  return path.join(packageFolder, ...parts)
}

/** Something that the build generates: a browser script, a bundled theme or a font. */
export function generatedFile(...parts: string[]): string {
  return packageFile('dist', 'lib', 'generated', ...parts)
}
