import path from 'node:path'
import {pathToFileURL} from 'node:url'
import {expect, test} from 'vitest'
import {pagedShell} from '../../src/book/editions.js'
import {book} from '../charts/book.js'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'
import {eventually} from '../support/eventually.js'
import {folderWith} from '../support/files.js'
import {atTable, war} from './support.js'

const browser = useBrowser()

/** A page with no address may not use storage, as a preview may not. */
async function open(source, work, width = 360) {
  await browser.withPage((await load(source)).page, async (page) => {
    await page.setViewport({width, height: 700})
    await work({page, ...atTable(page)})
  })
}

const boxOf = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON())

test('a mob’s poison and breath are played, and Sleep does nothing to 312 hit points', () => {
  const source = `::unit[Knives]{base=assassin count=4 effects="sleep, hypnotic pattern"}

::unit[Flight]{base="red dragon wyrmling" count=3}

::chart{effects="sleep, hypnotic pattern" units=Knives}`
  return open(source, async ({page, press, choose, turnTo, sheet, status, read}) => {
    const cells = await page.$$eval('.mb-drawing > :first-child text', (all) => all.map((each) => each.textContent))
    expect(cells.join('|')).toContain('No effect|Charmed|on a failure')
    await press('Add Knives to the battle', 'Add Flight to the battle', 'Battle')
    expect(await read('.mb-board-notes')).toContain('cannot be saved')
    await turnTo('Knives')
    // Four assassins have m = 4, and a DC that rises by 1 with their proficiency.
    expect(await sheet()).toContain('+7 to hit, 14 (4d6) piercing. DC 16 Con: 98 (28d6) poison on a failure, half on a')
    await turnTo('Flight')
    expect(await sheet()).toContain('Fire Breath (Recharge 5–6). 15-ft. cone. DC 14 Dex: 49 (14d6) fire on a failure')
    await press('Effect')
    await choose('Effect', 'Sleep')
    await press('Knives, No effect: 0', 'Apply')
    expect(await status()).toBe('Sleep: Knives is unharmed.')
    await choose('Effect', 'Hypnotic Pattern')
    expect(await sheet()).toContain('Charmed and incapacitated on a failure')
    await press('Knives, Failed: charmed', 'Flight, Saved: 0', 'Apply')
    expect(await status()).toContain('Knives is charmed')
    expect(await status()).toContain('Flight is unharmed')
  })
})

test('two taps on Undo take back two named steps, and only a button changes hit points', () =>
  open(book, async ({page, press, type, control, turnTo, sheet, status}) => {
    await press('Add Infantry Platoon to the battle', 'Battle')
    await turnTo('Infantry Platoon')
    await press('Shield Wall')
    await type('Amount', '7')
    await (await control('input', 'Amount')).hover()
    await page.mouse.wheel({deltaY: 100})
    await eventually(() => page.$eval('.mb-board-panel', (panel) => panel.scrollTop)).toBeGreaterThan(0)
    await (await control('input', 'Initiative')).focus()
    expect(await (await control('input', 'Amount')).evaluate((field) => field.value)).toBe('7')
    expect(await sheet()).toContain('500 / 500')
    await type('Amount', ',000\n')
    expect(await sheet()).toContain('Destroyed')

    const {x, y} = await boxOf(page, '[name=Undo]')
    await page.mouse.click(x + 9, y + 9)
    expect(await status()).toBe('Undid: Infantry Platoon takes 7,000 and falls.')
    await page.mouse.click(x + 9, y + 9)
    expect(await status()).toBe('Undid: Infantry Platoon forms Shield Wall.')
    expect(await sheet()).toContain('500 / 500 Members 50 / 50 AC 16')
  }))

test('a working ends in its figure, shows in the window, and closes with Escape', () =>
  open('::unit{base=commoner effects="fireball, level 1-5"}', async ({page, read}) => {
    // A commoner fails DC 15 on 70% of rolls: 28 × 0.7 + 14 × 0.3 is 23.
    await page.focus('.mb-damage-table td:nth-child(6)')
    expect(await read('.mb-working')).toMatch(/Fireball, Share.*Share\. 23 of 45 hit points: 51% our rule$/)
    const {top, bottom} = await boxOf(page, '.mb-working')
    expect((await boxOf(page, '.mb-damage-table')).height).toBeGreaterThan(700)
    expect(top).toBeGreaterThanOrEqual(0)
    expect(bottom).toBeLessThanOrEqual(700)
    await page.keyboard.press('ArrowLeft')
    expect(await read('.mb-working')).toMatch(/rounded down: 23 our rule$/)
    await page.keyboard.press('Escape')
    expect(await read('.mb-working')).toBe('')
  }))

test('a working follows the book’s house rules', () =>
  open(`---\nhouse_rules: {dice_per_foot: {cube: 3}}\n---\n${book}`, async ({page, read}) => {
    await page.click('.mb-damage-table td')
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('ArrowRight')
    expect(await read('.mb-working')).toContain('Thunderwave, Bloodied or Scattered')
    expect(await read('.mb-working')).toContain('45d6, on average: 157 house rule')
    expect(await read('.mb-working')).toContain('Half, once (Bloodied): 78 our rule')
  }))

test('on a phone the matrix keeps its row names, and the contents and the board stay one tap away', () =>
  open(`${war}\n::chart`, async ({page, press, read}) => {
    const before = await boxOf(page, '.mb-held-names text')
    await page.$eval('.mb-drawing', (drawing) => drawing.scrollTo(9999, 0))
    expect((await boxOf(page, '.mb-drawing > svg')).left).toBeLessThan(-300)
    expect(await boxOf(page, '.mb-held-names text')).toMatchObject({left: before.left, width: before.width})
    expect(before.width).toBeGreaterThan(50)

    await page.evaluate(() => scrollTo(0, 99_999))
    await page.mouse.click(40, 20)
    await page.click('.mb-sidebar a')
    expect(await page.$('.mb-sidebar[open]')).toBeNull()
    await page.evaluate(() => scrollTo(0, 99_999))
    await page.mouse.click(340, 20)
    await press('Set up The First Day')
    expect(await read('.mb-board')).toContain('Militia 2')
  }))

test.each([
  [390, book.replace('rules=platoon', 'rules=platoon wide'), '.mb-damage-table'],
  [320, '::unit{base=commoner count=1000}\n\n::cards', '.mb-abilities'],
  [320, '---\ntheme: modern\n---\n::creature{base="ancient red dragon"}\n\n::unit{base=guard}', '.mb-abilities']
])('at %i px, neighbouring cells stay apart', (width, source, table) =>
  open(
    source,
    async ({page}) => {
      const gaps = await page.$$eval(`${table} tbody tr`, (rows) =>
        rows.flatMap(({cells}) => {
          const words = [...cells].map((cell) => {
            const range = new Range()
            range.selectNodeContents(cell)
            return range.getBoundingClientRect()
          })
          return words.slice(1).map(({left}, place) => left - words[place].right)
        })
      )
      expect(Math.min(...gaps)).toBeGreaterThan(3)
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
    },
    width
  )
)

test('a battle outlasts Back, and another tab follows it', async () => {
  const folder = folderWith({'war.html': (await load(war)).page, 'other.html': 'Elsewhere'})
  const address = (name) => pathToFileURL(path.join(folder, name)).href
  await browser.withPage('', async (page) => {
    const {press, hitPoints} = atTable(page)
    await page.goto(address('war.html'))
    await press('Add Militia to the battle', 'Battle')
    await page.goto(address('other.html'))
    await page.goBack()
    expect(await hitPoints()).toEqual({Militia: '45 / 45'})
    await browser.withPage('', async (other) => {
      await other.goto(address('war.html'))
      await atTable(other).press('Add Militia to the battle')
      await eventually(hitPoints).toEqual({Militia: '45 / 45', 'Militia 2': '45 / 45'})
    })
  })
})

test('a book’s own HTML cannot join the board, and a name stays text', () => {
  const name = '</script><img src=x><!--'
  const source = `<section class="mb-stat-block mb-unit" mb-play="0" data-play="0">Mine</section>

<svg mb-play="0"></svg>

:::unit{base=guard}
name: "${name}"
:::`
  return open(source, async ({page, press, read}) => {
    expect(await page.$$('.mb-offer')).toHaveLength(1)
    await press(`Add ${name} to the battle`, 'Battle')
    expect(await read('.mb-board')).toContain(name)
    expect(await page.$$('img')).toEqual([])
  })
})

test('only a web edition with a stat block has the board, and it is the same each time', async () => {
  expect((await load('# Prose\n\n::creature[Secret]{base=guard hidden}')).page).not.toMatch(/script|mb-board/)
  const loaded = await load(war)
  expect(pagedShell(loaded.book) + loaded.html).not.toMatch(/<script|memberHp|script-src|mb-board/)
  expect((await load(war)).page).toBe(loaded.page)
})
