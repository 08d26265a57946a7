// biome-ignore-all lint/performance/useDomNodeTextContent: these tests read what a player sees.
import {expect, test} from 'vitest'
import {pagedShell} from '../../src/book/editions.js'
import {book} from '../charts/book.js'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'

const browser = useBrowser()

async function play(source, place, work) {
  await browser.withPage((await load(source)).page, async (page) => {
    await page.setViewport({width: 360, height: 700})
    const tracker = (await page.$$('.mb-tracker'))[place]
    await (await tracker.$('summary')).press('Enter')
    await tracker.waitForSelector('button')
    await work({
      page,
      tracker,
      click: async (name) => (await tracker.$(`::-p-aria([name="${name}"][role="button"])`)).click(),
      shown: () => tracker.evaluate((element) => element.innerText.replace(/\s+/g, ' '))
    })
  })
}

test('a platoon is played from full to destroyed on a phone, and back by undo', () =>
  play(book, 0, async ({page, tracker, click, shown}) => {
    const column = () => page.$eval('th[aria-current]', (cell) => cell.textContent)
    expect(await shown()).toContain('500 / 500 hp Members 50 of 50 Armor Class 16 Sword +3 to hit, for 16 (3d8 + 3)')
    await click('Fireball: 240 damage')
    expect(await shown()).toContain('Track 260 / 500 hp Members 26 of 50')
    await click('Shield Wall')
    expect(await column()).toBe('Shield Wall')
    await click('Lightning Bolt, d20: 1–9: 70 damage')
    expect(await shown()).toContain('Bloodied 190 / 500 hp Members 19 of 50 Armor Class 21 Sword +3 to hit, for 8,')
    expect(await column()).toBe('Bloodied in Shield Wall')
    await click('Fail morale (DC 10 Wis)')
    await (await tracker.$('::-p-aria([name="Damage"][role="spinbutton"])')).type('10\n')
    await click('Scattered')
    expect(await shown()).toContain('130 / 500 hp Members 13 of 50 Armor Class 16 Sword +3 to hit with disadvantage')
    await click('Fire Breath (Adult Red Dragon): 180 damage')
    expect(await shown()).toContain('Destroyed 0 / 500 hp Members 0 of 50')
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    for (let step = 0; step < 7; step++) await click('Undo')
    expect(await shown()).toContain('Track 500 / 500 hp')
    expect(await column()).toBe('Standard')
  }))

test('a mob saves or fails by keyboard, and rolls half its dice at half its hit points', () =>
  play(book, 1, async ({page, tracker, shown}) => {
    await (await tracker.$('[aria-label="Fireball, Saved: 14 damage"]')).press('Enter')
    expect(await shown()).toContain('31 / 45 hp Members 7 of 10 Armor Class 10 Club +2 to hit, for 10 (4d4)')
    await page.keyboard.press('Tab')
    await page.keyboard.press('Space')
    expect(await shown()).toContain('Bloodied 3 / 45 hp Members 1 of 10 Armor Class 10 Club +2 to hit, for 5 (2d4)')
    const current = await tracker.$('input')
    await current.click({count: 3})
    await current.type('40\n')
    expect(await shown()).toContain('Track 40 / 45 hp')
  }))

test('a cell shows its working, under the book’s house rules', () =>
  play(`---\nhouse_rules: {dice_per_foot: {cube: 3}}\n---\n${book}`, 0, async ({page}) => {
    await page.click('.mb-damage-table td')
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('ArrowRight')
    const working = await page.$eval('.mb-working', (panel) => panel.innerText)
    expect(working).toContain('Thunderwave, Bloodied or Scattered')
    expect(working).toContain('45d6, on average: 157 house rule')
    expect(working).toContain('Half, once (Bloodied): 78 our rule')
  }))

test('a book’s own HTML gets no tracker, and a name stays text', () => {
  const name = '</script><img src=x><!--'
  const source = `<section class="mb-stat-block mb-unit" mb-play="0" data-play="0">Mine</section>

<svg mb-play="0"></svg>

::unit{base=guard}

:::effect{shape=cone length=15 damage="3d6 fire" save=dex}
name: "${name}"
:::`
  return play(source, 0, async ({page, shown}) => {
    expect(await page.$$('.mb-tracker')).toHaveLength(1)
    expect(await shown()).toContain(name)
    expect(await page.$$('img')).toEqual([])
  })
})

test('only a web edition with units has a script, and it is the same each time', async () => {
  expect((await load('::creature{base=guard}')).page).not.toContain('script')
  const loaded = await load(book)
  expect(pagedShell(loaded.book) + loaded.html).not.toMatch(/<script|memberHp|script-src/)
  expect((await load(book)).page).toBe(loaded.page)
})
