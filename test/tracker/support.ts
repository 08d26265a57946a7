// biome-ignore-all lint/performance/useDomNodeTextContent: these tests read what a player sees.
import {book} from '../charts/book.js'

/** The original's platoon and militia, against a mob with a breath and a single creature. */
export const war = `---
title: The Ford
---
${book}
# The Foe

::unit[Wyrmlings]{base="red dragon wyrmling" count=3 table=none}

:::battle[The First Day]{fights=10}
sides:
  The Town: [Infantry Platoon, 2 Militia]
  The Host: [{name: Infantry Platoon, formation: shield-wall}, Wyrmlings, ogre]
:::
`

// These two run in the page.
async function findControl(selector, name) {
  // After a key, Firefox scrolls the caret into view at the next frame, which would move what is found here.
  if (document.activeElement?.matches('input')) await new Promise(requestAnimationFrame)
  const namesOf = (each) => [each.ariaLabel, each.name, each.querySelector('strong')?.textContent]
  const found = [...document.querySelectorAll(selector)].find(
    (each) => each.checkVisibility() && namesOf(each).includes(name)
  )
  // The bars at the edges of the window would take a click that is meant for what lies under them.
  found?.scrollIntoView({block: 'center'})
  return found
}

function middleOf(element) {
  const {x, y, width, height} = element.getBoundingClientRect()
  return [x + width / 2, y + height / 2]
}

/** A game master's hands and eyes, in a page or a frame. Controls go by the names that a screen reader says. */
export function atTable(page) {
  async function control(selector, name) {
    const handle = await page.evaluateHandle(findControl, selector, name)
    if (!handle.asElement()) throw new Error(`Nothing called ${name} shows in: ${await read('.mb-board')}`)
    return handle
  }
  const read = (selector) => page.$eval(selector, (element) => element.innerText.replace(/\s+/g, ' ').trim())
  async function press(...names) {
    for (const name of names) {
      const button = await control('button', name)
      // Puppeteer's own click takes many trips to the page. Only a frame needs it, to find where the frame is.
      if (page.mouse) await page.mouse.click(...(await button.evaluate(middleOf)))
      else await button.click()
    }
  }
  return {
    control,
    press,
    read,
    status: () => read('.mb-board [role=status]'),
    sheet: () => read('.mb-sheet'),
    type: async (name, text) => (await control('input', name)).type(text),
    choose: async (name, words) => (await control('select', name)).select(words),
    /** Opens a combatant's sheet. A wide window shows the order without being asked. */
    async turnTo(name) {
      if (await page.evaluate(() => innerWidth < 768)) await press('Order')
      await press(name)
    },
    /** Each combatant's hit points, by its name. */
    hitPoints: () =>
      page.$$eval('.mb-combatant', (all) =>
        Object.fromEntries(
          all.map((each) => [each.querySelector('strong').textContent, each.querySelector('.mb-left')?.textContent])
        )
      )
  }
}
