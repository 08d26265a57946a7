import {readdirSync, readFileSync} from 'node:fs'
import path from 'node:path'

/** The licence of each package that one of a bundle's input files comes from. */
export function licencesOf(files: string[]): string[] {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []))
  return [...folders].sort().map((folder) => {
    const {name, version, license} = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'))
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file))
    return [
      `${name} ${version} (${license})`,
      ...texts.map((file) => readFileSync(path.join(folder, file), 'utf8'))
    ].join('\n\n')
  })
}

export function joinLicences(texts: string[]): string {
  return `${texts.join('\n\n----\n\n')}\n`
}
