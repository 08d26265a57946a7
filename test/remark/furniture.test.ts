import {expect, test} from 'vitest'
import {load} from '../support/book.js'

test.each([
  [':::feat[Brawler]{prerequisite="Strength 13"}\nText.\n:::', 'Brawler Prerequisite: Strength 13 Text.'],
  [
    ':::feat[Brawler]{category=General prerequisite="Level 4+"}\nText.\n:::',
    'Brawler General Feat (Prerequisite: Level 4+) Text.'
  ],
  [
    ':::background[Levy]{equipment="A spear" skills=Athletics}\nText.\n:::',
    'Levy Skill Proficiencies: Athletics Equipment: A spear Text.'
  ],
  [':::spell-list[Warden Spells]\n##### Cantrips\n- Light\n:::', 'Warden Spells Cantrips Light'],
  [':::handout[Orders]{by=Orla}\nHold.\n:::', 'Orders Hold. Orla']
])('%j prints its parts in order', async (source, expected) => {
  expect(await load(source)).toMatchObject({problems: [], text: expected})
})

const listed = ({html}) => [...html.matchAll(/<li class="([^"]*)">.*?mb-toc-title">([^<]*)/g)]

test('a block that repeats its heading is listed once', async () => {
  const entries = '# Armies\n\n### Pikes\n\n::unit[Pikes]{base=guard}\n\n### Horse\n\n::unit[Lancers]{base=knight}'
  const titles = async (depth) => listed(await load(`::toc{depth=${depth}}\n\n${entries}`)).map((match) => match[2])
  expect(await titles(3)).toEqual(['Armies', 'Pikes', 'Horse', 'Lancers'])
  expect(await titles(2)).toEqual(['Armies', 'Pikes', 'Lancers'])
})

test('parts stand above their chapters, in the contents and the bookmarks', async () => {
  const loaded = await load('::toc\n\n:::cover{kind=part}\n# Part\n:::\n\n# Chapter\n\n## Section')
  expect(listed(loaded).map((match) => match[1])).toEqual(['mb-depth-1 mb-toc-part', 'mb-depth-1', 'mb-depth-2'])
  expect(loaded.book.bookmarks.map(({depth}) => depth)).toEqual([1, 2, 3])
})
