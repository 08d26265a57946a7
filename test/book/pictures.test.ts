import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'
import {coloursIn, isRed, photograph, plainPicture} from '../support/pictures.js'

const browser = useBrowser()
const photo = await photograph(300, 200).jpeg({quality: 100}).toBuffer()
const copiesIn = (text) => text.split(photo.toString('base64')).length - 1

test('the web edition holds a repeated picture once, and shows it with scripts off', async () => {
  const {page} = await load({
    'a.md': '![One](a.jpg)\n\n'.repeat(26),
    'a.jpg': photo,
    'part/b.md': '![The same under another name](copy.jpg)',
    'part/copy.jpg': photo
  })
  expect(copiesIn(page)).toBe(1)
  await browser.withPage('', async (tab) => {
    await tab.setJavaScriptEnabled(false)
    await tab.setContent(page)
    const last = (await tab.$$('img'))[26]
    expect(await last.boundingBox()).toMatchObject({width: 300, height: 200})
    expect(isRed((await coloursIn(await last.screenshot()))(0.5, 0.5))).toBe(true)
  })
})

test('a picture that many styles use is not copied for each', async () => {
  const {page} = await load(
    '<div style="height: 40px; background: url(a.jpg)"></div>\n\n'.repeat(20),
    {},
    {'a.jpg': photo}
  )
  expect(copiesIn(page)).toBe(2)
  const shot = await browser.withPage(page, async (tab) => (await tab.$$('.mb-chapter div'))[19].screenshot())
  expect(isRed((await coloursIn(shot))(0.5, 0.5))).toBe(true)
})

test('the pages get a repeated picture by reference, and the PDF holds it once', async () => {
  const {book} = await load('![One](a.jpg)\n\n'.repeat(30), {}, {'a.jpg': photo})
  expect(copiesIn(JSON.stringify(book.sections) + book.css)).toBe(0)
  const {bytes} = await browser.print(book)
  expect(Buffer.from(bytes).toString('latin1').split(photo.toString('latin1'))).toHaveLength(2)
})

test.each([
  ['map #2.png', '![a](<map #2.png>)'],
  ['map #2.png', '::art[a]{src="map #2.png"}'],
  ['#1.png', '<img src="#1.png">'],
  ['map (1) [old].png', '::art[a]{src="map (1) [old].png"}'],
  ['100%.png', '![a](100%.png)'],
  ['old%20map.png', '![a](old%20map.png)'],
  ['old map.png', '![a](old%20map.png)'],
  ['a+b & c.png', '![a](<a+b & c.png>)'],
  ['map.png', '![a](map.png?raw=true#centre)']
])('the file %s is found from %s', async (name, source) => {
  const {book, problems} = await load(source, {}, {[name]: await plainPicture(2).png().toBuffer()})
  expect(problems).toEqual([])
  expect(book.pictures.size).toBe(1)
})

test.each(['png', 'jpeg', 'gif', 'webp', 'avif', 'svg'])('a %s that is cut short gets a warning', async (type) => {
  const svg = `<svg viewBox="0 0 9 9">${'<path d="M0 0h9v9z"/>'.repeat(9)}</svg>`
  const bytes = type === 'svg' ? Buffer.from(svg) : await photograph(90, 60).toFormat(type).toBuffer()
  const files = {whole: bytes, half: bytes.subarray(0, Math.floor(bytes.length * 0.7))}
  const {problems, messages, text} = await load('![Whole](whole)\n\n![Half](half)', {}, files)
  expect(problems).toEqual(['3 asset-unavailable'])
  expect(messages).toMatch(/`half` is .*cut short/)
  expect(text).toBe('Image: Half')
})

test('a photograph is as wide as it shows, whichever way the camera was held', async () => {
  const files = {'a.jpg': await plainPicture(60, 40).withMetadata({orientation: 6}).jpeg().toBuffer()}
  const {book} = await load('![a](a.jpg)', {}, files)
  expect([...book.pictures.values()]).toMatchObject([{width: 40, height: 60}])
})
