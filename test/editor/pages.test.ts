import {readdirSync, readFileSync} from 'node:fs'
import path from 'node:path'
import {unzipSync} from 'fflate'
import sharp from 'sharp'
import {expect, test} from 'vitest'
import {readPdf} from '../support/browser.js'
import {musterbook} from '../support/command.js'
import {eventually} from '../support/eventually.js'
import {folderWith} from '../support/files.js'
import {serveEditor, useChromium} from './support.js'

const visit = useChromium()
const oneChapter = {'1.md': '# Ash\n'}
const picture = (width, height) =>
  sharp({create: {width, height, channels: 3, background: 'teal'}})
    .png()
    .toBuffer()
const shownWidths = () => [...document.images].map(({naturalWidth}) => naturalWidth)

/** Prints the tab that the editor opens, as the dialog does with its settings untouched. */
async function print(editor) {
  await editor.page.evaluate(() => {
    const {open} = window
    window.asked = new Promise((print) => {
      window.open = () => Object.assign(open(), {print})
    })
  })
  const opening = new Promise((resolve) => editor.page.once('popup', resolve))
  await editor.press('Control+p')
  const tab = await opening
  await editor.page.evaluate('asked')
  const bytes = await tab.pdf({preferCSSPageSize: true, printBackground: false})
  await tab.close()
  return readPdf(bytes)
}

/** The sample with shorter battles, and a duel of two. Playing them all would take most of this file's time. */
function quickSample() {
  const names = readdirSync('content', {recursive: true}).filter((name) => path.extname(name))
  const shorten = (text) =>
    text.replaceAll('{distance=', '{fights=20 distance=').replace('type=duel', '$& units="Ash Spears, Town Watch"')
  const read = (file) => (file.endsWith('.md') ? shorten(readFileSync(file, 'utf8')) : readFileSync(file))
  return Object.fromEntries(names.map((name) => [`sample/${name}`, read(`content/${name}`)]))
}

test('the printed sample has the same text on each page as the command’s PDF', async () => {
  const files = quickSample()
  const out = folderWith(files)
  const building = musterbook(['build', 'sample', '--format', 'pdf', '--out', '.'], {cwd: out})
  const editor = await visit({files: oneChapter})
  await editor.openBook(files)
  const printed = await print(editor)
  expect((await building).code).toBe(0)
  const built = await readPdf(readFileSync(path.join(out, 'sample.pdf')))

  // The command joins runs of letters, so a reader of PDFs guesses other spaces in it.
  const letters = ({pages}) => pages.map((page) => page.replaceAll(' ', ''))
  expect(built.pages.length).toBeGreaterThan(10)
  expect(letters(printed)).toEqual(letters(built))
  expect((await printed.pdf.getMetadata()).info.Title).toBe('The Siege of Harrow Ford')
})

test('the theme and the paper are picked, and it prints at that size with its backgrounds', async () => {
  const editor = await visit({
    files: {'1.md': '---\ntitle: Ash\npaper: a5 # small\n---\n\nText.\n', 'musterbook.yaml': '# Mine\n'}
  })
  // The themes' names come from the worker.
  await editor.page.waitForSelector('[name=theme] [value=modern]')
  await editor.page.select('[name=theme]', 'modern')
  await editor.page.select('[name=paper]', 'a4')
  await eventually(editor.text).toContain('paper: a4 # small')
  await editor.page.select('[name=theme]', 'classic')

  const {pdf} = await print(editor)
  const page = await pdf.getPage(1)
  expect(pdf.numPages).toBe(1)
  expect(Math.abs(page.view[2] - 595.3) + Math.abs(page.view[3] - 841.9)).toBeLessThan(1.5)
  // The parchment is the only image.
  expect(Buffer.from(await pdf.getData()).includes('/Subtype /Image')).toBe(true)
})

test('a Homebrewery file builds, and its pages and its text lead to each other', async () => {
  const editor = await visit({files: oneChapter})
  const filler = Array.from(
    {length: 5},
    (_, index) => `\\page\n\n## Part ${index}\n\n{{note\n##### Aside\nWords.\n}}\n:\n`
  )
  const brew = `\`\`\`metadata\ntitle: Brewed\nrenderer: V3\n\`\`\`\n\n# Start\n\nFirst words. :fas_dragon:\n\n${filler.join('\n')}\nLast words.\n`
  await editor.append('')
  await editor.give('paste', {}, brew)
  await editor.click('Open it as a new book')
  await eventually(() => editor.read('h1')).toBe('Brewed')
  await eventually(editor.pages).toContain('Last words.')

  await editor.append('')
  const isLastInSight = () => [...document.querySelectorAll('p')].at(-1).getBoundingClientRect().top < innerHeight
  await eventually(() => editor.inBook(isLastInSight)).toBe(true)
  await editor.inBook(() => [...document.querySelectorAll('.mb-body h2')].at(-2).click())
  await eventually(() => editor.read('.cm-lineNumbers .cm-activeLineGutter')).toBe(
    String(brew.split('\n').indexOf('## Part 3') + 1)
  )
})

test('a pasted picture is placed, scaled for the page and kept whole, and the editions come out', async () => {
  const editor = await visit({files: {'part/1.md': '# Ash\n\n::unit[Watch]{base=guard}\n', 'musterbook.yaml': ''}})
  const wide = await picture(4000, 100)
  await editor.append('')
  await editor.give('paste', {'Old Map.PNG': wide})
  await eventually(editor.text).toContain('::art[old map]{src=../art/old-map.png}')
  await eventually(() => editor.inBook(shownWidths)).toEqual([1400])

  await editor.press('Control+s')
  expect(wide.equals(unzipSync(await editor.downloaded('ash.zip'))['ash/art/old-map.png'])).toBe(true)
  for (const item of ['Web edition', 'JSON', 'Foundry VTT actors']) {
    await editor.click('Download')
    await editor.click(item)
  }
  expect(String(await editor.downloaded('ash.html'))).toMatch(/Watch[\s\S]*data:image\/jpeg/)
  expect(JSON.parse(await editor.downloaded('ash.json'))).toMatchObject([{name: 'Watch'}])
  expect(Object.keys(unzipSync(await editor.downloaded('ash-foundry.zip')))).toContainEqual(
    expect.stringContaining('actors/watch')
  )

  await editor.append('::unit{base=nothing}')
  await editor.click('Download')
  await editor.click('Web edition')
  await eventually(() => editor.read('#toasts')).toContain('1 error to mend first')
})

test('the Insert menu and the unit form work by keyboard, and the sample opens', async () => {
  const editor = await visit({files: {'1.md': '# Ash\n\n'}})
  const {keyboard} = editor.page
  await editor.append('')
  await editor.press('Control+/')
  await editor.page.waitForSelector('.menu')
  await keyboard.type('aloud\n')
  await eventually(editor.text).toContain(':::read-aloud')
  await keyboard.type('Hush.')
  await editor.press('Control+End')

  await editor.page.focus('[aria-label=Unit]')
  await keyboard.press('Enter')
  await editor.page.waitForSelector('dialog')
  await keyboard.type('Grey Pack')
  await keyboard.press('Tab')
  await keyboard.type('dire wolf')
  await eventually(() => editor.read('.outcome')).toMatch(/^Plays as CR \d+AC 14.*dire wolf/)
  await keyboard.press('Enter')
  await eventually(editor.text).toBe('# Ash\n\n:::read-aloud\nHush.\n:::\n\n::unit[Grey Pack]{base="dire wolf"}\n\n')

  await editor.click('Open the sample book')
  await eventually(editor.chapters).toContain('The Defenders')
})

test('a stranger’s book runs no script, reads no other book, and loads no picture until the author says so', async () => {
  const {address, asked} = await serveEditor({'/map.png': await picture(30, 20)})
  const editor = await visit({address, files: oneChapter})
  await editor.openBook({
    'musterbook.yaml': 'title: Stranger\ncss: [a.css]\nbestiary: ../a',
    'a.css': `@import "${address}import.css"; p { background: url(${address}back.png) }`,
    '1.md': [
      `<script>fetch('${address}script')</script>`,
      `<img src=x onerror="fetch('${address}error')"><iframe src="${address}frame"></iframe>`,
      `<link rel=prefetch href="${address}link"><meta http-equiv=refresh content="0;url=${address}meta">`,
      `![A map](${address}map.png)`,
      'The end.'
    ].join('\n\n')
  })
  await eventually(editor.pages).toContain('The end.')
  await eventually(() => editor.read('#problem-list')).toContain('outside the book’s folder')
  expect(await editor.inBook(() => origin)).toBe('null')
  expect(asked.map(({url}) => url)).toEqual(['/'])

  expect(await editor.read('#banners')).toContain(new URL(address).host)
  await editor.click('Download them into the book')
  await eventually(() => editor.inBook(shownWidths)).toEqual([30])
  expect(await editor.text()).toContain('![A map](images/map.png)')
  expect(asked.map(({url, headers}) => [url, headers.referer])).toEqual([
    ['/', undefined],
    ['/map.png', undefined]
  ])
})

test('typing and saving go on while the reading and the layout are stopped', async () => {
  const editor = await visit({files: oneChapter})
  const [worker] = editor.page.workers()
  const frame = await (await editor.page.$('iframe')).contentFrame()
  for (const {client} of [worker, frame]) {
    await client.send('Debugger.enable')
    const stopped = new Promise((resolve) => client.once('Debugger.paused', resolve))
    await client.send('Runtime.evaluate', {expression: 'void setTimeout(() => { debugger })'})
    await stopped
  }
  await editor.append('Last words.')
  await editor.saved()
  expect(await editor.text()).toContain('Last words.')

  for (const {client} of [worker, frame]) await client.send('Debugger.resume')
  await eventually(editor.pages).toContain('Last words.')
})
