import {promisify} from 'node:util'
import {inflate} from 'node:zlib'
import {referenceIn, stream} from './objects.js'

/** Glyph widths in thousandths of an em. */
interface Widths {
  of: Map<number, number>
  otherwise: number
}

/** Thousandths of an em: a third of a printer's dot at text size. */
const unseen = 9

// One font, one baseline, and then nothing but glyphs and moves to the right. Anything else is left as it is.
const textRun = /(BT\n\/F(\d+) ([\d.]+) Tf\n[^\n]+ Tm\n(?:[-\d.]+ [-\d.]+ Td )?)(<[-\da-fA-F<>. Tj\n]*?> Tj\n)ET\n/g

/**
 * Chromium moves to every glyph with a seven-digit number. Written as runs with kerning, as other typesetters write
 * them, the same text takes a third of the space, and no glyph moves by a distance that can be seen.
 */
export async function joinTextRuns(bodies: string[], pages: number[]): Promise<void> {
  const fonts = new Map<string, Widths | undefined>()
  function rewrite(whole: string, start: string, font: string, size: string, glyphs: string): string {
    // A font's resource name is its object number.
    if (!fonts.has(font)) fonts.set(font, widthsOf(bodies[Number(font)] ?? '', bodies))
    const widths = fonts.get(font)
    const run = widths && joined(glyphs, widths, 1000 / Number(size))
    return run ? `${start}[<${run}>] TJ\nET\n` : whole
  }

  async function rewritePage(page: number): Promise<void> {
    const number = referenceIn(bodies[page] ?? '', 'Contents')
    const body = bodies[number] ?? ''
    const header = /^<<\/Filter \/FlateDecode\s\/Length (\d+)>> stream\n/.exec(body)
    if (!header) return
    const packed = Buffer.from(body.slice(header[0].length, header[0].length + Number(header[1])), 'latin1')
    const content = (await promisify(inflate)(packed, {chunkSize: 1 << 17})).toString('latin1')
    bodies[number] = await stream('', Buffer.from(content.replace(textRun, rewrite), 'latin1'))
  }
  // In batches, which keeps both cores busy and few pages unpacked.
  for (let first = 0; first < pages.length; first += 32)
    await Promise.all(pages.slice(first, first + 32).map(rewritePage))
}

// `<0041> Tj\n7.9 0 Td <0056> Tj\n` becomes `0041>40<0056`.
function joined(glyphs: string, widths: Widths, scale: number): string | undefined {
  let run = ''
  // How far the pen stands beyond the glyph's true place. Carrying it keeps rounding from adding up.
  let ahead = 0
  for (let start = 0; start < glyphs.length; ) {
    const open = glyphs.indexOf('<', start)
    const close = glyphs.indexOf('>', open)
    if (open < 0 || !glyphs.startsWith('> Tj\n', close)) return undefined
    if (open > start) {
      const move = glyphs.startsWith(' 0 Td ', open - 6) ? Number(glyphs.slice(start, open - 6)) : Number.NaN
      if (Number.isNaN(move)) return undefined
      ahead -= move * scale
      const kerning = Math.abs(ahead) < unseen ? 0 : Math.round(ahead)
      if (kerning !== 0) run += `>${kerning}<`
      ahead -= kerning
    } else if (start > 0) {
      return undefined
    }
    const codes = glyphs.slice(open + 1, close)
    for (let index = 0; index < codes.length; index += 4) {
      ahead += widths.of.get(Number.parseInt(codes.slice(index, index + 4), 16)) ?? widths.otherwise
    }
    run += codes
    start = close + 5
  }
  return run
}

// `/W [3 [250 310] 7 9 500]` gives widths from a code on, or one width for a range of codes.
function widthsOf(font: string, bodies: string[]): Widths | undefined {
  const descendant = bodies[Number(/\/DescendantFonts \[(\d+) 0 R\]/.exec(font)?.[1])]
  if (!descendant) return undefined
  const of = new Map<number, number>()
  const list = /\/W \[([^/>]*)\]/.exec(descendant)?.[1] ?? ''
  for (const [, first, each, last, width] of list.matchAll(/(\d+) (?:\[([^\]]*)\]|(\d+) ([\d.]+))/g)) {
    const values = each?.split(' ') ?? Array.from({length: Number(last) - Number(first) + 1}, () => width)
    for (const [index, value] of values.entries()) of.set(Number(first) + index, Number(value))
  }
  return {of, otherwise: Number(/\/DW ([\d.]+)/.exec(descendant)?.[1] ?? 1000)}
}
