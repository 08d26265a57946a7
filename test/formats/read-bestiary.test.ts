import {expect, test} from 'vitest'
import {readBestiary} from '../../src/formats/read-bestiary.js'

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

test('a 5etools copy takes its original’s figures and its own changes', () => {
  const _mod = {
    '*': {mode: 'replaceTxt', replace: 'one target', with: 'one foe'},
    trait: {mode: 'appendArr', items: {name: 'Old', entries: ['Wise.']}}
  }
  const {definitions, problems} = json({monster: [{name: 'Elder', cr: '1', _copy: {name: 'Newt', _mod}}, tools]})
  expect(problems).toEqual([])
  expect(definitions[0].changes).toMatchObject({
    ac: 13,
    cr: 1,
    traits: [{name: 'Old', desc: 'Wise.'}],
    actions: [{desc: bite.replace('target', 'foe')}]
  })
})

test('a copy of a creature from elsewhere has it as a base, and says what it could not do', () => {
  const _mod = {action: {mode: 'removeArr', names: 'Spear'}, _: {mode: 'addSpells'}}
  expect(json({monster: [{name: 'Porter', _copy: {name: 'Guard', _mod}}]})).toMatchObject({
    definitions: [{base: 'Guard', changes: {remove: ['Spear']}}],
    problems: [{rule: 'bestiary-entry', message: expect.stringContaining('`addSpells`')}]
  })
})

test('copies of each other are an error that shows the cycle', () => {
  expect(
    json([
      {name: 'A', _copy: {name: 'B'}},
      {name: 'B', _copy: {name: 'A'}}
    ]).problems[0].message
  ).toContain('A → B → A')
})

test.each([
  ['[\n{"name": "a",,}]', 2],
  ['['.repeat(100_000), 1]
])('broken JSON is an error at its line (%#)', (text, line) => {
  expect(readBestiary(text, 'a.json').problems).toMatchObject([{rule: 'invalid-bestiary', line}])
})

test('a statblock fence inherits, adds and removes, and only a near miss among its keys warns', () => {
  const body =
    'name: Sentry\nextends: Guard\nlayout: Basic\nalignmnt: good\nactions+:\n  - [Horn, "Loud."]\nactions-:\n  - name: Spear'
  expect(readBestiary(`# Notes\n\n\`\`\`statblock\n${body}\n\`\`\``, 'note.md')).toEqual({
    definitions: [
      {name: 'Sentry', base: 'Guard', line: 4, changes: {actions: [{name: 'Horn', desc: 'Loud.'}], remove: ['Spear']}}
    ],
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
