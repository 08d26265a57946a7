import {inflateSync} from 'node:zlib'
import {expect, onTestFinished, test, vi} from 'vitest'
import {loadBook} from '../../src/build.js'
import {PrintingTab} from '../../src/node/pdf/tab.js'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'

const browser = useBrowser()
const print = async (source, options) => browser.print((await load(source, options)).book)
const millimetres = (points) => Math.round((points * 254) / 72) / 10

test.each(['classic', 'modern', 'ink'])(
  'the sample in the %s theme has its three units’ numbers as text',
  async (theme) => {
    const book = await loadBook('content', {theme})
    const steps = []
    const {text, bytes, pdf} = await browser.print(book, (step) => steps.push(step))
    expect(book.diagnostics).toEqual([])
    // A sound book is laid out only once.
    expect(steps).toEqual(['Laying out the pages', expect.stringMatching(/^Printing \d+ pages$/)])
    const militia = ['45 (10d8)', '10 (4d4)', '5 (2d4)', 'Frenzied Beatings']
    const archers = [
      '120 (16d8 + 48)',
      '2,300',
      'Acrobatics +7',
      '21 (6d6)',
      '10 (3d6)',
      'Longbow Volley',
      '27 (6d8)',
      '13 (3d8)'
    ]
    const platoon = ['500', '10,000', '16 (3d8 + 3)', '240', '105', '35 or 140', '360', 'Scorcher']
    for (const figure of [...militia, ...archers, ...platoon, 'System Reference Document 5.1'])
      expect(text).toContain(figure)

    const {info} = await pdf.getMetadata()
    expect(info).toMatchObject({Title: 'The Siege of Harrow Ford', Language: 'en'})
    expect(await (await pdf.getPage(3)).getStructTree()).toMatchObject({children: [{role: 'Document'}]})
    if (theme === 'classic')
      expect(
        Buffer.from(bytes)
          .toString('latin1')
          .match(/DCTDecode/g)
      ).toHaveLength(1)
  }
)

test.each([
  ['letter', 215.9, 279.4],
  ['a4', 210, 297],
  ['a5', 148, 210]
])('%s pages are exact', async (paper, width, height) => {
  const {pdf, pages} = await print(`---\npaper: ${paper}\n---\n\nFirst.\n\n::page\n\nSecond.`)
  expect(pages).toEqual([expect.stringContaining('First.'), expect.stringContaining('Second.')])
  expect((await pdf.getPage(2)).view.map(millimetres)).toEqual([0, 0, width, height])
})

test('bleed enlarges the page, marks the trim and mirrors the margins', async () => {
  const {pdf, bytes} = await print('---\nbleed: 0.125in\n---\nFirst.\n\n::page\n\nSecond.')
  expect((await pdf.getPage(1)).view).toEqual([0, 0, 630, 810])
  expect(unpacked(bytes).match(/\/TrimBox \[9 9 621 801\]/g)).toHaveLength(2)
  const left = async (number) => (await (await pdf.getPage(number)).getTextContent()).items[0].transform[4]
  expect((await left(1)) - (await left(2))).toBeCloseTo(18, 0)
})

test('each bookmark, contents entry and reference reaches its own page', async () => {
  const long = 'Tactics for a Very Long Night upon the Walls of the Keep'
  const {pdf, pages} = await print(
    `::toc\n\n# Pikes\n\n## ${long}\n\nSee :ref[Bows].\n\n# Bows\n\n## ${long}\n\nLoose.`
  )
  const pageOf = async (destination) => (await pdf.getPageIndex(destination[0])) + 1
  const outline = (await pdf.getOutline()).flatMap((item) => [item, ...item.items])
  expect(await Promise.all(outline.map(async ({title, dest}) => [title, await pageOf(dest)]))).toEqual([
    ['Pikes', 2],
    [long, 2],
    ['Bows', 3],
    [long, 3]
  ])
  // The second heading stands below the first, and both near the top of the 792-point page.
  const [chapterTop, sectionTop] = outline.map(({dest}) => dest[3])
  expect([chapterTop > 740, chapterTop - sectionTop > 30, sectionTop > 680]).toEqual([true, true, true])
  const links = await (await pdf.getPage(1)).getAnnotations()
  expect(await Promise.all(links.map(async ({dest}) => pageOf(await pdf.getDestination(dest))))).toEqual([2, 2, 3, 3])
  expect(pages[1]).toContain('See Bows (page 3).')
})

test('other scripts and signs read back as they were typed, in embedded fonts', async () => {
  const line = 'Égide: 2d6 − 1, ½ speed, ×2, ≥ 15 ft. **Stráž ≥ Łuczników** in the first office'
  const {text, bytes} = await print(`# Última Őrség\n\n## Řád štítů, Дружина\n\n${line}`)
  for (const part of ['Última Őrség', 'Řád štítů, Дружина', line.replaceAll('*', '')]) expect(text).toContain(part)
  expect(unpacked(bytes)).not.toContain('/Type3')
  for (const [font] of unpacked(bytes).matchAll(/\/FontName \/\S+/g))
    expect(font).toMatch(/Literata|Alegreya|Noto|SourceSans/)
})

test('figures in headings read back as figures', async () => {
  const {text} = await print('# Chapter 10\n\n::unit[Company 1234567890]{base=guard}')
  expect(text).toMatch(/^Chapter 10 Company 1234567890 /)
})

test('joined text runs keep each glyph where the browser put it', async () => {
  const {book} = await load('AVATAR Warden, To the ford: 1,100 yards AVAIL**W**')
  const {seen} = await browser.layOut(book, () => {
    const [line, mark] = ['.mb-column p', 'strong'].map((selector) =>
      document.querySelector(selector).getBoundingClientRect()
    )
    return (mark.left - line.left) * 0.75
  })
  const {items} = await (await (await browser.print(book)).pdf.getPage(1)).getTextContent()
  const drawn = items.slice(
    0,
    items.findIndex(({str}) => str === 'W')
  )
  expect(drawn.reduce((sum, {width}) => sum + width, 0)).toBeCloseTo(seen, 0)
})

test('a long book, printed in two halves, is one document', async () => {
  const chapter = (number) =>
    `# Part ${number}\n\nSee :ref[Part ${7 - number}].\n\n${'::unit{base=guard}\n\n'.repeat(9)}`
  const source = `::toc{depth=1}\n\n${[1, 2, 3, 4, 5, 6].map(chapter).join('')}`
  const {pdf, pages, bytes} = await print(source)
  expect(unpacked(bytes)).toMatch(/Z\+Literata/)
  const starts = [1, 2, 3, 4, 5, 6].map(
    (number) => pages.findIndex((text, index) => index > 0 && text.startsWith(`Part ${number}`)) + 1
  )
  const targetsOn = async (number) => {
    const links = await (await pdf.getPage(number)).getAnnotations()
    return Promise.all(links.map(async ({dest}) => (await pdf.getPageIndex((await pdf.getDestination(dest))[0])) + 1))
  }

  expect(await targetsOn(1)).toEqual(starts)
  for (const [index, start] of starts.entries()) {
    expect(pages[start - 1]).toContain(`See Part ${6 - index} (page ${starts[5 - index]}).`)
    // On a left page the folio stands before the running title, so no space is read between them.
    expect(pages[start - 1]).toMatch(new RegExp(`Part ${index + 1} ?${start}$`))
    expect(new Set(await targetsOn(start))).toEqual(new Set([starts[5 - index]]))
    const tags = JSON.stringify(await (await pdf.getPage(start)).getStructTree())
    expect(tags).toMatch(/^[^[]*\[\{"role":"Document".*"H1".*"Link".*"TH"/)
  }
  expect(
    Buffer.from(bytes)
      .toString('latin1')
      .match(/DCTDecode/g)
  ).toHaveLength(1)
  expect(Buffer.from((await print(source)).bytes).equals(bytes)).toBe(true)
})

test.each(['', '# Preface\n\nShort.\n\n'])(
  'one long chapter after %j is shared by two tabs, and is whole',
  async (front) => {
    const numbers = Array.from({length: 400}, (_, index) => index + 1)
    const entry = (number) => `## Day ${number}\n\nNote-${number}- ${'The river holds the gate. '.repeat(26)}\n\n`
    const source = `${front}# Siege\n\nSee :ref[Day 400].\n\n${numbers.map(entry).join('')}Back to :ref[Day 1].`
    const steps = []
    const {pdf, pages, text, bytes} = await browser.print((await load(source)).book, (step) => steps.push(step))
    expect(unpacked(bytes)).toMatch(/Z\+Literata/)
    expect(steps).toHaveLength(2)
    expect([...text.matchAll(/Note-(\d+)-/g)].map(([, number]) => Number(number))).toEqual(numbers)
    expect(text.match(/gate\./g)).toHaveLength(400 * 26)
    for (const [index, page] of pages.entries()) expect(page).toMatch(new RegExp(`[a-z] ?${index + 1}$`, 'i'))

    const pageOf = (day) => pages.findIndex((page) => page.includes(`Note-${day}-`)) + 1
    expect(text).toContain(`See Day 400 (page ${pageOf(400)}).`)
    expect(text).toContain(`Back to Day 1 (page ${pageOf(1)}).`)
    const [link] = await (await pdf.getPage(pageOf(1))).getAnnotations()
    expect(await pdf.getPageIndex((await pdf.getDestination(link.dest))[0])).toBe(pageOf(400) - 1)
    const days = (await pdf.getOutline()).at(-1).items
    for (const day of [1, 200, 201, 400]) expect(await pdf.getPageIndex(days[day - 1].dest[0])).toBe(pageOf(day) - 1)
  }
)

test('if two tabs set a shared chapter in different ways, one sets it again', async () => {
  const {keep} = PrintingTab.prototype
  const spy = vi.spyOn(PrintingTab.prototype, 'keep').mockImplementation(function (side, share) {
    return keep.call(this, side, side === 'after' ? share + 0.1 : share)
  })
  onTestFinished(() => spy.mockRestore())
  const {text} = await print(`${'The river holds the gate. '.repeat(26)}\n\n`.repeat(400))
  expect(spy).toHaveBeenCalled()
  expect(text.match(/gate\./g)).toHaveLength(400 * 26)
})

test('the same input gives the same bytes', async () => {
  const source = '::toc\n\n# A\n\n::unit{base=guard rules=platoon}'
  const first = await print(source)
  expect(Buffer.from((await print(source)).bytes).equals(first.bytes)).toBe(true)
  // Two prints may fall within one second, so the dates that Chromium writes are sought too.
  expect(Buffer.from(first.bytes).toString('latin1') + unpacked(first.bytes)).not.toMatch(/Date ?\(D:/)
})

test.each([1, 6])('a PDF of %i chapters in an unknown form is delivered whole, with a warning', async (chapters) => {
  // A carriage return is as good as a line feed in a PDF, but Chromium has never written one here.
  const {print: printAsUsual} = PrintingTab.prototype
  const spy = vi.spyOn(PrintingTab.prototype, 'print').mockImplementation(async function (isTagged) {
    const printed = await printAsUsual.call(this, isTagged)
    const bytes = Buffer.from(printed.bytes)
    bytes.write('\r', bytes.lastIndexOf('\nxref\n') + 5)
    return {...printed, bytes}
  })
  onTestFinished(() => spy.mockRestore())
  const {book} = await load(`# Part\n\n${'::unit{base=guard}\n\n'.repeat(9)}`.repeat(chapters))
  const {text, pdf} = await browser.print(book)
  expect(text.match(/Armor Class/g)).toHaveLength(9 * chapters)
  expect(await pdf.getMarkInfo()).toMatchObject({Marked: true})
  expect(book.diagnostics).toMatchObject([{rule: 'pdf-unfinished', severity: 'warning'}])
})

test('links to long Cyrillic headings work across both halves, by names of at most 127 bytes', async () => {
  const title = (number) => `Тактика очень долгой ночи на стенах старой крепости ${number}`
  const chapter = (number) => `# ${title(number)}\n\n${'::unit{base=guard}\n\n'.repeat(9)}`
  const {pdf, pages, bytes} = await print(`::toc{depth=1}\n\n${[1, 2, 3, 4, 5, 6].map(chapter).join('')}`)
  expect(unpacked(bytes)).toMatch(/Z\+Literata/)
  expect(unpacked(bytes)).not.toMatch(/\/[^\s/[\]<>()]{128}/)
  const links = await (await pdf.getPage(1)).getAnnotations()
  const targets = await Promise.all(links.map(async ({dest}) => pdf.getPageIndex((await pdf.getDestination(dest))[0])))
  expect([...new Set(targets)].map((page) => /крепости (\d)/i.exec(pages[page])[1])).toEqual([...'123456'])
})

test('pages are labelled with their printed numbers, and covers by name', async () => {
  const labels = async (source) => (await print(source)).pdf.getPageLabels()
  const inside = '# One\n\nA.\n\n# Two\n\nB.'
  expect(await labels(inside)).toEqual(['1', '2'])
  const covered = `:::cover[Front]\n:::\n\n${inside}\n\n:::cover[Back]{kind=back}\n:::`
  expect(await labels(covered)).toEqual(['Cover', '2', '3', 'Back cover'])
})

function unpacked(bytes) {
  const streams = Buffer.from(bytes)
    .toString('latin1')
    .matchAll(/\/ObjStm.*?stream\n(.*?)\nendstream/gs)
  return [...streams].map(([, data]) => inflateSync(Buffer.from(data, 'latin1'))).join('')
}
