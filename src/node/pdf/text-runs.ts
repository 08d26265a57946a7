/** Glyph widths in thousandths of an em. */
interface Widths {
  of: number[]
  otherwise: number
}

/** Bytes are copied from `content` to `output`, and these say how far each has come. */
interface Copy {
  content: Buffer
  read: number
  output: Buffer
  written: number
}

/** Thousandths of an em: a third of a printer's dot at text size. */
const unseen = 9

// A run has one font and one baseline, and then nothing but glyphs and moves to the right.
const runStart = /BT\n\/F(?<font>\d+) (?<size>[\d.]+) Tf\n[^\n]+ Tm\n(?:[-\d.]+ [-\d.]+ Td )?(?=<)/g
const [point, zero, open, close] = [...Buffer.from('.0<>')] as [number, number, number, number]

/**
 * Chromium moves to every glyph with a seven-digit number. Written as runs with kerning, as other typesetters write
 * them, the same text takes a third of the space, and no glyph moves by a distance that can be seen.
 */
export function textRunJoiner(bodies: string[]): (content: Buffer) => string {
  const fonts = new Map<string, Widths | undefined>()
  function widthsFor(font: string): Widths | undefined {
    // A font's resource name is its object number.
    if (!fonts.has(font)) fonts.set(font, widthsOf(bodies[Number(font)] ?? '', bodies))
    return fonts.get(font)
  }

  // This works on bytes, as a book has millions of glyphs and strings for each took a tenth of the whole build.
  return (content) => {
    const text = content.toString('latin1')
    const copy: Copy = {content, read: 0, output: Buffer.allocUnsafe(2 * content.length), written: 0}
    for (let head = runStart.exec(text); head; head = runStart.exec(text)) {
      const {font = '', size} = head.groups ?? {}
      const widths = widthsFor(font)
      const end = text.indexOf('\nET\n', runStart.lastIndex)
      copyUpTo(runStart.lastIndex, copy)
      if (widths) joinRun(end, widths, 1000 / Number(size), copy)
      runStart.lastIndex = Math.max(end, copy.read)
    }
    copyUpTo(content.length, copy)
    return copy.output.toString('latin1', 0, copy.written)
  }
}

function copyUpTo(end: number, copy: Copy): void {
  copy.written += copy.content.copy(copy.output, copy.written, copy.read, end)
  copy.read = end
}

// `<0041> Tj\n7.9 0 Td <0056> Tj` becomes `[<0041>40<0056>] TJ`. A run of any other form is left to be copied.
function joinRun(end: number, widths: Widths, scale: number, copy: Copy): void {
  const {content, output} = copy
  let {read} = copy
  let written = put('[<', output, copy.written)
  // How far the pen stands beyond the glyph's true place. Carrying it keeps rounding from adding up.
  let ahead = 0
  while (content[read++] === open) {
    while (read < end && content[read] !== close) {
      let glyph = 0
      for (let digit = 0; digit < 4; digit++) {
        const byte = content[read++] ?? 0
        output[written++] = byte
        glyph = 16 * glyph + (byte & 15) + 9 * (byte >> 6)
      }
      ahead += widths.of[glyph] ?? widths.otherwise
    }
    read += '> Tj'.length
    if (read === end) {
      copy.read = end
      copy.written = put('>] TJ', output, written)
      return
    }

    let move = 0
    let divisor = 0
    for (let byte = content[++read] ?? 0; byte === point || isDigit(byte); byte = content[++read] ?? 0) {
      divisor = byte === point ? 1 : 10 * divisor
      if (byte !== point) move = 10 * move + byte - zero
    }
    // Only ` 0 Td ` brings the next glyph to where this looks for it.
    if (content[read + 1] !== zero) return
    read += ' 0 Td '.length
    ahead -= (move / (divisor || 1)) * scale
    if (Math.abs(ahead) < unseen) continue
    const kerning = Math.round(ahead)
    output[written++] = close
    written = put(String(kerning), output, written)
    output[written++] = open
    ahead -= kerning
  }
}

function put(text: string, output: Buffer, start: number): number {
  for (let place = 0; place < text.length; place++) output[start + place] = text.charCodeAt(place)
  return start + text.length
}

function isDigit(byte: number): boolean {
  return byte >= zero && byte < zero + 10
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
