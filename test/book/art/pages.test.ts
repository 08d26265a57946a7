import fc from 'fast-check'
import sharp from 'sharp'
import {expect, test} from 'vitest'
import {bleedingPlaces} from '../../../src/remark/directives/art.js'
import {load} from '../../support/book.js'
import {useBrowser} from '../../support/browser.js'
import {coloursIn, isRed, plainPicture} from '../../support/pictures.js'

const browser = useBrowser()
const paragraph = `${'The companies came down to the ford in the grey before dawn. '.repeat(6)}\n\n`
const triangle = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 300"><path d="M0 0L200 300H0z"/></svg>'
const files = {
  'wide.png': await plainPicture(300, 200).png().toBuffer(),
  'tall.png': await plainPicture(200, 300).png().toBuffer(),
  'strip.png': await plainPicture(400, 100).png().toBuffer(),
  'triangle.svg': triangle,
  'triangle.png': await sharp(Buffer.from(triangle)).png().toBuffer()
}

/** Each framed picture: which edges of its page it reaches, how much of it shows, and whether any text lies on it. */
function readPictures() {
  return [...document.querySelectorAll('.mb-page .mb-frame > img')].map((image) => {
    const page = image.closest('.mb-page')
    const [box, sheet] = [image, page].map((each) => each.getBoundingClientRect())
    const stretch = image.offsetWidth / image.offsetHeight / (image.naturalWidth / image.naturalHeight)
    const overlaps = (other) =>
      Math.min(other.right, box.right) > Math.max(other.left, box.left) &&
      Math.min(other.bottom, box.bottom) > Math.max(other.top, box.top)
    return {
      reaches: ['top', 'right', 'bottom', 'left'].filter((side) => Math.abs(box[side] - sheet[side]) < 1).join(' '),
      shows: Math.min(stretch, 1 / stretch),
      share: [box.width / sheet.width, box.height / sheet.height],
      isUnderText: [...page.querySelectorAll('.mb-column > :is(p, h1, h2)')].some((block) =>
        overlaps(block.getBoundingClientRect())
      )
    }
  })
}

async function layOut(source, read = readPictures, options = {}) {
  const {book, problems} = await load(source, options, files)
  const {faults, seen} = await browser.layOut(book, read)
  expect([problems, faults]).toEqual([[], []])
  return seen
}

const chapter = (options, before = 0) =>
  `# Chapter\n\n${paragraph.repeat(before)}::art[x]{${options}}\n\n${paragraph.repeat(5)}`

test('each place bleeds off its own edges, clear of the text', async () => {
  const reached = [
    ['top', 'top right left'],
    ['bottom', 'right bottom left'],
    ['top-left', 'top left'],
    ['top-right', 'top right'],
    ['bottom-left', 'bottom left'],
    ['bottom-right', 'right bottom'],
    // The outer side of page 7, and then of page 8.
    ['side focus=center', 'top right bottom'],
    ['side focus=center', 'top bottom left'],
    ['side-left focus=center', 'top bottom left']
  ]
  const chapters = reached.map(([place]) => chapter(`src=wide.png place=${place}`))
  const seen = await layOut(`---\nbleed: true\n---\n${chapters.join('')}`)
  expect(seen).toMatchObject(reached.map(([, reaches]) => ({reaches, isUnderText: false})))
})

test('a height and a width are shares of the page, or lengths', async () => {
  const seen = await layOut(
    chapter('src=tall.png place=bottom height=40%') + chapter('src=tall.png place=top-left width=30% height=2.75in')
  )
  const near = (shares) => shares.map((share) => expect.closeTo(share, 2))
  expect(seen.map(({share}) => share)).toEqual([near([1, 0.4]), near([0.3, 0.25])])
})

test.each(['letter', 'a5'])('on %s, art survives any reflow and loses no more than a sliver unasked', async (paper) => {
  const art = fc.tuple(
    fc.constantFrom('wide.png', 'tall.png', 'strip.png'),
    fc.constantFrom('page', 'wide height=30%', 'column width=60%', ...bleedingPlaces),
    fc.nat(14)
  )
  const chosen = fc.sample(art, {numRuns: 16, seed: 7})
  const source = chosen.map(([name, place, before]) => chapter(`src=${name} place=${place}`, before)).join('')
  const seen = await layOut(source, readPictures, {paper})
  expect(seen).toHaveLength(16)
  expect(seen.filter(({shows, isUnderText}) => shows < 0.94 || isUnderText)).toEqual([])
})

test('a landscape picture on a page of its own is turned, unless it must stay upright', async () => {
  const [turned, upright, cropped] = await layOut(
    ['', 'turn=no', 'focus=left'].map((more) => `::art[x]{src=wide.png place=page ${more}}\n\n`).join('')
  )
  expect(turned).toMatchObject({shows: expect.closeTo(1), reaches: ''})
  expect(turned.share[1]).toBeGreaterThan(0.85)
  expect(upright.shows).toBeCloseTo(1)
  expect(upright.share[1]).toBeLessThan(0.5)
  expect(cropped.reaches).toBe('top right bottom left')
})

test.each(['triangle.svg', 'triangle.png'])('text follows the outline of %s, and clears its caption', async (name) => {
  const source = `::art[x]{src=${name} place=left width=60% caption=Pikes}\n\n${paragraph.repeat(9)}`
  const [high, low, byCaption] = await layOut(source, () => {
    const [image, caption] = ['img', 'figcaption'].map((tag) => document.querySelector(tag).getBoundingClientRect())
    const lines = [...document.querySelectorAll('.mb-wrap p')].flatMap((block) => {
      const range = document.createRange()
      range.selectNodeContents(block)
      return [...range.getClientRects()]
    })
    const startAt = (top) => (lines.find(({bottom}) => bottom > top).left - image.left) / image.width
    return [image.top + 0.2 * image.height, image.top + 0.7 * image.height, caption.top + 5].map(startAt)
  })
  expect(high).toBeGreaterThan(0.2)
  expect(high).toBeLessThan(0.45)
  expect(low).toBeGreaterThan(0.7)
  expect(byCaption).toBeGreaterThanOrEqual(1)
})

test.each(['none', 'fade', 'torn', 'watercolor'])(
  'the edge %s shapes only the side that ends on the paper',
  async (edge) => {
    const {book} = await load(`::art[x]{src=wide.png place=top edge=${edge}}`, {theme: 'ink'}, files)
    const colourAt = await coloursIn(await browser.picture(book, '.mb-frame'))
    const along = (down) => Array.from({length: 21}, (_, step) => isRed(colourAt(0.005 + step * 0.0495, down)))
    expect([...along(0.005), ...along(0.6)]).not.toContain(false)
    expect(along(0.995)).toEqual(Array(21).fill(edge === 'none'))
  }
)

test('a cover’s title stands at the top or the foot, away from its logo', async () => {
  const covers = ['top', 'bottom'].map((title) => `:::cover[War]{image=tall.png logo=strip.png title=${title}}\n:::\n`)
  const [top, bottom] = await layOut(covers.join('\n'), () =>
    [...document.querySelectorAll('.mb-cover')].map((cover) => {
      const page = cover.getBoundingClientRect()
      const placeOf = (part) => (cover.querySelector(part).getBoundingClientRect().top - page.top) / page.height
      return ['h1', '.mb-logo img'].map((part) => Math.floor(3 * placeOf(part)))
    })
  )
  expect({top, bottom}).toEqual({top: [0, 2], bottom: [2, 0]})
})

test('a bleeding picture that cannot be had is a placeholder among the text', async () => {
  const {html, text} = await load('::art[The ford]{src=gone.png place=top edge=torn caption=Dawn}')
  expect(text).toBe('Image: The ford Dawn')
  expect(html).not.toContain('mb-bleed')
})

test.each(['height=40', 'height=140%', 'width="3 cubits"', 'focus=north', 'focus="30% 160%"', 'edge=burnt'])(
  '%s is an error that says what is expected',
  async (option) => {
    const {problems, messages} = await load(`Text\n\n::art[x]{src=wide.png ${option}}`, {}, files)
    expect(problems).toEqual(['3 invalid-value'])
    expect(messages).toMatch(/expected/i)
  }
)

test('a caption that a small picture cannot carry stands clear of it and of the text', async () => {
  const source = chapter(`src=strip.png place=top-left caption="${paragraph.trim()}"`)
  const [picture, caption, text] = await layOut(source, () =>
    ['img', 'figcaption', 'h1'].map((tag) => document.querySelector(tag).getBoundingClientRect().toJSON())
  )
  expect(caption.top).toBeGreaterThan(picture.bottom)
  expect(text.top).toBeGreaterThan(caption.bottom)
})

test.each(['side focus=top', 'page'])('inside a box, a picture at %s stays in the box', async (place) => {
  const source = `:::note\n::art[x]{src=tall.png place=${place}}\n\n${paragraph}:::`
  expect(await layOut(source, () => document.querySelectorAll('.mb-note > .mb-art > img').length)).toBe(1)
})

test('more edges than any book needs are refused at their line', async () => {
  const {problems} = await load('::art[x]{src=wide.png edge=fade}\n\n'.repeat(1001), {}, files)
  expect(problems).toEqual(['2001 limit-exceeded'])
})
