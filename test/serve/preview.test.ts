import {existsSync, readFileSync, symlinkSync} from 'node:fs'
import {afterAll, expect, onTestFinished, test} from 'vitest'
import {readPdf} from '../support/browser.js'
import {musterbook} from '../support/command.js'
import {eventually} from '../support/eventually.js'
import {launchReaderBrowser} from '../support/reader-browser.js'
import {atTable} from '../tracker/support.js'
import {serve, usePreview} from './support.js'

const browser = await launchReaderBrowser()
afterAll(() => browser.close())
const show = usePreview(browser)

const prose = (paragraphs) => `${'The levy marches at dawn, and the river is high. '.repeat(9)}\n\n`.repeat(paragraphs)
const chapters = (first) => `# One\n\n${prose(first)}# Two\n\n${prose(14)}## The Ford\n\n${prose(1)}`

const withPreview = async (files, work) => work(await show(files))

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
    await eventually(notices).toBe('')
  }))

test('a fault in the layout shows as an error at its line, in the terminal too', () =>
  withPreview(
    {
      'book/musterbook.yaml': 'css: own.css',
      'book/own.css': '.mb-section-pages blockquote {height: 30in}',
      'book/1.md': '# One\n\nFine.\n\n# Two\n\n\n\n> Too tall.'
    },
    async ({notices, result, save}) => {
      await eventually(notices).toMatch(/1\.md:9:1layout-failed.*> Too tall/s)
      await eventually(() => result.stderr).toMatch(/1\.md:9:1: error: .*\[layout-failed\]/)
      save('book/own.css', '')
      await eventually(() => result.stderr).toContain('No problems found.')
    }
  ))

test('with an error in the book, another theme shows the same text', () =>
  withPreview({'book/1.md': 'First.'}, async ({text, notices, save, page, inBook}) => {
    const paper = () => inBook((view) => view.getComputedStyle(view.document.querySelector('.mb-page')).backgroundColor)
    await eventually(text).toContain('First.')
    async function pick(theme, colour) {
      await page.select('#theme', theme)
      await eventually(paper).toBe(colour)
    }
    await pick('ink', 'rgb(255, 255, 255)')
    await pick('', 'rgb(246, 238, 218)')
    save('book/1.md', 'Second.')
    await eventually(text).toContain('Second.')
    save('book/1.md', 'Third.\n\n::unit{base=gaurd}')
    await eventually(notices).toContain('gaurd')
    await pick('ink', 'rgb(255, 255, 255)')
    expect(await text()).toContain('Second.')
  }))

test('the buttons and the browser’s own zoom both magnify the pages', () =>
  withPreview({'book/1.md': 'Words.'}, async ({page, inBook, text}) => {
    const width = () =>
      inBook((view) =>
        Math.round(view.document.querySelector('.mb-page').getBoundingClientRect().width * view.devicePixelRatio)
      )
    await eventually(text).toContain('Words.')
    const fitted = await width()
    await page.click('#zoom-in')
    // Letter is 816 CSS pixels wide.
    await eventually(width).toBe(816 * 1.5)
    await page.click('#zoom-fit')
    await eventually(width).toBe(fitted)
    onTestFinished(async () => {
      await page.setViewport({width: 1200, height: 800})
      await page.reload()
    })
    await page.setViewport({width: 600, height: 400, deviceScaleFactor: 2})
    await eventually(async () => Math.round((10 * (await width())) / fitted)).toBe(20)
  }))

test('the keyboard still scrolls after a click on text that a save replaces, and after new CSS', () =>
  withPreview({'book/1.md': `# One\n\n${prose(32)}`}, async ({page, inBook, save, text}) => {
    async function expectScrolling(words) {
      await eventually(text).toContain(words)
      const before = await inBook((view) => view.scrollY)
      await page.keyboard.press('PageDown')
      await eventually(() => inBook((view) => view.scrollY)).toBeGreaterThan(before + 500)
    }
    await eventually(text).toContain('One')
    await page.mouse.click(400, 400)
    save('book/1.md', `# Edited\n\n${prose(32)}`)
    await expectScrolling('Edited')
    save('book/1.md', `# Styled\n\n<style>h1 {color: teal}</style>\n\n${prose(32)}`)
    await expectScrolling('Styled')
  }))

test('seven tabs all follow the book', async () => {
  const {address, save} = await serve({'book/1.md': '::unit{base=gaurd}'})
  const tabs = await Promise.all(Array.from({length: 7}, () => browser.newPage()))
  onTestFinished(() => Promise.all(tabs.map((tab) => tab.close())))
  await Promise.all(tabs.map((tab) => tab.goto(address)))
  save('book/1.md', '::unit{base=wlof}')
  for (const tab of tabs) await eventually(() => tab.$eval('#notices', (panel) => panel.textContent)).toContain('wlof')
})

test('facing pages start on the right and fit the window, and a theme brings its labels', () =>
  withPreview({'book/1.md': '# A\n\n::unit{base=guard}\n\n# B\n\n# C'}, async ({text, inBook, page, choose}) => {
    await eventually(text).toContain('Armor Class 16')
    await choose('facing')
    const arrangement = () =>
      inBook((view) => {
        const pages = [...view.document.querySelectorAll('.mb-page')]
        const [first, second, third] = pages.map((each) => each.getBoundingClientRect())
        return {
          startsOnTheRight: first.left === third.left,
          isSpread: second.top === third.top,
          fits: second.left > 0 && third.right < view.innerWidth
        }
      })
    await eventually(arrangement).toEqual({startsOnTheRight: true, isSpread: true, fits: true})
    await page.select('#theme', 'modern')
    await eventually(text).toContain('AC 16')
  }))

test('the button downloads the PDF that `build` makes, and “No PDF” goes once there is one', async () => {
  const {text, status, page, cwd, at} = await show({'book/1.md': chapters(2)})
  const count = () => page.$eval('#notice-count', (button) => button.textContent)
  await eventually(text).toContain('The Ford')
  const session = await page.createCDPSession()
  await session.send('Browser.setDownloadBehavior', {behavior: 'allow', downloadPath: cwd})
  await page.click('#pdf')
  await eventually(count).toBe('No PDF')

  symlinkSync(browser.process().spawnfile, at('printer'))
  await page.click('#pdf')
  await eventually(() => existsSync(at('book.pdf'))).toBe(true)
  expect(await count()).toBe('')
  await musterbook(['build', 'book', '--format', 'pdf'], {cwd})
  expect(readFileSync(at('book.pdf')).equals(readFileSync(at('dist/book.pdf')))).toBe(true)
  expect(await status()).toBe(`${(await readPdf(readFileSync(at('book.pdf')))).pages.length} pages`)
})

test('the web edition has its board, whose battle outlasts an edit', () =>
  withPreview({'book/1.md': '::unit{base=guard}'}, async ({page, text, choose, save}) => {
    const table = async () => atTable(await (await page.$('iframe:not([inert])')).contentFrame())
    await choose('web')
    await eventually(text).toContain('Add to battle')
    const {press, type} = await table()
    await press('Add Guard Mob to the battle', 'Battle', 'Guard Mob')
    await type('Amount', '10\n')
    save('book/1.md', '::unit{base=guard}\n\nMore.')
    await eventually(text).toMatch(/Spear.*Add to battle.*Area Damage.*More\./s)
    await (await table()).press('Battle')
    expect(await (await table()).hitPoints()).toEqual({'Guard Mob': '100 / 110'})
  }))

test('pictures show in both editions, and follow a save', () => {
  const drawing = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`
  return withPreview(
    {'book/1.md': '![Map](a.svg)', 'book/a.svg': drawing(20)},
    async ({inBook, save, choose, status}) => {
      const width = () => inBook((view) => view.document.images[0]?.naturalWidth)
      await eventually(width).toBe(20)
      save('book/a.svg', drawing(30))
      await eventually(width).toBe(30)
      await choose('web')
      await eventually(status).toBe('Web edition')
      await eventually(width).toBe(30)
    }
  )
})

test('a link inside the book scrolls it', () =>
  withPreview({'book/1.md': `[Go](#the-ford)\n\n# One\n\n# The Ford`}, async ({text, inBook}) => {
    await eventually(text).toContain('The Ford')
    await inBook((view) => view.document.querySelector('a[href="#the-ford"]').click())
    await eventually(() => inBook((view) => view.scrollY)).toBeGreaterThan(1000)
  }))

test('nothing in a book runs, even if it were to get past the cleaning', () => {
  const markup = '<img src="data:," onerror="window.ran = true">'
  return withPreview({'book/1.md': `# \`${markup}\`\n\n${markup}`}, async ({text, inBook, page, save, notices}) => {
    await eventually(text).toContain(markup)
    await inBook(`(view) => new Promise((resolve) => {
      view.document.body.insertAdjacentHTML('beforeend', '${markup}')
      view.document.body.lastChild.addEventListener('error', resolve)
    })`)
    save('book/1.md', `::unit{base='${markup}'}`)
    await eventually(notices).toContain(markup)
    expect(await inBook((view) => [view.ran, view.origin])).toEqual([null, 'null'])
    expect(await page.evaluate(() => [window.ran, document.images.length])).toEqual([null, 0])
  })
})
