import type {Glyphs} from '../content-writer.js'

/** How a content stream's coordinates map to others: `[a, b, c, d, e, f]`, as PDF writes it. */
export type Matrix = [number, number, number, number, number, number]

export interface Point {
  x: number
  y: number
}

/** One thing that a content stream paints. */
export interface Painting {
  /** Where it stands in the stream. */
  start: number
  end: number
  /** The coordinates in which it is drawn. */
  matrix: Matrix
  /** For a text: a point inside its first letter. */
  letter?: Point
  glyphs?: Glyphs
  /** For a picture or a group: its number. */
  object?: number
  /** Whether one mark could not also hold the painting before it. */
  standsApart: boolean
}

const paintsPath = new Set(['f', 'f*', 'S', 's', 'B', 'B*', 'b', 'b*', 'sh'])

// A text's font and size, its matrix, and perhaps a first move: `/F7 12 Tf\n1 0 0 -1 63.3 142 Tm\n4.5 0 Td `.
const number = String.raw`([-\d.]+)`
const textStart = new RegExp(
  String.raw`/F(\d+) ${number} Tf\n(?:1 0 0 -1|([-\d. ]+)) ${number} ${number} Tm\n(?:${number} ${number} Td )?`,
  'g'
)
/** From the start of a baseline to a point inside the first letter, in pixels. */
const intoLetter = {across: 0.7, up: 2}

/** All that a stream of Chromium's paints, in order. It writes one operator a line, and a text's place at its start. */
export function paintingsIn(content: string, initial: Matrix): Painting[] {
  const paintings: Painting[] = []
  const saved: Matrix[] = []
  let matrix = initial
  let standsApart = true
  let pathStart: number | undefined

  function add(start: number, end: number, {letter, glyphs, object}: Partial<Painting>): void {
    paintings.push({start, end, matrix, letter, glyphs, object, standsApart})
    standsApart = false
    pathStart = undefined
  }

  for (let start = 0, end = 0; start < content.length; start = end) {
    end = content.indexOf('\n', start) + 1 || content.length
    const line = content.slice(start, end - 1)
    const operator = line.slice(line.lastIndexOf(' ') + 1)
    if (operator === 'BT') {
      const textEnd = content.indexOf('\nET\n', start)
      end = textEnd + '\nET\n'.length
      add(start, end, readText(content, start, textEnd, matrix))
      // Some readers take the end of a mark within a text for the end of the one around it.
      standsApart = content.slice(start, end).includes('EMC')
    } else if (operator === 'q' || operator === 'Q') {
      if (operator === 'q') saved.push(matrix)
      else matrix = saved.pop() ?? initial
      standsApart = true
    } else if (operator === 'cm') {
      matrix = multiply(numbersIn(line) as Matrix, matrix)
    } else if (operator === 'm' || operator === 're') {
      pathStart ??= start
    } else if (operator === 'n') {
      pathStart = undefined
    } else if (paintsPath.has(operator)) {
      add(pathStart ?? start, end, {})
    } else if (operator === 'Do') {
      // `/X4 Do`: a resource is named after its object.
      add(start, end, {object: Number.parseInt(line.slice(2), 10)})
    }
  }
  return paintings
}

/** The start of a shape, or the middle of a picture, which fills a square of one unit. */
export function placeOf({start, matrix, object}: Painting, content: string): Point {
  if (object) return transform(matrix, 0.5, 0.5)
  const [x, y] = numbersIn(content.slice(start, content.indexOf('\n', start)))
  return transform(matrix, x || 0, y || 0)
}

export function transform(matrix: Matrix, x: number, y: number): Point {
  return {x: matrix[0] * x + matrix[2] * y + matrix[4], y: matrix[1] * x + matrix[3] * y + matrix[5]}
}

export function numbersIn(text: string): number[] {
  return text.split(' ').map(Number)
}

function readText(content: string, start: number, end: number, outer: Matrix): Pick<Painting, 'letter' | 'glyphs'> {
  textStart.lastIndex = start
  const found = textStart.exec(content)
  if (!found || found.index > end) return {letter: transform(outer, 0, 0)}
  const at = (group: number) => Number(found[group] ?? 0)
  const matrix = (found[3] ? [...numbersIn(found[3]), at(4), at(5)] : [1, 0, 0, -1, at(4), at(5)]) as Matrix
  const {x, y} = transform(matrix, at(6) + intoLetter.across, at(7) + intoLetter.up)
  return {letter: transform(outer, x, y), glyphs: {start: textStart.lastIndex, end, font: at(1), size: at(2)}}
}

function multiply([a, b, c, d, e, f]: Matrix, outer: Matrix): Matrix {
  const [g, h, i, j] = outer
  const {x, y} = transform(outer, e, f)
  return [a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, x, y]
}
