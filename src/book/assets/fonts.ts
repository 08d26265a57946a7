import {dataAddress} from '../address.js'
import {bundledText, type Host} from '../host.js'

interface Face {
  family: string
  weight: string
  style: string
  file: string
  ranges: [number, number][]
}

const symbols = 'Musterbook Symbols'
const code = 'Source Code Pro'

/** `@font-face` rules for just the bundled faces that this CSS names and this text needs. */
export async function fontsFor(
  host: Host,
  text: string,
  css: string,
  options: {hasCode: boolean; ownFonts: Uint8Array[]}
): Promise<{css: string; missing: string[]}> {
  const faces: Face[] = JSON.parse(bundledText(host, 'fonts/faces.json'))
  const named = faces.filter(
    ({family}) => family !== symbols && css.includes(family) && (family !== code || options.hasCode)
  )
  // Page numbers and generated labels are not in the text, so Latin is always there.
  const characters = [...new Set(['a', ...new Set(text.match(/[^\0-~]/gu))])].filter(
    (each) => !/[\s\p{Cf}\p{Cc}\p{Variation_Selector}]/u.test(each)
  )
  const has = (character: string) => (face: Face) => {
    const point = character.codePointAt(0) ?? 0
    return face.ranges.some(([first, last]) => point >= first && point <= last)
  }

  const chosen = new Set<Face>()
  let missing: string[] = []
  const variants = [...new Set(named.map(variantOf))].map((variant) =>
    named.filter((face) => variantOf(face) === variant)
  )
  for (const character of characters) {
    const found = variants.map((subsets) => subsets.find(has(character)))
    const fallback = found.includes(undefined)
      ? faces.filter(({family}) => family === symbols).find(has(character))
      : undefined
    for (const face of [...found, fallback]) if (face) chosen.add(face)
    if (!fallback && !found.some(Boolean)) missing.push(character)
  }

  if (missing.length > 0 && options.ownFonts.length > 0) missing = await absentFrom(options.ownFonts, missing)
  const rules = faces.filter((face) => chosen.has(face)).map((face) => fontFace(host, face))
  return {css: rules.join('\n'), missing}
}

function variantOf({family, weight, style}: Face): string {
  return `${family} ${weight} ${style}`
}

function fontFace(host: Host, {family, weight, style, file, ranges}: Face): string {
  const source = dataAddress('font/woff2', host.bundled(`fonts/${file}`))
  const range = ranges.map((ends) => `U+${ends.map((point) => point.toString(16)).join('-')}`).join(',')
  return `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};src:url(${source});unicode-range:${range}}`
}

async function absentFrom(fonts: Uint8Array[], characters: string[]): Promise<string[]> {
  const {create} = await import('fontkit')
  const points = new Set(
    fonts.flatMap((bytes) => {
      try {
        const font = create(bytes as Parameters<typeof create>[0])
        return 'characterSet' in font ? font.characterSet : []
      } catch {
        // A damaged font has no characters, in the browser either.
        return []
      }
    })
  )
  return characters.filter((character) => !points.has(character.codePointAt(0) ?? 0))
}
