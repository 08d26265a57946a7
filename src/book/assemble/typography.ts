import type {ElementContent, Parents, Text} from 'hast'
import {mapChildren} from '../tree.js'

// Opening and closing marks, double and then single.
const englishQuotes = '“”‘’'
const quotesByLanguage = new Map(
  Object.entries({'de cs sk bg': '„“‚‘', 'pl hu ro': '„”‚’', 'fr es it': '«»“”', 'ru uk': '«»„“'}).flatMap(
    ([languages, marks]) => languages.split(' ').map((language) => [language, marks])
  )
)
const verbatim = new Set(['code', 'pre', 'kbd', 'samp', 'style', 'svg'])
const inline = new Set('a abbr b cite del em i mark q s small span strong sub sup u'.split(' '))
const roll = String.raw`\d{0,7}d\d{1,4}(?: [+−] [\d,]{1,9})?`
const unbreakable = new RegExp(
  String.raw`\b(\d[\d,]{0,12} \(${roll}\)|\d{0,7}d\d{1,4} [+−] \d{1,7}|\d[\d,/]{0,12}(?:[ -]ft\.| feet\b| XP\b)|(?:DC|CR|AC) \d{1,2}\b)`
)

/** Curly quotes, real minus signs, and no line break inside `10 (4d4)` or `30 ft.` */
export function setType(tree: Parents, language: string): void {
  const marks = quotesByLanguage.get(language.slice(0, 2).toLowerCase()) ?? englishQuotes
  let before = ''
  const open = {'"': false, "'": false}

  function curl(quote: string, index: number, text: string): string {
    const kind = quote as keyof typeof open
    const previous = text[index - 1] ?? before
    const elides = kind === "'" && /^(?:\d\ds|tis\b|twas\b|em\b|til\b|n')/i.test(text.slice(index + 1, index + 7))
    const opens = /^[\s([{“‘„«"'/]?$/.test(previous) || (/[—–]/.test(previous) && !open[kind])
    const offset = kind === '"' ? 0 : 2
    if (opens && !elides) {
      open[kind] = true
      return marks.charAt(offset)
    }
    if (kind === "'" && /\p{L}/u.test(text[index + 1] ?? '')) return '’'
    // After a figure, with nothing to close, it stands for feet or inches.
    if (!open[kind] && /\d/.test(previous)) return quote
    if (!open[kind]) return kind === "'" ? '’' : marks.charAt(1)
    open[kind] = false
    return marks.charAt(offset + 1)
  }

  function setText(node: Text): ElementContent | ElementContent[] {
    let text = node.value.replace(/["']/g, curl)
    const previous = before
    before = text.at(-1) ?? before
    if (text.includes('-'))
      text = text
        .replace(/(?<=^|[\s(])-(?=\d)/g, (hyphen, index) => (index > 0 || /^[\s(]?$/.test(previous) ? '−' : hyphen))
        .replace(/(?<=\b\d{0,7}d\d{1,4} ?)-(?= ?\d{1,7}(?![\dd]))/g, '−')
    if (unbreakable.test(text)) return keptTogether(text)
    return text === node.value ? node : {type: 'text', value: text}
  }

  function walk(parent: Parents): void {
    mapChildren(parent, (node) => {
      if (node.type === 'text' && /[\d"']/.test(node.value)) return setText(node)
      if (node.type === 'text') before = node.value.at(-1) ?? before
      if (node.type !== 'element') return node
      if (verbatim.has(node.tagName)) {
        before = 'x'
        return node
      }
      if (!inline.has(node.tagName)) before = ''
      if (!inline.has(node.tagName) && node.tagName !== 'br') open['"'] = open["'"] = false
      walk(node)
      return node
    })
  }
  walk(tree)
}

function keptTogether(text: string): ElementContent[] {
  const nodes: ElementContent[] = []
  text.split(unbreakable).forEach((value, index) => {
    const node = {type: 'text', value} as const
    if (index % 2 === 1)
      nodes.push({type: 'element', tagName: 'span', properties: {className: ['mb-keep']}, children: [node]})
    else if (value) nodes.push(node)
  })
  return nodes
}
