import {expect, test} from 'vitest'
import {book} from '../charts/book.js'
import {load, textOf} from '../support/book.js'
import {useBrowser} from '../support/browser.js'

const browser = useBrowser()

async function cardsOf(source) {
  const {html, problems} = await load(source)
  expect(problems).toEqual([])
  return html.split('<section class="mb-card"').slice(1).map(textOf)
}

test('a card has all that runs its unit, and its average damage against each AC', async () => {
  const [militia, platoon] = await cardsOf(`${book}\n::cards`)
  // Three rolls of +3 hit AC 10 on 14 faces for 16.5, and a 20 adds 13.5: 3 × (14 × 16.5 + 13.5) / 20 is 36.7.
  expect(platoon).toContain('AC 10 11 12 13 14 15 16 17 18 19 20 21 22 Sword × 3 36 34 31 29 26 24 21 19 16 14 11 9 6')
  expect(platoon).toContain('Bloodied 18 17 15')
  expect(platoon).toContain('one member, or 10; shaded is bloodied 500 490 480')
  for (const figure of [
    'Armor Class 16',
    'at most 10',
    'At 250',
    'DC 10 Wisdom save or loses 50',
    'Shield Wall: 20 ft.'
  ]) {
    expect(platoon).toContain(figure)
  }
  // +2 hits AC 10 on 13 faces, for 4d4 or 2d4.
  expect(militia).toMatch(/Club 7 6 6 .* Bloodied 3 3 3 .*Mass Resistance/)
})

test('a unit that is named twice gets two cards, and the contents list neither', async () => {
  const source = `${book}\n::cards{units="Militia, Militia"}`
  expect(await cardsOf(source)).toHaveLength(2)
  expect((await load(source)).book.targets.filter(({title}) => title === 'Militia')).toHaveLength(1)
  expect((await load(`${book}\n::cards{units=Milita}`)).messages).toContain('Did you mean `Militia`')
})

test('a rule that the author has changed prints as it was typed', async () => {
  const unit = ':::unit{base=guard rules=platoon}\ntraits:\n  - {name: Bloodied, desc: It never wavers.}\n:::'
  const [card] = await cardsOf(`${unit}\n\n::cards`)
  expect(card).toContain('It never wavers.')
  expect(card).not.toContain('Wisdom save or loses')
})

test.each(['letter', 'a4', 'a5'])('on %s, no text leaves its card, and only the longest is split', async (paper) => {
  const traits = Array.from({length: 70}, (_, place) => `  - {name: Drill ${place}, desc: ${'It drills. '.repeat(15)}}`)
  const source = `${book}
::unit[Horde]{base=commoner count=100000 table=none}

:::unit[Veterans]{base=veteran table=none}
traits:
${traits.join('\n')}
:::

# Cards

::cards`
  const {faults, seen} = await browser.layOut((await load(source, {paper})).book, () =>
    [...document.querySelectorAll('.mb-card')].map((card) => {
      const box = card.getBoundingClientRect()
      const words = new Range()
      words.selectNodeContents(card)
      const {right, bottom} = words.getBoundingClientRect()
      const body = card.closest('.mb-body').getBoundingClientRect()
      const isWhole =
        right <= box.right && bottom <= box.bottom && box.bottom <= body.bottom + 1 && box.right <= body.right
      return {name: card.dataset.continued, isWhole}
    })
  )
  expect(faults).toEqual([])
  expect(seen.filter(({isWhole}) => !isWhole)).toEqual([])
  expect(seen.filter(({name}) => name !== 'Veterans')).toHaveLength(3)
  expect(seen.length).toBeGreaterThan(4)
})
