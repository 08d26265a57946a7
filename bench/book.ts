import fc from 'fast-check'

const vocabulary = (
  'the of and a to in at by with from pikes gate tower herald banner river bridge night storm rations marshal levy ' +
  'holds crosses burns waits retreats northern weary first iron muddy column trench signal prisoners'
).split(' ')
const members = 'guard bandit goblin hobgoblin orc kobold gnoll skeleton wolf scout knight veteran ogre centaur'.split(
  ' '
)

/** A book of about seven pages a chapter. With `plain` its ten stat blocks a chapter are ordinary Markdown. */
export function syntheticBook(chapters: number, seed: number, plain: boolean): string {
  const draws = fc.sample(fc.noBias(fc.nat(9999)), {seed, numRuns: 100_003})
  let used = 0
  const number = (least: number, most: number) => least + ((draws[used++ % draws.length] ?? 0) % (most - least + 1))
  const oneOf = (list: string[]) => list[number(0, list.length - 1)] ?? ''
  const repeat = (count: number, make: (index: number) => string, separator: string) =>
    Array.from({length: count}, (_, index) => make(index + 1)).join(separator)
  const sentences = (count: number) =>
    repeat(count, () => `The ${repeat(number(7, 20), () => oneOf(vocabulary), ' ')}.`, ' ')
  const paragraph = () => sentences(number(3, 6))

  function printedUnit(name: string): string {
    const quoted = [
      `### ${name}`,
      '*Large swarm of Small humanoids, unaligned*',
      '- **Armor Class** 12\n- **Hit Points** 70 (20d6)\n- **Speed** 30 ft.',
      `|STR|DEX|CON|INT|WIS|CHA|\n${'|-'.repeat(6)}|\n${'|12 (+1)'.repeat(6)}|`,
      '- **Challenge** 3 (700 XP)',
      repeat(number(2, 4), (index) => `***Order ${index}.*** ${sentences(2)}`, '\n\n')
    ]
    const rows = repeat(14, (row) => `|${oneOf(vocabulary)} blast|${5 * row} ft.|${row}d6|${3 * row}|`, '\n')
    const table = number(0, 1) ? `\n\n|Effect|Area|Dice|Damage|\n|-|-|-|-|\n${rows}` : ''
    return quoted.join('\n\n').replace(/^/gm, '> ') + table
  }

  const computedUnit = (name: string) =>
    `::unit[${name}]{base=${oneOf(members)} rules=${number(1, 10) > 7 ? 'platoon' : 'mob'} table=${oneOf(['none', 'auto'])}}`
  const entry = (name: string) =>
    [
      `## Company ${name}`,
      paragraph(),
      paragraph(),
      (plain ? printedUnit : computedUnit)(`Unit ${name}`),
      paragraph()
    ].join('\n\n')
  return `${repeat(chapters, (chapter) => `# Chapter ${chapter}\n\n${paragraph()}\n\n${repeat(10, (index) => entry(`${chapter}-${index}`), '\n\n')}`, '\n\n')}\n`
}
