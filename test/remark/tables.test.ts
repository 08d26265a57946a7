import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {host} from '../support/remark.js'

const classTable =
  '| Level | Features | Spell Slots ||\n| ^| ^| 1 | 2 |\n|:-:|:--|:-:|:-:|\n| 1 | Spellcasting | 2 | — |'

// Each row as its cells, with `>n` for a cell that spans columns and `vn` for one that spans rows.
async function rowsOf(source) {
  const {html, problems} = await load(`:::table[Title]\n${source}\n:::`)
  expect(problems).toEqual([])
  const tableIn = (page) => /<table.*<\/table>/s.exec(page)[0].replaceAll('\n', '')
  expect(tableIn(host(`:::table[Title]\n${source}\n:::`).html)).toBe(tableIn(html))
  const cellOf = ([, attributes, content]) => {
    const spans = [...attributes.matchAll(/(col|row)span="(\d+)"/g)]
    return content + spans.map(([, kind, count]) => (kind === 'col' ? '>' : 'v') + count).join('')
  }
  return html
    .split('<tr>')
    .slice(1)
    .map((row) => [...row.matchAll(/<t[hd]\b([^>]*)>(.*?)<\/t[hd]>/g)].map(cellOf).join('|'))
}

test.each([
  ['as typed', classTable],
  ['with spaces at the ends of its lines', classTable.replaceAll('\n', '  \n')],
  ['with CRLF', classTable.replaceAll('\n', '\r\n')],
  ['with widths in its delimiters', classTable.replace('|:--|', '|:--50%|')]
])('a class table has its spans and both header rows, %s', async (_, source) => {
  expect(await rowsOf(source)).toEqual(['Levelv2|Featuresv2|Spell Slots>2', '1|2', '1|Spellcasting|2|—'])
})

test('cells join in the body too, keep their words and their markup, and `| |` is only empty', async () => {
  const source = '|a|b|c|\n|-|-|-|\n|*one*||x|\n|more^||y|\n| | |z^|\n|2^ |q|r|'
  expect(await rowsOf(source)).toEqual(['a|b|c', '<em>one</em> more>2v2|x', 'y zv2', '|', '2^|q|r'])
})

test('a table has its label as its title, a frame if asked, and the text after it as its note', async () => {
  const {html} = await load(`:::table[The *Warden*]{frame wide}\n${classTable}\n\nSlots return.\n:::`)
  expect(html).toMatch(/class="mb-table mb-framed mb-wide".*<figcaption>The <em>Warden<\/em>/s)
  expect(html).toContain('<p class="mb-table-note">Slots return.</p>')
})

test('spans outside a table block get a message that says where to put them', async () => {
  const {problems, messages} = await load(`# Class\n\n${classTable}`)
  expect(problems).toEqual(['3 table-spans'])
  expect(messages).toContain(':::table')
  expect((await load('||a|b|\n|-|-|-|\n|c||d|')).problems).toEqual([])
})

const diceTable = (die, ...results) =>
  `| ${die} | Event |\n|-|-|\n${results.map((each) => `| ${each} | A |`).join('\n')}`

test.each([
  [diceTable('1d6', '1–3', '3–4', 8), '3 is in two rows, 5 and 6 are in none, and a d6 cannot roll 8'],
  [diceTable('2d4', '1-3', '4 to 8'), '2d4 cannot roll 1'],
  [diceTable('Roll (**d100**)', '01–50', '60–00'), '51–59 are in no row'],
  [diceTable('d8 + d12', '2–19'), '20 is in no row'],
  [`:::note\n${diceTable('D4', 1, 2, 2, 3, 4)}\n:::`, '2 is in two rows']
])('a dice table’s faults are found: %#', async (source, fault) => {
  const {problems, messages} = await load(source)
  expect(problems).toEqual([expect.stringContaining('dice-table')])
  expect(messages).toContain(fault)
})

test.each([
  ['percentile dice', diceTable('d%', '01–99', '00')],
  ['a d10 that shows 0', diceTable('d10', '1-9', 0)],
  ['lists', diceTable('d4', '1, 3', '2 or 4')],
  ['open ends', diceTable('d20', '5 or lower', '6–22', '23+')],
  ['dice read as digits', diceTable('d66', '11–36', '41–66')],
  ['words', diceTable('d6', 'Odd', 'Even')],
  ['two halves side by side', '|d4|Gem|d4|Gem|\n|-|-|-|-|\n|1|a|3|c|\n|2|b|4|d|'],
  ['two rolls side by side', '|d2|Trait|d2|Ideal|\n|-|-|-|-|\n|1|a|1|c|\n|2|b|2|d|'],
  ['two halves in turn', `${diceTable('d4', 1, 2)}\n\n:::pin\n${diceTable('d4', 3, 4)}\n:::`],
  ['two tables in turn', `${diceTable('d2', 1, 2)}\n\n${diceTable('d2', 1, 2)}`]
])('a sound dice table passes: %s', async (_, source) => {
  expect((await load(source)).problems).toEqual([])
})

test('a table in a stat block keeps a row of hyphens', () => {
  const desc = JSON.stringify('Roll.\n\n| d4 | Ray |\n|---|---|\n| - | - |\n| 2 | Cold |')
  const {text} = host(`:::creature[Eye]\ntraits: [{name: Rays, desc: ${desc}}]\n:::`)
  expect(text).toContain('d4 Ray - - 2 Cold')
})
