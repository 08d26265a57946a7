import fc from 'fast-check'
import {expect, test} from 'vitest'
import {stringify} from 'yaml'
import {readYaml} from '../../src/input/yaml/read.js'

test.each([
  ['desc: Melee Weapon Attack: +4 to hit', {desc: 'Melee Weapon Attack: +4 to hit'}],
  ['desc: *Hit* 5', {desc: '*Hit* 5'}],
  ['name: Company #3', {name: 'Company #3'}],
  ['accent: #a01010', {accent: '#a01010'}],
  ['count: 20 # twenty\ntheme: ink # for print', {count: 20, theme: 'ink'}],
  ['hp:45', {hp: 45}],
  ['title: 1.10', {title: '1.10'}],
  ['name: “King’s Own”', {name: 'King’s Own'}],
  ['desc: "Hold!" he cries', {desc: '"Hold!" he cries'}],
  ['desc: [Prone](#prone) until it stands', {desc: '[Prone](#prone) until it stands'}],
  ['\ufeffa:\r\n\t- name: b\r\n\t\tdesc:\u00a0c', {a: [{name: 'b', desc: 'c'}]}],
  ['desc: It hits one target.\n  Hit: 5 damage.', {desc: 'It hits one target. Hit: 5 damage.'}],
  ['desc: |\n  a: b #1\n  # c\nx: 1', {desc: 'a: b #1\n# c\n', x: 1}],
  ['m: {ac_class: ring mail, shield, hp:1,000}', {m: {ac_class: 'ring mail, shield', hp: '1,000'}}],
  [
    'm: {desc: Attack: +4, reach 5 ft., one target. Hit: 5}',
    {m: {desc: 'Attack: +4, reach 5 ft., one target. Hit: 5'}}
  ],
  ['m: [\n  a, # first\n  b #2\n]', {m: ['a', 'b #2']}],
  ['a: &x {b: 1}\nc: *x', {a: {b: 1}, c: {b: 1}}],
  ['links:\n  - https://example.com/a#b\n  - 6:45', {links: ['https://example.com/a#b', '6:45']}]
])('%j is read as it was meant', (text, data) => {
  expect(readYaml(text)).toMatchObject({data, problems: []})
})

test.each([
  ['a: 1\nname: Company # 3', 2, '`name: "Company # 3"`'],
  ['desc: Roll the # of dice', 1, 'as a comment'],
  ['ac: 15\n  hp: 10', 2, 'Line it up'],
  ['ac: 15\nac: 16', 2, 'given twice'],
  ['a: 1\nb: {c: 1', 2, 'brackets'],
  ['a: 1\nspeed 30\nb: 2', 2, 'speed 30'],
  ['a: &a [*a]', 1, 'its own anchor'],
  [`a: ${'['.repeat(100_000)}`, 1, '64 deep'],
  [`${'- '.repeat(100_000)}a`, 1, '64 deep']
])('a fault is an error at its line (%#)', (text, line, words) => {
  expect(readYaml(text)).toMatchObject({
    data: undefined,
    problems: [{rule: 'invalid-yaml', line, message: expect.stringContaining(words)}]
  })
})

test('aliases cannot multiply without end', () => {
  const levels = Array.from(
    {length: 9},
    (_, level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`).join(', ')}]`
  )
  expect(readYaml(['a0: &a0 [x]', ...levels].join('\n')).problems[0].message).toContain('aliases')
})

test('a path leads to its line, or to the nearest one', () => {
  const {lineOf} = readYaml('Hit Dice: 2d6\nactions:\n  - name: a\n  - name: b\n    desc: c')
  expect([['hit_dice'], ['actions', 1, 'desc'], ['actions', 0, 'desc'], ['cr']].map(lineOf)).toEqual([
    1,
    5,
    3,
    undefined
  ])
})

test('well-formed YAML keeps its meaning', () => {
  const value = fc.oneof(
    fc.string(),
    fc.lorem({maxCount: 40}),
    fc.integer(),
    fc.array(fc.string(), {maxLength: 3}).map((lines) => lines.map((line) => line.trim()).join('\n'))
  )
  const key = fc.constantFrom('a', 'b', 'desc', 'name')
  // `- hp:45` is taken for a key on purpose.
  const item = value.filter((text) => !/^[\w -]+:\S/.test(text))
  const data = fc.dictionary(key, fc.oneof(value, fc.array(fc.oneof(item, fc.dictionary(key, value)))))
  fc.assert(
    fc.property(data, (item) => void expect(readYaml(stringify(item)).data).toEqual(item)),
    {seed: 1, numRuns: 500}
  )
})

test('more repeated keys than a call can take as arguments are reported', () => {
  expect(readYaml('a: 1\n'.repeat(140_000)).problems).toHaveLength(139_999)
}, 60_000)
