import {copyFileSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs'
import path from 'node:path'
import {create, type Font} from 'fontkit'

const scripts = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'greek', 'vietnamese']
const allStyles = ['400-normal', '400-italic', '700-normal', '700-italic']

// Static faces only: Chromium embeds variable fonts and faked weights as Type 3.
const families = [
  {family: 'Literata', source: 'literata', styles: allStyles},
  {family: 'Source Sans 3', source: 'source-sans-3', styles: allStyles},
  {family: 'Alegreya SC', source: 'alegreya-sc', styles: ['700-normal']},
  {family: 'Spectral SC', source: 'spectral-sc', styles: ['600-normal']},
  {family: 'Source Code Pro', source: 'source-code-pro', styles: ['400-normal']},
  // A book embeds the first of these that has a character, so the small ones come first.
  {family: 'Musterbook Symbols', source: 'noto-sans-symbols-2', subsets: ['math']},
  {family: 'Musterbook Symbols', source: 'noto-sans-symbols', subsets: ['symbols']},
  {family: 'Musterbook Symbols', source: 'noto-sans-math', subsets: ['latin']},
  {family: 'Musterbook Symbols', source: 'noto-sans-symbols-2', subsets: ['symbols']}
]

/** Copies the faces in use out of their packages, with their licences and a list of the characters in each. */
export function bundleFonts(folder: string): void {
  mkdirSync(folder, {recursive: true})
  const faces = families.flatMap(({family, source, styles = ['400-normal'], subsets}) => {
    const home = path.join('node_modules', '@fontsource', source)
    copyFileSync(path.join(home, 'LICENSE'), path.join(folder, `${source}.LICENSE.txt`))
    const offered = JSON.parse(readFileSync(path.join(home, 'metadata.json'), 'utf8')).subsets
    return styles.flatMap((variant) =>
      (subsets ?? scripts.filter((script) => offered.includes(script))).map((subset) => {
        const file = `${source}-${subset}-${variant}.woff2`
        const bytes = readFileSync(path.join(home, 'files', file))
        writeFileSync(path.join(folder, file), bytes)
        const [weight, style] = variant.split('-')
        const font = create(bytes) as Font
        const codes = font.characterSet.filter((code) => font.hasGlyphForCodePoint(code))
        return {family, weight, style, file, ranges: rangesOf(codes)}
      })
    )
  })
  writeFileSync(path.join(folder, 'faces.json'), JSON.stringify(faces))
}

function rangesOf(codes: number[]): [number, number][] {
  const ranges: [number, number][] = []
  for (const code of codes.toSorted((left, right) => left - right)) {
    const last = ranges.at(-1)
    if (last && last[1] === code - 1) last[1] = code
    else ranges.push([code, code])
  }
  return ranges
}
