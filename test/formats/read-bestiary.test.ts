import fc from 'fast-check'
import {expect, test} from 'vitest'
import {ProblemError} from '../../src/diagnostics/problem.js'
import {readBestiary} from '../../src/formats/read-bestiary.js'
import {writeText} from '../../src/formats/text/write.js'
import {load} from '../support/book.js'
import {creatureFrom} from './support.js'

const json = (data) => readBestiary(JSON.stringify(data, undefined, 2), 'beasts.json')
const bite = 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.'
const scores = {strength: 14, dexterity: 10, constitution: 12, intelligence: 3, wisdom: 11, charisma: 6}
const newt = {
  size: 'Medium',
  type: 'beast',
  alignment: 'unaligned',
  ac: 13,
  acClass: 'natural armor',
  hp: 11,
  hitDice: {count: 2, sides: 8, bonus: 2},
  speed: '20 ft., swim 30 ft.',
  scores: {str: 14, dex: 10, con: 12, int: 3, wis: 11, cha: 6},
  saves: {con: 3},
  skills: {Stealth: 2},
  damageImmunities: 'fire',
  senses: 'darkvision 60 ft.',
  passivePerception: 10,
  cr: 0.5,
  actions: [{name: 'Bite (Recharge 5–6)', desc: bite}]
}
const shared = {name: 'Newt', size: 'Medium', type: 'beast', alignment: 'unaligned', hit_points: 11}
const tools = {
  name: 'Newt',
  size: ['M'],
  type: 'beast',
  alignment: ['U'],
  ac: [{ac: 13, from: ['natural armor']}],
  hp: {average: 11, formula: '2d8 + 2'},
  speed: {walk: 20, swim: 30},
  str: 14,
  dex: 10,
  con: 12,
  int: 3,
  wis: 11,
  cha: 6,
  save: {con: '+3'},
  skill: {stealth: '+2'},
  immune: ['fire'],
  senses: ['{@sense darkvision|XPHB} 60 ft.'],
  passive: 10,
  cr: '1/2',
  action: [
    {
      name: 'Bite {@recharge 5}',
      entries: ['{@atk mw} {@hit 4} to hit, reach 5 ft., one target. {@h}5 ({@damage 1d6 + 2}) piercing damage.']
    }
  ]
}
const forms = {
  '5e-database': [
    {
      ...shared,
      ...scores,
      armor_class: [{type: 'natural', value: 13}],
      hit_dice: '2d8',
      speed: {walk: '20 ft.', swim: '30 ft.'},
      proficiencies: [
        {value: 3, proficiency: {name: 'Saving Throw: CON'}},
        {value: 2, proficiency: {name: 'Skill: Stealth'}}
      ],
      damage_immunities: ['fire'],
      senses: {darkvision: '60 ft.', passive_perception: 10},
      challenge_rating: 0.5,
      actions: [{name: 'Bite', desc: bite, usage: {type: 'recharge on roll', dice: '1d6', min_value: 5}}]
    }
  ],
  'Open5e version 1': {
    results: [
      {
        ...shared,
        ...scores,
        armor_class: 13,
        armor_desc: 'natural armor',
        hit_dice: '2d8+2',
        speed: {walk: 20, swim: 30},
        strength_save: null,
        constitution_save: 3,
        skills: {stealth: 2},
        damage_immunities: 'fire',
        senses: 'darkvision 60 ft., passive Perception 10',
        challenge_rating: '1/2',
        reactions: '',
        actions: [{name: 'Bite (Recharge 5–6)', desc: bite, attack_bonus: 4}]
      }
    ]
  },
  'Open5e version 2': {
    ...shared,
    size: {name: 'Medium'},
    type: {name: 'Beast'},
    ability_scores: scores,
    armor_class: 13,
    armor_detail: 'natural armor',
    hit_dice: '2d8+2',
    speed: {walk: 20, unit: 'feet', swim: 30},
    saving_throws: {constitution: 3},
    skill_bonuses: {stealth: 2},
    resistances_and_immunities: {damage_immunities_display: 'fire'},
    darkvision_range: 60,
    passive_perception: 10,
    challenge_rating_decimal: '0.500',
    actions: [{name: 'Bite', desc: bite, action_type: 'ACTION', usage_limits: {type: 'RECHARGE_ON_ROLL', param: 5}}]
  },
  '5etools': {monster: [tools]}
}

test.each(Object.keys(forms))('JSON from %s is read', (form) => {
  expect(json(forms[form])).toMatchObject({definitions: [{name: 'Newt', changes: newt}], problems: []})
})

test.each([
  ['[\n{"name": "a",,}]', 2],
  ['[\n{"name": "a",\n"hp": 1,\n  "ac": NaN, "cr": 1,\n"xp": 1}]', 4],
  ['['.repeat(100_000), 1]
])('broken JSON is an error at its line (%#)', (text, line) => {
  expect(readBestiary(text, 'a.json').problems).toMatchObject([{rule: 'invalid-bestiary', line}])
})

test('a statblock fence has its base and its line, and a near miss among its keys warns', () => {
  const body =
    'name: Sentry\nextends: Guard\nlayout: Basic\nalignmnt: good\nactions+:\n  - [Horn, "Loud."]\nactions-:\n  - name: Spear'
  expect(readBestiary(`# Notes\n\n\`\`\`statblock\n${body}\n\`\`\``, 'note.md')).toMatchObject({
    definitions: [{name: 'Sentry', base: 'Guard', line: 4, changes: {actions: [{name: 'Horn', desc: 'Loud.'}]}}],
    problems: [{rule: 'misspelled-key', line: 7, message: 'Unknown key `alignmnt`. Did you mean `alignment`?'}]
  })
})

test('a figure that cannot be read is kept as text, but is an error where a base would hide it', () => {
  const {definitions, problems} = readBestiary(
    'name: A\nhp: 5 + your level\n---\nname: B\nextends: Guard\nhp: lots',
    'a.yaml'
  )
  expect(definitions[0].changes).toEqual({verbatim: {hp: '5 + your level'}})
  expect(problems).toMatchObject([
    {rule: 'bestiary-entry', line: 2},
    {rule: 'invalid-value', line: 6}
  ])
})

test('a spell list becomes a trait', () => {
  expect(
    readBestiary('name: A\nspells:\n  - It knows these.\n  - At will: light', 'a.yml').definitions[0].changes.traits
  ).toEqual([{name: 'Spellcasting', desc: 'It knows these.\n\nAt will: light'}])
})

test('a lone stat block is named after its file, and a file with none gets a warning', () => {
  expect(readBestiary('Armor Class 12\nHit Points 5', 'beasts/Eel.txt').definitions).toMatchObject([
    {name: 'Eel', changes: {ac: 12, hp: 5}}
  ])
  expect(readBestiary('# Nothing', 'a.md').problems).toMatchObject([{rule: 'bestiary-entry'}])
})

test('JSON with nonsense for a number gives neither a crash nor NaN', () => {
  const actions = [{name: 'Spit', desc: 'Wet.', usage: {type: 'per day', times: [{toString: 1}]}}]
  expect(json({...shared, actions}).definitions[0].changes.actions).toEqual([{name: 'Spit (1/Day)', desc: 'Wet.'}])
})

test.each([
  ['5e-database', {...forms['5e-database'][0], speed: {walk: '20 ft.', roll: '50 ft.'}}, 'speed.roll'],
  ['Open5e', {...forms['Open5e version 2'], actions: [{name: 'Bite', desc: bite, trigger: 'Dusk'}]}, 'actions.trigger'],
  ['5etools', {...tools, hp: {...tools.hp, threshold: 5}}, 'hp.threshold'],
  ['Fantasy Statblocks', {name: 'Newt', ac: 13, weakness: 'salt'}, 'weakness'],
  ['Fantasy Statblocks', {name: 'Newt', ac: 13, actions: [{name: 'Bite', desc: bite, cost: 2}]}, 'actions.cost']
])('a key of %s that is not read gets one warning for the file (%#)', (_, record, path) => {
  expect(json([record, {...record, name: 'Eft'}]).problems).toEqual([
    {rule: 'unread-key', line: 3, message: expect.stringContaining(`\`${path}\``)}
  ])
})

test('keys that never print get no warning, and nor do a note’s other properties', () => {
  const filed = {
    ...tools,
    source: 'Me',
    page: 4,
    traitTags: ['Amphibious'],
    tokenUrl: 'a.png',
    fluff: {entries: ['Wet.']}
  }
  expect(json([filed, {...forms['Open5e version 2'], document__slug: 'me', speed_all: {crawl: 10}}]).problems).toEqual(
    []
  )
  expect(readBestiary('---\nstatblock: true\nname: Newt\nac: 13\nmet: at the ford\n---', 'a.md').problems).toEqual([])
})

test('Open5e 2 gives initiative, forms, legendary and lair actions, and attacks that have lost their “Hit”', () => {
  const actions = [
    {
      name: 'Bite',
      desc: 'Melee Attack Roll: +4, reach 5 ft. 5 (1d6 + 2) Piercing damage.',
      limited_to_form: 'Eel Form Only'
    },
    {name: 'Thrash (Water Only)', desc: 'It bites.', action_type: 'LEGENDARY_ACTION', legendary_action_cost: 2},
    {name: 'Flood', desc: 'Water rises.', action_type: 'LAIR_ACTION'}
  ]
  expect(json({...forms['Open5e version 2'], initiative_bonus: 7, actions}).definitions[0].changes).toMatchObject({
    initiative: 7,
    actions: [
      {name: 'Bite (Eel Form Only)', desc: 'Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage.'}
    ],
    legendaryActions: [{name: 'Thrash (Water Only; Costs 2 Actions)'}],
    extraSections: [{title: 'Lair Actions', entries: [{name: 'Flood'}]}]
  })
})

test('5e-database gives spells that are only data, what changes in a lair, and other forms’ speeds', () => {
  const spells = [
    {name: 'Fear', level: 3, usage: {type: 'at will'}},
    {name: 'Blight', level: 5, usage: {type: 'per day', times: 2}}
  ]
  const {definitions, problems} = json({
    ...forms['5e-database'][0],
    xp_in_lair: 200,
    other_speeds: [{form: 'bear', speed: {walk: '40 ft.'}}],
    special_abilities: [{name: 'Luck', desc: 'It succeeds.', usage: {type: 'per day', times: 3, times_in_lair: 4}}],
    actions: [{name: 'Spellcasting', desc: 'It casts:', spellcasting: {dc: 12, spells}}]
  })
  expect(problems).toEqual([])
  expect(definitions[0].changes).toMatchObject({
    speed: '20 ft., swim 30 ft. (40 ft. in bear form)',
    verbatim: {challenge: '1/2 (XP 100, or 200 in lair; PB +2)'},
    traits: [{name: 'Luck (3/Day, or 4/Day in Lair)'}],
    actions: [{desc: 'It casts:\n\nAt Will: *Fear* (level 3)\n\n2/Day Each: *Blight* (level 5)'}]
  })
})

test.each([
  ['a.yaml', 'name: A\nhp: 1e999\nac: 1e9\ncr: 1e999'],
  ['a.txt', 'Armor Class 1e9\nHit Points 1e999\nChallenge 1e999']
])('`1e999` is no number in %s', (file, text) => {
  const {definitions, problems} = readBestiary(text, file)
  const {ac, hp, cr} = definitions[0].changes
  expect([ac, hp, cr, problems.length]).toEqual([undefined, undefined, undefined, 3])
})

test('a line of bonuses with words in it prints whole, and keeps its plain figures', () => {
  const {changes} = readBestiary('name: A\nsaves: {dex: +4, wis: +2 plus PB}', 'a.yaml').definitions[0]
  expect(changes).toEqual({saves: {dex: 4}, verbatim: {saves: 'Dex +4, Wis +2 plus PB'}})
})

test('each of two namesakes is reported at its own line', () => {
  const text =
    '[\n{"name": "A", "ac": 1, "traits": [{"name": "B", "desc": "."}]},\n{"name": "B", "ac": 1},\n{"name": "A", "ac": 1}]'
  expect(readBestiary(text, 'a.json').definitions.map(({line}) => line)).toEqual([2, 3, 4])
})

test('a slip for a size gets a warning', () => {
  expect(readBestiary('name: A\nsize: Mediun', 'a.yaml').problems[0].message).toContain('`Medium`')
})

test('a record with any value in any place gives a stat block or a problem, and never nonsense', () => {
  const pathsIn = (value, path = []) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : []
  const mods = [
    {mode: 'replaceTxt', replace: 'one', with: 'two'},
    {mode: 'insertArr', index: 0, items: {name: 'Old', entries: [{type: 'table', rows: [['a']]}]}},
    {mode: 'scalarAddHit', scalar: 1}
  ]
  const copy = {
    name: 'Newt',
    _copy: {name: 'Mage', source: 'MM', _mod: {action: mods, _: {mode: 'addSaves', saves: {str: 1}}}}
  }
  const fantasy = {
    name: 'Newt',
    extends: 'Guard',
    'actions+': [{name: 'Horn', desc: 'Loud.'}],
    saves: [{dex: 1}],
    spells: ['A']
  }
  const sample = fc.constantFrom(...Object.values(forms), copy, fantasy)
  const odd = fc.constantFrom(
    null,
    true,
    -1,
    0.5,
    1e300,
    '',
    'toString',
    [],
    [null],
    [[1]],
    {},
    {name: {}},
    {toString: 1}
  )
  const property = fc.property(sample, fc.nat(), odd, (record, place, value) => {
    const changed = structuredClone(record)
    const paths = pathsIn(changed)
    const path = paths[place % paths.length]
    path.slice(0, -1).reduce((owner, key) => owner[key], changed)[path.at(-1)] = value
    try {
      expect(writeText(creatureFrom('Newt', changed))).not.toMatch(/NaN|Infinity|undefined|\[object|\bnull\b/)
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error
    }
  })
  fc.assert(property, {seed: 1, numRuns: 400})
})

test('a record whose Armor Class is `null` makes no unit, and the error says why', async () => {
  const files = {'m.json': JSON.stringify({...forms['Open5e version 2'], armor_class: null, armor_detail: ''})}
  const {problems, messages} = await load('---\nbestiary: m.json\n---\n::unit{base=Newt count=20}', {}, files)
  expect([problems, messages]).toEqual([['4 member-incomplete'], expect.stringContaining('no Armor Class')])
})

test('any number of entries may have run into one', () => {
  const desc = `It bites.${' Spit (Recharge 6). It spits.'.repeat(15_000)}`
  const {actions} = json({...shared, actions: [{name: 'Bite', desc}]}).definitions[0].changes
  expect(actions).toHaveLength(15_001)
  expect(actions.at(-1)).toEqual({name: 'Spit (Recharge 6)', desc: 'It spits.'})
})
