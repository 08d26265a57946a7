import {headingOf, type Line} from '../text/lines.js'

// `[The Ford](#p3)`
const link = /\[(?<label>[^[\]]{0,300})\]\(#p(?<page>\d{1,5})\)/g

/** `#p3` means the third typed page, wherever that now lies, so its first heading or paragraph gets that id. */
export function linkPages(pages: Line[][]): void {
  const anchored = new Map<number, boolean>()
  const anchor = (number: number): boolean => {
    const page = pages[number - 1] ?? []
    let inBox = false
    const open = page.filter(({kind, text}) => {
      if (kind === 'directive' && text.startsWith(':::')) inBox = text.includes('creature')
      return !kind && !inBox
    })
    const target = open.find(headingOf) ?? open.find(({text}) => /^[\p{L}*]/u.test(text) && !text.includes('|'))
    if (target) target.text = target.text.replace(/^(?:#+ |\* )?/, `$&<a id="p${number}"></a>`)
    return target !== undefined
  }
  for (const line of pages.flat()) {
    if (line.kind || !line.text.includes('](#p')) continue
    for (const [, , typed] of line.text.matchAll(link)) {
      if (!anchored.has(Number(typed))) anchored.set(Number(typed), anchor(Number(typed)))
    }
    line.text = line.text.replace(link, (whole, label, typed) => (anchored.get(Number(typed)) ? whole : label))
  }
}
