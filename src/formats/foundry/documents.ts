import {splitBlocks, writeInline} from '../inline.js'

/** Without these, Foundry takes a document for an old version's and migrates it. */
export const stats = {coreVersion: '13.351', systemId: 'dnd5e', systemVersion: '5.3.0'}

const idLetters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'

/** Sixteen letters that follow from some names (by FNV-1a), so that links to an actor outlive the next export. */
export function idOf(...names: (string | number)[]): string {
  let hash = 0x6c62272e07bb014262b821756295c58dn
  for (const letter of names.join('\n')) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x1000000000000000000013bn)
  }
  return Array.from({length: 16}, (_, place) => idLetters[Number((hash / 62n ** BigInt(place)) % 62n)]).join('')
}

/** Text for a field that Foundry shows as HTML. It would run `[[/roll]]`, `@Macro[…]` and `&Reference[…]` there. */
export function escapeText(text: string): string {
  return text.replace(/(?<=\[|[@&]\w{1,30})(?=\[)/g, '\u200b').replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)
}

/** A name, for the places where Foundry or one of its modules sets it in a page without escaping it. */
export function inertName(name: string): string {
  return name.replace(/(?<=<)(?=[a-z/!?])|(?<=\[|[@&]\w{1,30})(?=\[)/gi, '\u200b')
}

export function toHtml(markdown: string): string {
  const inline = (text: string) =>
    writeInline(text, {text: escapeText, strong: element('strong'), emphasis: element('em')})
  const row = (cells: string[], place: number) =>
    cells
      .map(inline)
      .map(element(place ? 'td' : 'th'))
      .join('')
  const blocks = splitBlocks(markdown).map((block) => {
    if (typeof block === 'string') return element('p')(inline(block))
    return element('table')(block.map(row).map(element('tr')).join(''))
  })
  return blocks.join('')
}

function element(name: string): (content: string) => string {
  return (content) => `<${name}>${content}</${name}>`
}
