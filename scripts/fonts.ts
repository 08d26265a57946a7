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
  writeFileSync(path.join(folder, 'faces.json'), JSON.stringify([...faces, bundleIcons(folder)]))
}

// The icons are one more face of the symbols, so a book embeds them only if it has one. The font is under the OFL,
// where the same icons as SVG would ask for a credit in every book.
function bundleIcons(folder: string) {
  const home = 'node_modules/@fortawesome/fontawesome-free'
  const file = 'fa-solid-900.woff2'
  copyFileSync(`${home}/webfonts/${file}`, path.join(folder, file))
  copyFileSync(`${home}/LICENSE.txt`, path.join(folder, 'font-awesome.LICENSE.txt'))
  const codes = (create(readFileSync(path.join(folder, file))) as Font).characterSet
  // `.fa-skull { --fa: "\f54c"`
  const rules = readFileSync(`${home}/css/fontawesome.css`, 'utf8').matchAll(/\.fa-([\w-]+) \{\s+--fa: "\\(\w+)"/g)
  const icons = [...rules].map(([, name, code = '']) => [name, String.fromCodePoint(Number.parseInt(code, 16))])
  writeFileSync(path.join(folder, 'icons.json'), JSON.stringify(icons))
  const privateUse = codes.filter((code) => code >= 0xe000 && code <= 0xf8ff)
  return {family: 'Musterbook Symbols', weight: '400', style: 'normal', file, ranges: rangesOf(privateUse)}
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
