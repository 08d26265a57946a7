import type {Element, Parents} from 'hast'
import type {ChapterFile} from '../chapter-file.js'
import type {Place} from '../place.js'
import {eachElement, isTag, lineOf, mapChildren} from '../tree.js'

/** Cleans a chapter's CSS, and moves its `<style>` elements to the book's stylesheet. */
export async function gatherStyles(tree: Parents, file: ChapterFile): Promise<void> {
  const sheets = await cleanStyles(tree, file.place)
  if (sheets.length === 0) return
  file.css = sheets.map(cssOf).join('\n')
  const removeSheets = (parent: Parents) => mapChildren(parent, (child) => (isTag(child, 'style') ? [] : child))
  removeSheets(tree)
  eachElement(tree, removeSheets)
}

/** Cleans the CSS of `<style>` elements and attributes in place, and gives the elements. */
export async function cleanStyles(tree: Parents, place: Place): Promise<Element[]> {
  const sheets: Element[] = []
  const attributes: [Element, string][] = []
  function gather(element: Element, keys: string[]): void {
    if (element.tagName === 'style') sheets.push(element)
    for (const key of keys) {
      const mayLoad = /\\|url|image|src|expression|script/i.test(String(element.properties[key] ?? ''))
      if (mayLoad && !/^(?:data|aria)[A-Z]|href$/i.test(key)) attributes.push([element, key])
    }
  }
  eachElement(tree, (element) => {
    const {tagName, properties} = element
    // SVG takes CSS values in attributes such as `fill` too.
    if (tagName === 'svg')
      eachElement({type: 'root', children: [element]}, (part) => gather(part, Object.keys(part.properties)))
    else if (tagName === 'style' || properties.style) gather(element, ['style'])
    return tagName !== 'svg'
  })
  if (sheets.length + attributes.length === 0) return []

  const {cleanCss} = await import('./css.js')
  for (const [element, key] of attributes) {
    element.properties[key] = await cleanCss(String(element.properties[key]), place, lineOf(element))
  }
  for (const sheet of sheets) {
    sheet.children = [{type: 'text', value: await cleanCss(cssOf(sheet), place, lineOf(sheet))}]
  }
  return sheets
}

function cssOf(sheet: Element): string {
  return sheet.children.map((child) => (child.type === 'text' ? child.value : '')).join('')
}
