import {type Context, warn} from '../context.js'
import {isPositioned} from '../styles/attributes.js'
import {asBlock, division, headingOf, type Line, outsideCode} from '../text/lines.js'
import {blockImage, replaceImages} from './images.js'
import {type Scope, translateInline} from './inline.js'

export interface ProseLine extends Line {
  inList: boolean
}

const htmlEnd = /(?:<\/(?:table|h[1-6]|p|ul|ol|dl|blockquote|figure)>|<hr ?\/?>)$/i
const alignments = Object.entries({':- ': 'left', ':-: ': 'center', '-: ': 'right'})

/** One line of a brew's prose: pictures, `:-: aligned text`, `Term :: its definition`, or anything else. */
export function translateLine(typed: ProseLine, next: Line | undefined, context: Context, scope: Scope): Line[] {
  const {text, line} = typed
  const below = next?.text ?? ''
  const inline = (each: string): Line => ({text: translateInline(each, line, context, scope), line})
  const images = typed.inList ? undefined : imagesAlone(typed, context, scope)
  if (images) return images
  const [mark, align] = alignments.find(([each]) => text.startsWith(each)) ?? []
  if (mark) return division({style: `text-align: ${align}`}, [inline(text.slice(mark.length))], line)

  const [term = '', definition] = outsideCode(text, (prose) => prose.replace(/(?<!:):{2,3}(?!:)/, '\n')).split('\n')
  const isInsideTagOrAddress = /<[^>]*$|\(\S*$/.test(term.slice(-200))
  if (definition !== undefined && !isInsideTagOrAddress) {
    const [marker = ''] = /^\s{0,20}(?:[-*+] |#{1,6} )?/.exec(term.trimEnd()) ?? []
    const joined = inline(`${marker}${emphasise(term.trimEnd().slice(marker.length))} ${definition.trim()}`.trimEnd())
    if (marker) return [joined]
    const block = asBlock({text: joined.text.trimStart(), line})
    // A definition that was wrapped goes on in the next line.
    return /^\s{0,20}\p{Ll}/u.test(below) ? block.slice(0, -1) : block
  }

  const isTerm = /^\s{0,20}::[^:]/.test(below) && !headingOf(typed)
  const result = inline(isTerm ? emphasise(text.trim()) : text)
  if (/^#{1,6}\s*$/.test(result.text)) return [{text: '', line}]
  // Markdown right under HTML would print as typed.
  const endsHtml = htmlEnd.test(result.text.trim().slice(-20)) && !/^\s{0,40}</.test(below)
  return endsHtml ? [result, {text: '', line}] : [result]
}

function emphasise(term: string): string {
  return !term || /[*_<{]/.test(term) ? term : `**${term}**`
}

function imagesAlone({text, line}: Line, context: Context, scope: Scope): Line[] | undefined {
  if (!/^(?:!\[|<img)/i.test(text)) return undefined
  const written: string[] = []
  const rest = replaceImages(text, line, context, (image) => {
    if (isPositioned(image.attributes) && !scope.inCover) warn(context, 'position', line)
    written.push(blockImage(image))
    return ''
  })
  if (rest.trim()) return undefined
  return written.flatMap((each) => asBlock({text: each, line, kind: each.startsWith('::') ? 'directive' : 'html'}))
}
