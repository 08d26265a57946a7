import {expect} from 'vitest'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'

export const times = (count, make) => Array.from({length: count}, (_, index) => make(index + 1))
export const prose = (words) =>
  times(words, (index) => ['siege', 'of', 'the', 'garrison', 'holds'][index % 5]).join(' ')
export const table = (rows, mark = 'r') =>
  `| Roll | Omen |\n|---|---|\n${times(rows, (row) => `| ${row} | ${mark}-${row}- ${row === 37 ? prose(30) : ''} |`).join('\n')}`
export const creature = (name, traits, options = '') =>
  `:::creature[${name}]{base=guard ${options}}\ntraits:\n${times(traits, (index) => `  - {name: Drill ${index}, desc: ${prose(16)}}`).join('\n')}\n:::`
const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"/>'

// Runs in the page: every placed block, with what can be seen of it from outside the paginator.
function placedBlocks() {
  return [...document.querySelectorAll('.mb-page')].flatMap((page, index) => {
    const frame = (page.querySelector('.mb-body') ?? page).getBoundingClientRect()
    return [...page.querySelectorAll('.mb-column > :not(.mb-footnotes), .mb-footnotes > *, :scope > .mb-art')].map(
      (element) => {
        const {top, bottom, left, right, height} = element.getBoundingClientRect()
        return {
          page: index + 1,
          folio: page.querySelector('.mb-folio')?.textContent,
          tag: element.localName,
          pageHeight: frame.height,
          middle: frame.width / 2,
          classes: element.className,
          text: element.textContent,
          box: {top: top - frame.top, bottom: bottom - frame.top, left: left - frame.left, right: right - frame.left},
          inside:
            top >= frame.top - 1 &&
            bottom <= frame.bottom + 2 &&
            left >= frame.left - 1 &&
            left + element.scrollWidth * element.currentCSSZoom <= frame.right + 2,
          lines: Math.round(height / Number.parseFloat(getComputedStyle(element).lineHeight)),
          endsColumn: !element.nextElementSibling && !element.closest('.mb-across'),
          widths: [...(element.querySelector('thead tr')?.cells ?? [])].map((cell) =>
            Math.round(cell.getBoundingClientRect().width)
          )
        }
      }
    )
  })
}

/** One browser for a test file. `place` lays Markdown out, and requires that it has no problem and stays on its pages. */
export function usePages() {
  const browser = useBrowser()
  async function place(source, options) {
    const {book, problems} = await load(source, options, {'a.svg': svg})
    expect(problems).toEqual([])
    const {seen, faults, pages} = await browser.layOut(book, placedBlocks)
    expect(faults).toEqual([])
    expect(seen.filter(({inside}) => !inside)).toEqual([])
    return {blocks: seen, pages, find: (text) => seen.find((block) => block.text.includes(text))}
  }

  return {browser, place}
}
