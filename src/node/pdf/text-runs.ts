import {promisify} from 'node:util'
import {inflate} from 'node:zlib'
import {referenceIn, stream} from './objects.js'

/** Glyph widths in thousandths of an em. */
interface Widths {
  of: number[]
  otherwise: number
}

/** Thousandths of an em: a third of a printer's dot at text size. */
const unseen = 9

// A run has one font and one baseline, and then nothing but glyphs and moves to the right.
const runStart = /^BT\n\/F(\d+) ([\d.]+) Tf\n[^\n]+ Tm\n(?:[-\d.]+ [-\d.]+ Td )?(?=<)/
// The bytes of `.`, `0`, `<` and `>`.
const [point, zero, open, close] = [46, 48, 60, 62] as const

/**
 * Chromium moves to every glyph with a seven-digit number. Written as runs with kerning, as other typesetters write
 * them, the same text takes a third of the space, and no glyph moves by a distance that can be seen.
 */
export async function joinTextRuns(bodies: string[], pages: number[]): Promise<void> {
  const fonts = new Map<string, Widths | undefined>()
  function widthsFor(font: string): Widths | undefined {
    // A font's resource name is its object number.
    if (!fonts.has(font)) fonts.set(font, widthsOf(bodies[Number(font)] ?? '', bodies))
    return fonts.get(font)
  }

  async function rewritePage(page: number): Promise<void> {
    const number = referenceIn(bodies[page] ?? '', 'Contents')
    const body = bodies[number] ?? ''
    const header = /^<<\/Filter \/FlateDecode\s\/Length (\d+)>> stream\n/.exec(body)
    if (!header) return
    const packed = Buffer.from(body.slice(header[0].length, header[0].length + Number(header[1])), 'latin1')
    const content = await promisify(inflate)(packed, {chunkSize: 1 << 17})
    bodies[number] = await stream('', withJoinedRuns(content, widthsFor))
  }
  // In batches, which keeps both cores busy and few pages unpacked.
  for (let first = 0; first < pages.length; first += 32)
    await Promise.all(pages.slice(first, first + 32).map(rewritePage))
}

// This works on bytes, as a book has millions of glyphs and strings for each took a tenth of the whole build.
function withJoinedRuns(content: Buffer, widthsFor: (font: string) => Widths | undefined): Buffer {
  const text = content.toString('latin1')
  const output = Buffer.allocUnsafe(2 * content.length)
  let written = 0
  let copied = 0
  for (let start = text.indexOf('BT\n'); start >= 0; start = text.indexOf('BT\n', start + 1)) {
    const [head, font = '', size] = runStart.exec(text.slice(start, start + 160)) ?? []
    const widths = head && widthsFor(font)
    if (!head || !widths) continue
    written += content.copy(output, written, copied, start + head.length)
    copied = start + head.length
    const end = text.indexOf('\nET\n', copied)
    const after = writeRun(content.subarray(copied, end), widths, 1000 / Number(size), output, written)
    if (after !== undefined) [written, copied, start] = [after, end, end]
  }
  return output.subarray(0, written + content.copy(output, written, copied))
}

// `<0041> Tj\n7.9 0 Td <0056> Tj` becomes `[<0041>40<0056>] TJ`. Gives where it ends, or nothing for any other form.
function writeRun(run: Buffer, widths: Widths, scale: number, output: Buffer, start: number): number | undefined {
  let index = 0
  let written = start
  const put = (text: string) => {
    for (let place = 0; place < text.length; place++) output[written++] = text.charCodeAt(place)
  }
  const passes = (text: string) => {
    for (let place = 0; place < text.length; place++) if (run[index++] !== text.charCodeAt(place)) return false
    return true
  }

  // How far the pen stands beyond the glyph's true place. Carrying it keeps rounding from adding up.
  let ahead = 0
  put('[<')
  while (run[index++] === open) {
    while (index < run.length && run[index] !== close) {
      let glyph = 0
      for (let digit = 0; digit < 4; digit++) {
        const byte = run[index++] ?? 0
        output[written++] = byte
        glyph = 16 * glyph + (byte & 15) + 9 * (byte >> 6)
      }
      ahead += widths.of[glyph] ?? widths.otherwise
    }
    if (!passes('> Tj')) return undefined
    if (index === run.length) {
      put('>] TJ')
      return written
    }

    let [move, divisor] = [0, 0]
    for (let byte = run[++index] ?? 0; byte === point || (byte >= zero && byte < zero + 10); byte = run[++index] ?? 0) {
      divisor = byte === point ? 1 : 10 * divisor
      if (byte !== point) move = 10 * move + byte - zero
    }
    if (!passes(' 0 Td ')) return undefined
    ahead -= (move / (divisor || 1)) * scale
    if (Math.abs(ahead) < unseen) continue
    put(`>${Math.round(ahead)}<`)
    ahead -= Math.round(ahead)
  }
  return undefined
}

// `/W [3 [250 310] 7 9 500]` gives widths from a code on, or one width for a range of codes.
function widthsOf(font: string, bodies: string[]): Widths | undefined {
  const descendant = bodies[Number(/\/DescendantFonts \[(\d+) 0 R\]/.exec(font)?.[1])]
  if (!descendant) return undefined
  const of: number[] = []
  const list = /\/W \[([^/>]*)\]/.exec(descendant)?.[1] ?? ''
  for (const [, first, each, last, width] of list.matchAll(/(\d+) (?:\[([^\]]*)\]|(\d+) ([\d.]+))/g)) {
    const values = each?.split(' ') ?? Array.from({length: Number(last) - Number(first) + 1}, () => width)
    for (const [index, value] of values.entries()) of[Number(first) + index] = Number(value)
  }
  return {of, otherwise: Number(/\/DW ([\d.]+)/.exec(descendant)?.[1] ?? 1000)}
}
