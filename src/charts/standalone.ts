import type {Element} from 'hast'
import {toHtml} from 'hast-util-to-html'
import {type Drawing, label, rect, shape, small, textSize, words, wrapLabel} from './draw/svg.js'

const margin = 18

/** Drawings one under another, with their titles and notes, as an SVG file. `css` is made for the file's text. */
export async function standaloneSvg(
  drawings: Drawing[],
  notice: string | undefined,
  css: (text: string) => Promise<string>
): Promise<string> {
  const width = drawings.reduce((most, drawing) => Math.max(most, drawing.width), 0)
  const shapes: Element[] = []
  let y = margin
  const write = (text: string, style: {size: number; paint: 'muted' | 'accent'; bold?: boolean}) => {
    for (const line of wrapLabel(text, width, style, 12)) {
      shapes.push(label(margin, y + style.size, line, {...style, width}))
      y += style.size * 1.25
    }
    y += 4
  }
  for (const drawing of drawings) {
    write(drawing.title, {size: 15, bold: true, paint: 'accent'})
    shapes.push(shape('g', {transform: `translate(${margin} ${y})`}, drawing.shapes))
    y += drawing.height + 2
    if (drawing.note) write(drawing.note, small)
    y += 10
  }
  if (notice) write(notice, {...small, size: 7})

  const [outerWidth, height] = [width + 2 * margin, Math.ceil(y + margin - 10)]
  const title = [...new Set(drawings.map((drawing) => drawing.title))].join('; ')
  const description = drawings.map((drawing) => drawing.description).join(' ')
  const frame = {width: outerWidth, height, viewBox: `0 0 ${outerWidth} ${height}`}
  const svg = shape('svg', {xmlns: 'http://www.w3.org/2000/svg', ...frame, role: 'img', fontSize: textSize}, [
    shape('title', {}, [words(title)]),
    shape('desc', {}, [words(description)]),
    shape('style', {}, [words(await css(toHtml(shapes, {space: 'svg'})))]),
    rect(0, 0, outerWidth, height, 'reverse'),
    ...shapes
  ])
  // HTML allows `]]>` in text, and XML does not.
  return `${toHtml(svg, {space: 'svg', closeEmptyElements: true}).replaceAll(']]>', ']]&gt;')}\n`
}
