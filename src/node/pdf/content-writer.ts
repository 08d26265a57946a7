/** Glyph widths in thousandths of an em. */
interface Widths {
  of: number[]
  otherwise: number
}

/** The glyphs of one text, in a content stream. */
export interface Glyphs {
  start: number
  end: number
  /** A font's resource name is its object number. */
  font: number
  size: number
}

export type WidthsFor = (font: number) => Widths | undefined

/** Thousandths of an em: a third of a printer's dot at text size. */
const unseen = 9
const [point, zero, open, close] = [...Buffer.from('.0<>')] as [number, number, number, number]

/** Copies a content stream with changes. It works on bytes, as strings for a book's glyphs took a tenth of its build. */
export class ContentWriter {
  private readonly output: Buffer
  private read = 0
  private written = 0

  /** `room` is for what will be inserted. */
  constructor(
    private readonly content: Buffer,
    room: number,
    private readonly widthsFor: WidthsFor
  ) {
    this.output = Buffer.allocUnsafe(2 * content.length + room)
  }

  /** Copies up to a place, and adds some text there. */
  insertAt(place: number, text: string): void {
    this.written += this.content.copy(this.output, this.written, this.read, place)
    this.written = put(text, this.output, this.written)
    this.read = place
  }

  /**
   * Chromium moves to every glyph with a seven-digit number: `<0041> Tj\n7.9 0 Td <0056> Tj`. As `[<0041>40<0056>] TJ`
   * the same text takes a third of the space, and no glyph moves by a distance that can be seen. Other forms are copied.
   */
  joinGlyphs({start, end, font, size}: Glyphs): void {
    const widths = this.widthsFor(font)
    if (!widths) return
    this.insertAt(start, '')
    const {content, output} = this
    let read = start
    let written = put('[<', output, this.written)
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
        this.read = end
        this.written = put('>] TJ', output, written)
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
      ahead -= (1000 * move) / (divisor || 1) / size
      if (Math.abs(ahead) < unseen) continue
      const kerning = Math.round(ahead)
      output[written++] = close
      written = put(String(kerning), output, written)
      output[written++] = open
      ahead -= kerning
    }
  }

  finish(): Buffer {
    this.insertAt(this.content.length, '')
    // A copy, as holding all the spare room until the page is packed would bring on collections of the whole heap.
    return Buffer.from(this.output.subarray(0, this.written))
  }
}

/** Reads each font's widths when they are first needed. */
export function widthsIn(bodies: string[]): WidthsFor {
  const fonts = new Map<number, Widths | undefined>()
  return (font) => {
    if (!fonts.has(font)) fonts.set(font, widthsOf(bodies[font] ?? '', bodies))
    return fonts.get(font)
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
