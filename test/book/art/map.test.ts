import {expect, test} from 'vitest'
import {load} from '../../support/book.js'
import {useBrowser} from '../../support/browser.js'
import {plainPicture} from '../../support/pictures.js'

const browser = useBrowser()
const files = {'field.png': await plainPicture(300, 150).png().toBuffer()}
const loadMap = (options, body = '') =>
  load(
    `:::map[The field]{${options}}\n${body}\n:::\n\n::unit[Pikes]{base=guard count=4 table=none size=Huge}`,
    {},
    files
  )

test('units and the scale are drawn to size where they were put, and labels stay on the map', async () => {
  const {book, text, problems} = await loadMap(
    'src=field.png scale="200 ft."',
    `labels: [{text: The road to the coast, at: 100% 0%}]
units:
  - {name: ogre, at: 75% 20%, facing: south, side: Host}
  - {name: Pikes, at: 25% 50%, side: Town}
  - {name: Ogre, at: bottom right, side: host}`
  )
  expect(problems).toEqual([])
  expect(text).toContain('Host 1 Ogre (10 ft.) Town 2 Pikes (15 ft.)')
  const {seen} = await browser.layOut(book, () => {
    const map = document.querySelector('.mb-map img').getBoundingClientRect()
    const inFeet = (mark) => {
      const {left, top, width, height} = mark.getBoundingClientRect()
      return [left - map.left, top - map.top, width, height].map((length) => Math.round((400 * length) / map.width) / 2)
    }
    return ['unit', 'scale', 'label'].map((kind) => [...document.querySelectorAll(`.mb-map-${kind}`)].map(inFeet))
  })
  const [[ogre, , pikes], [scale], [[left, top, width]]] = seen
  expect(ogre).toEqual([145, 15, 10, 10])
  expect(pikes).toEqual([42.5, 42.5, 15, 15])
  expect(scale[2]).toBe(50)
  expect(left + width).toBeCloseTo(200, -0.5)
  expect(top).toBeCloseTo(0)
})

test.each([
  ['600', '100 ft.'],
  ['1,200 feet', '200 ft.'],
  ['4 Miles', '1 mile'],
  ['1 mile', '0.2 miles'],
  ['25km', '5 km']
])('a map that is %s across has a scale of %s', async (scale, bar) => {
  const {html} = await loadMap(`src=field.png scale="${scale}"`)
  expect(html).toMatch(new RegExp(`mb-map-scale[^>]*>(?:<span[^>]*>)?${bar}<`))
})

test.each([
  ['', '- {name: Pikes, at: center}', /needs the ground that its width shows/],
  ['scale=100', '- {name: Pykes, at: center}', /Did you mean `Pikes`/],
  ['scale=100', '- {name: Pikes}', /`at`/],
  ['scale=100', '- {name: Pikes, at: 30 40}', /30% 60%/]
])('a unit that cannot be placed is an error: %s %s', async (options, unit, message) => {
  const {book, messages} = await loadMap(`src=field.png ${options}`, `units:\n${unit}`)
  expect(book.diagnostics).toMatchObject([{severity: 'error'}])
  expect(messages).toMatch(message)
})
