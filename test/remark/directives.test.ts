import {expect, test} from 'vitest'
import {directives} from '../../src/remark/directives/index.js'
import {load} from '../support/book.js'
import {host} from '../support/remark.js'

const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>'

test.each(directives.map(({name, example}) => [name, example]))(
  'the example of %s builds cleanly',
  async (_, example) => {
    expect((await load(`${example}\n\nText.`, {}, {'map.svg': svg})).problems).toEqual([])
  }
)

test('attributes, a bare body and a yaml fence give the same unit', async () => {
  const forms = [
    '::unit[A]{base=wolf count=20}',
    ':::unit\nname: A\nBase: WOLF\ncount: 20\n:::',
    ':::unit[A]{base=wolf}\n```yaml\ncount: 20\n```\n:::'
  ]
  const [first, ...others] = await Promise.all(forms.map((form) => load(form)))
  expect(first.text).toContain('220 (40d8 + 40)')
  for (const other of others) expect(other.html).toBe(first.html)
})

test('definitions may stand anywhere in a book, and come before the SRD', async () => {
  const {text, problems} = await load({
    '1.md': '::unit{base=guard rules=platoon effects="Fire-Ball"}',
    '2.md': '::creature[Guard]{base=guard hp=20 hidden}\n\n::effect[Fireball]{shape=cube side=15 damage="1d6 fire"}'
  })
  expect(problems).toEqual([])
  expect(text).toContain('Guard Platoon')
  expect(text).toContain('Hit Points 1,000')
  expect(text).toContain('Fireball 15-ft. cube, 30d6 105')
})

test('a platoon’s table has the figures of the area rule in each state', async () => {
  const {text} = await load(
    '::unit{base=guard rules=platoon effects="fireball, thunderwave, lightning bolt, adult red dragon"}'
  )
  const figures = text.replace(/ \d+(?: or \d+)? lost/g, '')
  expect(figures).toContain('Effect Standard Bloodied or Scattered Shield Wall Bloodied in Shield Wall')
  for (const row of [
    '240 120 480 240',
    '105 52 210 104',
    '35 or 140 17 or 70 70 or 280 34 or 140',
    '360 180 720 360'
  ]) {
    expect(figures).toContain(row)
  }
  // 240 of 550 hit points is 21 of 50 guards.
  expect(text).toContain('240 21 lost')
})

test('a mob’s table gives both saves, the chance to fail and Mass Resistance', async () => {
  const {text} = await load('---\nsave_dc: 13\n---\n::unit{base=commoner effects="fireball, grease"}')
  // 8d6 averages 28. With +0 a DC of 13 fails on 1 to 12.
  expect(text).toContain('Fireball 20-ft. sphere Dex 60% 28 14')
  // A 10-foot square is four squares.
  expect(text).toContain('Mass Resistance stops prone')
})

test('house rules reach the table and the traits', async () => {
  const rules =
    'house_rules:\n  dice_per_foot: {sphere: 1}\n  morale_dc: 14\n  formations:\n    Shield Wall: {ac_bonus: 2}\n    wedge: {k: 1/2}'
  const {text, problems} = await load(`---\n${rules}\n---\n::unit{base=guard rules=platoon effects=fireball}`)
  expect(problems).toEqual([])
  expect(text).toContain('20d6 max. 120')
  expect(text).toContain('DC 14 Wisdom')
  expect(text).toContain('Standard or Wedge')
})

test('small figures and merged lists come out right', async () => {
  const {text} = await load(
    ':::unit[Imps]{base=goblin}\nmember:\n  hit_dice: 2d6 - 2\n:::\n\n:::unit[A]{base=commoner}\nmember: {cr: 0.5}\n:::\n\n:::unit[B]{base=commoner}\nmember: {cr: 1/2}\n:::'
  )
  expect(text).toContain('50 (20d6 − 20)')
  expect(text.match(/Challenge 2 \(450 XP\)/g)).toHaveLength(3)
  const pack = await load(':::unit{base=wolf table=none}\ntraits:\n  - {name: Moonlit, desc: It glows.}\n:::')
  for (const trait of ['Pack Tactics', 'Unit', 'Mass Resistance', 'Moonlit'])
    expect(pack.html.split(`<strong>${trait}.</strong>`)).toHaveLength(2)
})

test('YAML traps lose no text', async () => {
  const {text, problems} = await load(
    ':::unit{base=guard}\nname: Company #3\nactions:\n  - name: Pikes\n    desc: Melee Weapon Attack: +4 to hit, reach 10 ft., one target. Hit: 11 (2d10) piercing damage.\n:::'
  )
  expect(problems).toEqual([])
  expect(text).toContain('Company #3')
  expect(text).toContain(
    'Pikes. Melee Weapon Attack: +4 to hit, reach 10 ft., one target. Hit: 11 (2d10) piercing damage.'
  )
})

test('fences typed loosely build as meant', async () => {
  const {html, text, problems} = await load(
    ':::unit Ford Guard\nbase: guard\n:::\n\n::: unit[Pikes]{base=guard}\n:::\n\n:::Unit[Riders] {base=scout}\n:::\n\n::unit[Wyrms]{base=“red dragon wyrmling”}\n\n::unit[Watch]{base=guard, count=1,000}'
  )
  expect(problems).toEqual([])
  expect(html.match(/class="mb-name"/g)).toHaveLength(5)
  expect(text).not.toContain('::')
})

test('an option that stands alone does not join the value before it', async () => {
  expect((await load(':::item[Horn]{rarity=very rare attunement}\n:::')).text).toBe(
    'Horn Very rare (requires attunement)'
  )
  expect((await load(':::spell[Alarm]{level=1 school=abjuration ritual}\n:::')).text).toBe(
    'Alarm 1st-level abjuration (ritual)'
  )
})

test('a star between figures, a picture with a space in its name and credits a line each print as meant', async () => {
  const {text, html, problems} = await load(
    '5*3 gp and 2*4 sp, *7*\n\n![A map](my map.svg)\n\n:::credits\n**Writing:** A\n**Art:** B\n:::',
    {},
    {'my map.svg': svg}
  )
  expect(problems).toEqual([])
  expect(text).toMatch(/^5\*3 gp and 2\*4 sp, 7 /)
  expect(html).toMatch(/<img src="data:[^"]+" alt="A map">.*A\s*<br>\s*<strong>Art/s)
})

test('a stat block pasted from a forum is read, and shorthand damage is scaled', async () => {
  const block =
    '[size=4][b]Sapper[/b][/size]\n[i]Medium humanoid[/i]\n[b]Armor Class[/b] 12\n[b]Hit Points[/b] 9 (2d8)\n[b]Challenge[/b] 0\n[b]Actions[/b]\n[b]Pick.[/b] +2 to hit (1d8+2)\n[b]Axe.[/b] Melee: +4, 1d12+2 dmg'
  const {text, problems} = await load(`:::unit{table=none}\n${block}\n:::`)
  expect(problems).toEqual([])
  expect(text).toMatch(/^Sapper Mob .*90 \(20d8\).*18 \(4d8\).*26 \(4d12\)/)
})

test('a unit inside a note needs no extra colons', async () => {
  const {html, problems} = await load(
    ':::note\nHold.\n\n:::unit{base=guard}\ncount: 20\n:::\n\nStill in the note.\n:::'
  )
  expect(problems).toEqual([])
  expect(html).toMatch(/Still in the note\.<\/p><\/aside>/)
})

test('colons and tildes in prose print as typed', async () => {
  const prose = 'At 6:45 odds are 3:1, the word is HOLD:gate, and it recharges on 5~6 or 4~6.'
  const {text, html, problems} = await load(
    `# Orders for 6:45\n\n${prose} [The 10:30 watch](#orders-for-645)\n\n| a |\n|---|\n| Hit:21 |`
  )
  expect(problems).toEqual([])
  expect(text).toBe(`Orders for 6:45 ${prose} The 10:30 watch a Hit:21`)
  expect(html).toContain('href="#orders-for-645"')
})

test('a trait may hold a page reference, and its HTML stays text', async () => {
  const {html, text} = await load(
    '## Ford\n\n:::creature[A]\ntraits:\n  - name: <b>B</b>\n    desc: "See :ref[Ford] <script>x</script>"\n:::'
  )
  expect(html).toContain('<a class="mb-reference" href="#ford">Ford</a>')
  expect(text).toContain('<b>B</b>. See Ford <script>x</script>')
})

test.each([
  [
    '# A\n\n:::unit[A]{base=guard}\ncount: 20\n\n# B\n\n:::unit[B]{base=veteran}\n:::',
    '3 directive-unclosed',
    'never closed'
  ],
  [':::note\nText\n\n:::unit{base=guard}\n:::', '1 directive-unclosed', 'never closed'],
  ['::unit{base=guard}\ncount: 20\n:::', '3 directive-unclosed', 'closes nothing'],
  [':::page\n\nText', '1 directive-unclosed', '`::page`'],
  ['::note', '1 directive-syntax', '`:::note`'],
  [':unit[A]{base=guard}', '1 directive-syntax', '`::unit[A]{base=guard}`'],
  ['::unit[A]{base=guard\n  count=20}', '1 directive-syntax', 'same line'],
  ['::untit{base=guard}', '1 directive-syntax', 'Did you mean `unit`?'],
  ['::unit{base=guard cuont=5}', '1 unknown-key', 'Did you mean `count`?'],
  [':::unit{base=guard}\nac: 12\ncount: many\n:::', '3 invalid-value', 'whole number'],
  [':::unit{base=guard count=5}\ncount: 6\n:::', '1 invalid-value', 'given twice'],
  [':::unit[A]{base=guard}\nname: B\n:::', '2 name-conflict', 'differ'],
  [':::unit{base=guard}\nmember:\nhp: 20\n:::', '2 invalid-value', 'Indent'],
  ['::creature[A]{armor_class=12}', '1 unknown-key', 'Did you mean `ac`?'],
  ['::unit{base=guard type=Platoon}', '1 invalid-value', '`rules=platoon`'],
  ['One\n\nTwo[^typo]', '3 unmatched-footnote', '`[^typo]:`'],
  ['One\n\n[^b]: Secret', '3 unmatched-footnote', 'Nothing calls'],
  ['::unit[A]', '1 member-missing', '`member:`'],
  ['::unit{base="swarm of rats"}', '1 member-is-swarm', 'swarm'],
  ['::unit[A]{base=guard}\n\n::unit{base=A}', '3 member-is-swarm', 'is a unit'],
  ['::unit{base=guard count=100001}', '1 count-out-of-range', '100,000'],
  ['::unit{base=guard effects=firebal}', '1 unknown-effect', 'Did you mean `fireball`?'],
  ['::unit[Watch]{base=guard}\n\n::damage-table{unit=Wach}', '3 unknown-unit', 'Did you mean `Watch`?'],
  ['::creature[A]{base=B}\n\n::creature[B]{base=A}', '3 base-cycle', 'A → B → A'],
  ['::creature[A]{ac=1}\n\n::creature[A]{ac=2}\n\n::unit{base=A}', '5 name-conflict', '2 different creatures'],
  [':::tip\nText\n:::', '1 unknown-directive', 'as it was typed']
])('%j is reported as %s', async (source, problem, advice) => {
  const {problems, messages} = await load(source)
  expect(problems).toEqual([problem])
  expect(messages).toContain(advice)
})

test('one run reports every fault, and each only where it stands', async () => {
  const {problems} = await load('::creature[A]{base=gaurd}\n\n::unit{base=A}\n\n::unit{base=wolff effects=firebal}')
  expect(problems).toEqual(['1 unknown-creature', '5 unknown-creature', '5 unknown-effect'])
})

test('damage that leaves a hit point is not all of them', () => {
  const blast = '::effect[Blast]{shape=sphere radius=20 damage="299 force"}'
  expect(host(`${blast}\n\n::unit{base=guard hp=300 effects=blast}`).text).toContain('299 >99%')
})
