import {existsSync, readFileSync} from 'node:fs'
import {afterAll, expect, onTestFinished, test} from 'vitest'
import {readPdf} from '../support/browser.js'
import {musterbook} from '../support/command.js'
import {launchReaderBrowser} from '../support/reader-browser.js'
import {eventually, serve} from './support.js'

const browser = await launchReaderBrowser()
afterAll(() => browser.close())

const prose = (paragraphs) => `${'The levy marches at dawn, and the river is high. '.repeat(9)}\n\n`.repeat(paragraphs)
const chapters = (first) => `# One\n\n${prose(first)}# Two\n\n${prose(30)}## The Ford\n\n${prose(30)}`

/** Opens the preview of these files. `inBook` runs a function with the window of the frame in sight. */
async function withPreview(files, work) {
  const server = await serve(files)
  const page = await browser.newPage()
  onTestFinished(() => page.close())
  await page.goto(server.address)
  const inBook = (read) => page.evaluate(`(${read})(document.querySelector('iframe:not([inert])').contentWindow)`)
  await work({
    ...server,
    page,
    inBook,
    text: () => inBook((view) => view.document.body.textContent),
    status: () => page.$eval('#status', (status) => status.textContent),
    notices: () => page.$eval('#notices', (panel) => (panel.hidden ? '' : panel.textContent)),
    choose: (view) => page.click(`label:has([value=${view}])`)
  })
}

test('an edit appears, and the pages of other chapters are kept', () =>
  withPreview({'book/1.md': '# One\n\nOld words.\n\n# Two\n\nThe same.'}, async ({text, inBook, save}) => {
    await eventually(text).toContain('Old words.')
    await inBook((view) => view.document.querySelector('#two').setAttribute('data-seen', ''))
    save('book/1.md', '# One\n\nNew words.\n\nAnd more.\n\n# Two\n\nThe same.')
    await eventually(text).toMatch(/New words.*And more.*The same/s)
    expect(await text()).not.toContain('Old words.')
    expect(await inBook((view) => view.document.querySelector('[data-seen]')?.id)).toBe('two')
  }))

test('an error shows with its place and source over the last good view, and then clears', () =>
  withPreview({'book/1.md': '# One\n\n::unit{base=guard}'}, async ({text, notices, save, page}) => {
    await eventually(text).toContain('Guard Mob')
    save('book/1.md', '# One\n\n::unit{base=gaurd}')
    await eventually(notices).toMatch(/1\.md:3:1.*Did you mean guard.*3 {2}::unit\{base=gaurd\}/s)
    expect(await text()).toContain('Guard Mob')
    await page.reload()
    await eventually(text).toContain('Guard Mob')
    save('book/1.md', '# One\n\n::unit{base=wolf}')
    await eventually(text).toContain('Wolf Mob')
    expect(await notices()).toBe('')
  }))

test('a fault in the layout shows as an error at its line', () =>
  withPreview(
    {
      'book/musterbook.yaml': 'css: own.css',
      'book/own.css': '.mb-section-pages blockquote {height: 30in}',
      'book/1.md': '# One\n\nFine.\n\n# Two\n\n\n\n> Too tall.'
    },
    ({notices}) => eventually(notices).toMatch(/1\.md:9:1layout-failed.*> Too tall/s)
  ))

test('the place is kept when an earlier chapter grows, and in another theme or edition', () =>
  withPreview({'book/1.md': chapters(2)}, async ({text, status, inBook, save, page, choose}) => {
    const top = () => inBook((view) => view.document.getElementById('the-ford').getBoundingClientRect().top)
    await eventually(text).toContain('The Ford')
    await inBook((view) => view.document.getElementById('the-ford').scrollIntoView({block: 'center'}))
    const [before, pages] = [await top(), await status()]
    save('book/1.md', chapters(60))
    await eventually(status).not.toBe(pages)
    expect(Math.abs((await top()) - before)).toBeLessThan(2)

    await choose('web')
    await eventually(status).toBe('Web edition')
    expect(Math.abs((await top()) - before)).toBeLessThan(2)
    save('book/1.md', `${chapters(5)}The end.`)
    await eventually(text).toContain('The end.')
    expect(Math.abs((await top()) - before)).toBeLessThan(2)

    const paper = () => inBook((view) => view.getComputedStyle(view.document.documentElement).backgroundColor)
    await page.select('#theme', 'ink')
    await eventually(paper).toBe('rgb(255, 255, 255)')
    expect(Math.abs((await top()) - before)).toBeLessThan(2)
  }))

test('facing pages start on the right and fit the window, and a theme brings its labels', () =>
  withPreview({'book/1.md': '# A\n\n::unit{base=guard}\n\n# B\n\n# C'}, async ({text, inBook, page, choose}) => {
    await eventually(text).toContain('Armor Class 16')
    await choose('facing')
    const [first, second, third] = await inBook((view) =>
      [...view.document.querySelectorAll('.mb-page')].map((each) => each.getBoundingClientRect().toJSON())
    )
    expect([first.left, second.top]).toEqual([third.left, third.top])
    expect(second.left).toBeGreaterThan(0)
    expect(third.right).toBeLessThan(await inBook((view) => view.innerWidth))
    await page.select('#theme', 'modern')
    await eventually(text).toContain('AC 16')
  }))

test('the button downloads a PDF with the pages that are shown, and that `build` makes', () =>
  withPreview({'book/1.md': chapters(20)}, async ({text, status, page, cwd, at, inBook}) => {
    await eventually(text).toContain('The Ford')
    const session = await page.createCDPSession()
    await session.send('Browser.setDownloadBehavior', {behavior: 'allow', downloadPath: cwd})
    await page.click('#pdf')
    await eventually(() => existsSync(at('book.pdf'))).toBe(true)
    await musterbook(['build', 'book'], {cwd})
    const {pages} = await readPdf(readFileSync(at('book.pdf')))
    expect(await status()).toBe(`${pages.length} pages`)
    const shown = await inBook((view) =>
      [...view.document.querySelectorAll('.mb-page')].map((each) => each.textContent)
    )
    const words = (each) => each.match(/levy|dawn|river/g).length
    expect(shown.map(words)).toEqual(pages.map(words))
    expect(pages).toEqual((await readPdf(readFileSync(at('dist/book.pdf')))).pages)
  }))

test('the web edition has its trackers, after an edit too', () =>
  withPreview({'book/1.md': '::unit{base=guard}'}, async ({text, choose, save}) => {
    await choose('web')
    await eventually(text).toContain('Guard Mob')
    save('book/1.md', '::unit{base=guard}\n\nMore.')
    await eventually(text).toMatch(/Spear.*Track.*Area Damage.*More\./s)
  }))

test('a link inside the book scrolls it', () =>
  withPreview({'book/1.md': `[Go](#the-ford)\n\n${chapters(2)}`}, async ({text, inBook}) => {
    await eventually(text).toContain('The Ford')
    await inBook((view) => view.document.querySelector('a[href="#the-ford"]').click())
    await eventually(() => inBook((view) => view.scrollY)).toBeGreaterThan(1000)
  }))

test('nothing in a book runs, even if it were to get past the cleaning', () => {
  const markup = '<img src="data:," onerror="top.ran = true">'
  return withPreview({'book/1.md': `# \`${markup}\`\n\n${markup}`}, async ({text, inBook, page, save, notices}) => {
    await eventually(text).toContain(markup)
    await inBook(`(view) => new Promise((resolve) => {
      view.document.body.insertAdjacentHTML('beforeend', '${markup}')
      view.document.body.lastChild.addEventListener('error', resolve)
    })`)
    save('book/1.md', `::unit{base='${markup}'}`)
    await eventually(notices).toContain(markup)
    expect(await page.evaluate(() => [window.ran, document.images.length])).toEqual([null, 0])
  })
})
