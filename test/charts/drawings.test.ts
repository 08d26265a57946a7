import {describe, expect, test} from 'vitest'
import {chartTypes} from '../../src/charts/types.js'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'
import {host} from '../support/remark.js'
import {book, originalEffects} from './book.js'

const browser = useBrowser()
const infantry = 'units="Infantry Platoon"'
const alternative = (attributes, before = '') =>
  /<svg[^>]* aria-label="([^"]*)"/.exec(host(`${before}${book}\n::chart{${attributes}}`).html)[1]

test('a matrix marks what bloodies and what destroys, for mobs and platoons together', () => {
  const text = alternative('effects="fireball, adult red dragon, web"')
  expect(text).toContain('Standard: Fireball 240; Fire Breath (Adult Red Dragon) 360 (bloodies); Web 70.')
  expect(text).toContain(', Shield Wall: Fireball 480 (bloodies); Fire Breath (Adult Red Dragon) 720 (destroys)')
  expect(text).toContain(
    'Militia: Fireball 14 or 28 (bloodies); Fire Breath (Adult Red Dragon) 31 or 63 (destroys); Web Restrained on a failure.'
  )
})

test('bars rank effects by their average, in the formation asked for', () => {
  expect(alternative(`type=bars ${infantry} formation=scattered effects="scorcher, thunderwave, fireball"`)).toContain(
    '250 damage bloodies it, and 500 destroys it. Fireball: 120. Thunderwave: 52. Scorcher: 17 or 70.'
  )
})

test('a fireball takes in a whole shield wall, and a footprint draws each member', () => {
  const {html} = host(`${book}\n::chart{type=footprint ${infantry} effects=fireball formation="shield wall"}`)
  expect(html).toContain('Shield Wall: 50 of 50 caught, 480 damage.')
  expect(/d="([^"]*)" class="mb-accent"/.exec(html)[1].match(/M/g)).toHaveLength(50)
})

test('a comparison caps each member’s loss at its hit points', () => {
  // The least that a saved breath deals is 9, so all 50 soldiers of 10 hit points are as good as lost.
  expect(alternative(`type=compare ${infantry} effects="adult red dragon" formation=shield-wall`)).toContain(
    '720 by the rule, and tracked 500 (50 caught)'
  )
})

test('house rules reach traits, tables and every drawing', () => {
  const rules =
    '---\nhouse_rules:\n  dice_per_foot: {sphere: 1}\n  line_target: 15\n  morale_dc: 12\n  mass_resistance: 40\n' +
    '  formations: {scattered: {remove: true}, wedge: {k: 0.5, area: resistant}}\n---\n'
  const {text} = host(rules + book)
  for (const words of [
    '1d6 damage per foot of radius',
    'DC 12 Wisdom',
    'Bloodied or Wedge',
    '20d6 max. 120 12 lost',
    'd20 + 10 (80%)',
    'total of 15 or more',
    'Mass Resistance stops charmed'
  ])
    expect(text).toContain(words)
  expect(text).not.toContain('Scattered')
  for (const type of chartTypes.filter((each) => each !== 'duel'))
    expect(alternative(`type=${type} ${infantry} effects=fireball formation=wedge`, rules)).toMatch(/\b60\b/)
})

test.each([
  ['platoon', 'sleep', 'Sleep 20-ft. sphere, 5 a target, up to 2 10 0 lost'],
  ['platoon', 'meteor swarm', 'four 40-ft. spheres, 4 × 80d6 max. 1,920 50 lost'],
  ['platoon', 'web', '20-ft. cube, lasting, 40d6, halved 70 6 lost'],
  ['mob area=platoon', 'fireball', 'Damage Bloodied Fireball 20-ft. sphere, 40d6 max. 240 10 lost 120 10 lost'],
  ['mob', 'grease', 'Dex 65% Mass Resistance stops prone'],
  ['mob count=3', 'sleep', 'No save Unconscious if the roll covers its hit points'],
  ['mob', 'sleep', 'No save No effect: too many hit points'],
  ['platoon', 'calm emotions', 'No damage: it works as written'],
  ['mob', 'adult red dragon', 'Dex 21, 95% 63 31 61 55%']
])('a %s’s table reads right for %s', (rules, effect, row) => {
  expect(host(`::unit{base=guard rules=${rules} effects="${effect}"}`).text).toContain(row)
})

describe('on the page', () => {
  test.each(['letter', 'a5'])('no label of any drawing is cut off or overprinted on %s', async (paper) => {
    const long =
      '::unit[The Most Honourable Company of Wandering Lamplighters]{base=ogre rules=platoon count=20000 table=none}'
    const charts = chartTypes.map(
      (type) => `::chart{type=${type} effects="${originalEffects}, level 9, half-red dragon veteran"}`
    )
    const loaded = await load([book, long, ...charts].join('\n\n'), {paper})
    const {faults, seen} = await browser.layOut(loaded.book, () =>
      [...document.querySelectorAll('.mb-page .mb-drawing > svg')].map((svg) => {
        const frame = svg.getBoundingClientRect()
        const boxes = [...svg.querySelectorAll('text')].map((text) => [text.textContent, text.getBoundingClientRect()])
        const overlaps = (a, b) =>
          a !== b && a.left < b.right - 1 && b.left < a.right - 1 && Math.abs(a.top - b.top) < 7
        return boxes
          .filter(
            ([, box]) =>
              box.left < frame.left - 1 ||
              box.right > frame.right + 1 ||
              boxes.some(([, other]) => overlaps(box, other))
          )
          .map(([words]) => words)
      })
    )
    expect(faults).toEqual([])
    expect(seen.length).toBeGreaterThan(30)
    expect(seen.flat()).toEqual([])
  })

  test('a big matrix continues over pages, each with its headers', async () => {
    const units = Array.from(
      {length: 16},
      (_, index) => `::unit[Company ${index}]{base=guard rules=platoon table=none}`
    )
    const {pages} = await browser.print((await load(`${units.join('\n\n')}\n\n# Chart\n\n::chart`)).book)
    const sheets = pages.filter((page) => page.includes('Under 10% lost'))
    expect(sheets.length).toBeGreaterThan(1)
    for (const sheet of sheets) expect(sheet).toMatch(/Fireball.*Cone of Cold.*Company \d/)
    expect(sheets.join(' ').match(/Company \d+/g)).toHaveLength(16)
  })
})
