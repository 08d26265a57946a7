import type {Element, Parents} from 'hast'
import type {Place} from '../place.js'
import {eachElement, lineOf} from '../tree.js'

/** Cleans the CSS of `<style>` elements and attributes in place, and gives the elements. */
export async function cleanStyles(tree: Parents, place: Place): Promise<Element[]> {
  const sheets: Element[] = []
  const attributes: [Element, string][] = []
  eachElement(tree, (element, ancestors) => {
    if (element.tagName === 'style') sheets.push(element)
    // SVG takes CSS values in attributes such as `fill` too.
    const inSvg = element.tagName === 'svg' || ancestors.some(({tagName}) => tagName === 'svg')
    for (const key of inSvg ? Object.keys(element.properties) : ['style']) {
      const value = String(element.properties[key] ?? '')
      if (!/^(?:data|aria)[A-Z]|href$/i.test(key) && /\\|url|image|src|expression|script/i.test(value))
        attributes.push([element, key])
    }
  })
  if (sheets.length + attributes.length === 0) return []

  const {cleanCss} = await import('./css.js')
  for (const [element, key] of attributes) {
    element.properties[key] = await cleanCss(String(element.properties[key]), place, lineOf(element))
  }
  for (const sheet of sheets) {
    const css = sheet.children.map((child) => (child.type === 'text' ? child.value : '')).join('')
    sheet.children = [{type: 'text', value: await cleanCss(css, place, lineOf(sheet))}]
  }
  return sheets
}
