import {describe, expect, test} from 'vitest'
import {loadBook} from '../../src/build.js'
import {load} from '../support/book.js'
import {call} from '../support/command.js'
import {folderWith} from '../support/files.js'
import {host} from '../support/remark.js'

const units = `::unit[Pikes]{base=guard rules=platoon table=none}

::unit[Militia]{base=commoner table=none}

::unit[=Wolves]{base=wolf table=none}
`
const battle = (body, options = '') => `:::battle[The Ford]{fights=200 ${options}}\n${body}\n:::\n\n${units}`

describe('a battle in a book', () => {
  test('reads a count however it is typed', async () => {
    const sides = 'sides:\n  Dead: [1,000 zombie, ogre x2]\n  Living:\n    - Pikes (3)\n    - 4 scout, 5 guard'
    const {text, problems} = await load(`:::battle{fights=1}\n${sides}\n:::\n\n${units}`)
    expect(problems).toEqual([])
    expect(text).toMatch(/1,000 × Zombie.*2 × Ogre.*3 × Pikes.*4 × Scout.*5 × Guard/)
  })

  test('gives both orders of battle, the odds, the losses, the difficulty and what it left out', async () => {
    const sides = 'sides:\n  The Town: [{name: Pikes, formation: shield-wall}, 3 Militia]\n  The Pack: [2 wolves]'
    const {html, text, problems} = await load(battle(`${sides}\nparty: 4 of level 1`, 'distance=120'))
    expect(problems).toEqual([])
    expect(text).toContain('100% The Town 0% The Pack')
    expect(text).toMatch(/Pikes, in Shield Wall \d+ \d+ of 50 3 × Militia 1 \d+ of 30/)
    expect(text).toMatch(/2 × Wolf \S+ 2 of 2/)
    expect(text).toContain('Below low for four characters of level 1.')
    expect(text).toMatch(
      /200 simulated fights .* 120 feet apart.*Not counted\. Wolf: Keen Hearing and Smell, Bite \(prone\)/
    )
    expect(html).toContain('href="#pikes"')
    expect(html).toMatch(/mb-battle-first" style="flex-grow:\s?200/)
  })

  test.each(['[7, 7, 6, 8]', '7, 7, 6, 8', '2 of level 7, 1 of level 6 and one of 8th level', '[2 x 7, 6, 8]'])(
    'with one side and the party %s, it is a difficulty alone',
    (party) => {
      const {text, problems} = host(battle(`sides: {Raiders: [10 ogre]}\nparty: ${party}`))
      expect(problems).toEqual([])
      expect(text).toContain('Moderate for four characters of levels 6 to 8. The foes are worth 4,500 XP.')
      expect(text).toContain('3,100 (low), 5,300 (moderate) or 6,900 (high)')
      expect(text).not.toContain('simulated')
    }
  )

  test('reads a side as one line of text too', () => {
    const {text} = host(battle('sides:\n  A: 1,000 commoners, 2 Pikes in Scattered\n  B: [knight]', 'fights=200'))
    expect(text).toMatch(/1,000 × Commoner .* 2 × Pikes, in Scattered/)
  })

  test.each([
    ['sides:\n  A: [guard]\n  B:\n    - wolf\n    - 3 ogrr', '6 unknown-creature', /Did you mean `ogre`/],
    ['sides:\n  A: [guard]\n  B: []', '4 invalid-value', /`B` is empty/],
    ['sides:\n  A: [guard]\n  B:', '4 invalid-value', /`B` is empty/],
    ['sides: {A: [guard]}', '2 invalid-value', /two `sides`, or one side and a `party`/],
    ['sides: {A: [guard], B: [wolf], C: [orc]}', '2 invalid-value', /3 sides/],
    ['sides: {A: [guard]}\nparty: 4 of level 21', '3 invalid-value', /levels 1 to 20/],
    ['sides: {A: [guard]}\nparty: [3, 0]', '3 invalid-value', /levels 1 to 20/],
    ['sides: {A: [guard]}\nparty: 5', '3 invalid-value', /`5 of level 7`/],
    ['sides:\n  A: [6000 guard]\n  B: [6000 wolf]', '2 limit-exceeded', /12,000 combatants/],
    ['sides:\n  A: [0 guard]\n  B: [wolf]', '3 invalid-value', /count of 0/],
    ['sides:\n  A: [{name: Pikes, formation: wedge}]\n  B: [wolf]', '3 invalid-value', /Unknown formation `wedge`/]
  ])('%j is an error at its line', (body, problem, message) => {
    const {problems, messages} = host(battle(body))
    expect(problems).toEqual([problem])
    expect(messages).toMatch(message)
  })

  test('too many fights are an error at their line', () => {
    const typed = (fights) => host(`:::battle\nsides: {A: [20 guard], B: [wolf]}\nfights: ${fights}\n:::`).problems
    expect(typed('10,000,001')).toEqual(['3 invalid-value'])
    expect(typed('10,000,000')).toEqual(['3 limit-exceeded'])
  })
})

test('a duel chart gives the row’s chance to win', () => {
  const {html} = host(`${units}\n::chart{type=duel}`)
  expect(html).toContain('Pikes against Militia 100%; =Wolves 100%. Militia against Pikes 0%;')
  expect(host('::unit{base=guard}\n\n::chart{type=duel}').messages).toContain('at least two units')
})

describe('the command', () => {
  const run = (words, files = {'book.md': units}) => call(words, {cwd: folderWith(files)})

  test('battle counts fights, with a book’s units too', async () => {
    const {stdout, code} = await run([
      'battle',
      '2 Militia, knight',
      'Pikes',
      '--book',
      'book.md',
      '--fights',
      '1,000',
      '--format',
      'json'
    ])
    expect(code).toBe(0)
    expect(JSON.parse(stdout)).toMatchObject({
      fights: 1000,
      draws: 0,
      rounds: expect.any(Number),
      sides: [
        {name: '2 Militia, knight', wins: 0},
        {name: 'Pikes', wins: 1000}
      ]
    })
  })

  test('battle says what is wrong', async () => {
    const {stderr, code} = await run(['battle', '20 gaurd', 'wolf'])
    expect([code, stderr]).toEqual([2, 'musterbook: Unknown creature or unit `gaurd`. Did you mean `guard`?\n'])
  })

  test('rate lists hidden creatures too, and leaves out a rating that is not there', async () => {
    const brute =
      ':::creature[Brute]{hidden}\nac: 11\nhp: 59\nactions:\n  - {name: Club, to_hit: 6, damage: 2d8 + 4}\n:::'
    const {stdout} = await run(['rate', 'book.md', '--format', 'json'], {
      'book.md': `::creature{base=ogre}\n\n${brute}`
    })
    expect(JSON.parse(stdout)).toEqual([
      {name: 'Ogre', cr: 2, measured: 2, xp: 450},
      {name: 'Brute', measured: 2, xp: 450}
    ])
  })

  test('rate takes a bestiary, and shows its working', async () => {
    const ogre = {name: 'Brute', ac: 11, hp: 59, actions: [{name: 'Club', to_hit: 6, damage: '2d8 + 4'}]}
    const {stdout} = await run(['rate', 'beasts.json', '--explain'], {'beasts.json': JSON.stringify([ogre])})
    expect(stdout).toMatch(/Brute +— +2 +450\n +Staying power: 59 hit points.*\n +Damage a round: 13 /)
  })

  test.each([
    ['csv', /^unit,opponent,chance,.*\nPikes,Militia,1,.*\nPikes,'=Wolves,1,/],
    ['json', /"unit": "Militia",\s+"opponent": "Pikes",\s+"chance": 0,/],
    ['md', /\| Pikes \| — \| 100% \| 100% \|/],
    ['svg', /^<svg.*Pikes against Militia 100%/s],
    ['html', /Pikes against Militia 100%/]
  ])('chart writes duels as %s', async (format, pattern) => {
    expect((await run(['chart', 'book.md', '--type', 'duel', '--format', format])).stdout).toMatch(pattern)
  })
})

test('a book tells how far its battles and duels have come', async () => {
  const battle = ':::battle[Gate]{fights=1000 seed=77}\nsides: {A: [100 guard], B: [100 wolf]}\n:::'
  const heard = []
  const folder = folderWith({'a.md': `${units}\n${battle}\n\n::chart{type=duel}\n`})
  await loadBook(`${folder}/a.md`, {cache: false, onProgress: (message) => heard.push(message)})
  expect(heard.slice(0, 2)).toEqual(['Gate: Played 50% of 1,000 fights', 'Gate: Played 100% of 1,000 fights'])
  expect(heard.at(-1)).toBe('Playing the duels of unit 3 of 3')
})

test('a comma after a name parts two forces, even before three digits', () => {
  const {text, problems} = host(':::battle\nsides:\n  Foes: knight,100 guard,1,000 zombie\nparty: 4 of level 1\n:::')
  expect(problems).toEqual([])
  expect(text).toMatch(/Knight.*100 × Guard.*1,000 × Zombie/)
})
