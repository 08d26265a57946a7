import path from 'node:path'
import {pathToFileURL} from 'node:url'
import {afterAll, beforeAll, describe, expect, test} from 'vitest'
import {load} from '../support/book.js'
import {folderWith} from '../support/files.js'
import {firefoxPath, launchFirefox} from '../support/firefox.js'
import {launchPrintingBrowser} from '../support/reader-browser.js'
import {atTable, war} from './support.js'

const sizes = [
  ['a phone', 320, 640],
  ['a desktop', 1280, 800]
]

for (const [name, launch, isAbsent] of [
  ['Chromium', launchPrintingBrowser, false],
  ['Firefox', launchFirefox, !firefoxPath]
]) {
  describe.skipIf(isAbsent)(name, () => {
    let browser: Awaited<ReturnType<typeof launchPrintingBrowser>>
    beforeAll(async () => {
      browser = await launch()
    }, 120_000)
    afterAll(() => browser.close())

    test.each(sizes)('a whole battle is played on %s, with a reload in the middle', async (size, width, height) => {
      // Each size has a title of its own, and so a saved battle of its own.
      const folder = folderWith({'war.html': (await load(war.replace('The Ford', size))).page})
      const page = await browser.newPage()
      await page.setViewport({width, height})
      await page.goto(pathToFileURL(path.join(folder, 'war.html')).href)
      await playBattle(page, width)
      await page.close()
    })
  })
}

// The figures are those of the area rule's table: 240 for a fireball, doubled by a shield wall and halved by wounds.
async function playBattle(page, width) {
  const {control, press, type, choose, turnTo, read, status, sheet, hitPoints} = atTable(page)
  await press('Run The First Day', 'Effect')
  await choose('Effect', 'Fireball')
  await press('Infantry Platoon, No save: 240', 'Infantry Platoon 2, No save: 480')
  await press('Militia 1, Failed: 28', 'Militia 2, Saved: 14', 'Wyrmlings, Failed: 0', 'Apply')
  await choose('Effect', 'Lightning Bolt')
  await press('Infantry Platoon, d20: 1–9: 35', 'Apply')
  const wounded = {
    'Infantry Platoon': '225 / 500',
    'Infantry Platoon 2': '20 / 500',
    'Militia 1': '17 / 45',
    'Militia 2': '31 / 45',
    Wyrmlings: '225 / 225',
    Ogre: '59 / 59'
  }
  expect(await hitPoints()).toEqual(wounded)

  await turnTo('Infantry Platoon')
  expect(await sheet()).toContain('Bloodied Hit points 225 / 500 Members 23 / 50 AC 16 Space 35 ft.')
  expect(await sheet()).toContain('Sword. +3 to hit, 8, half of 16 (3d8 + 3) slashing.')
  await (await control('input', 'Initiative')).click({count: 3})
  await page.keyboard.type('30\n')
  await press('Next turn')
  expect(await status()).toBe('Round 1: Infantry Platoon. Morale is due.')

  await page.reload()
  expect(await hitPoints()).toEqual(wounded)
  expect(await read('.mb-board > header')).toContain('Round 1 · Infantry Platoon')
  await turnTo('Infantry Platoon')
  expect(await sheet()).toContain('Due now: DC 10 Wisdom, or lose 50.')
  await press('Morale failed', 'Scattered')
  await type('Amount', '31')
  await press('One attack')
  expect(await sheet()).toContain('165 / 500 Members 17 / 50 AC 16 Space 50 ft.')
  expect(await sheet()).toContain('+3 to hit with disadvantage')

  // A 15-foot cone is 15d6, or 52, which a scattered platoon resists.
  await turnTo('Wyrmlings')
  await press('Aim Fire Breath', 'Infantry Platoon, No save: 26', 'Apply')
  expect(await sheet()).toContain('0 of 1')
  await turnTo('Militia 1')
  expect(await sheet()).toContain('Club. +2 to hit, 5 (2d4) bludgeoning.')

  await press('Effect')
  await choose('Effect', 'Thunderwave')
  await type('2d8 thunder', '300')
  await press('Infantry Platoon 2, No save: 104', 'Wyrmlings, Failed: 300', 'Ogre, Saved: 150', 'Apply')
  expect(await read('.mb-board > header')).toContain('Victory: The Town')
  expect(await page.$eval('.mb-board-panel', (panel) => panel.scrollWidth - panel.clientWidth)).toBe(0)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width)

  // One history holds it all, from before the reload too.
  for (let step = 0; step < 9; step++) await press('Undo')
  expect(await status()).toContain('Undid: Fireball')
  expect(await hitPoints()).toMatchObject({'Infantry Platoon': '500 / 500', 'Militia 2': '45 / 45', Ogre: '59 / 59'})
  if (width < 768) await press('Order')
  await press('Start afresh')
  await page.reload()
  expect(await hitPoints()).toEqual({})
}
