import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {creatureFrom, namesOf} from './support.js'

const entry = (name, text = 'So.') => ({name, entries: [text]})
const eel = {
  name: 'Eel',
  source: 'Me',
  size: ['L'],
  type: 'beast',
  ac: [12],
  hp: {average: 9, formula: '2d8'},
  speed: {walk: 30},
  ...{str: 14, dex: 12, con: 10, int: 10, wis: 10, cha: 10},
  skill: {stealth: '+3'},
  senses: ['darkvision 30 ft.'],
  cr: '5',
  action: [entry('Bite', '{@atk mw} {@hit 5} to hit. {@h}The eel bites the {@creature eel} ({@dc 12}).'), entry('Ink')]
}
const read = (keys) => creatureFrom('Eel', {monster: [{...eel, ...keys}]})
const copy = (_copy, keys = {}, others = {}) =>
  creatureFrom('Mine', {monster: [{name: 'Mine', source: 'Me', _copy, ...keys}]}, {monster: [eel], ...others})
const changed = (_mod) => copy({name: 'Eel', source: 'Me', _mod})
const from = (name, _mod?, keys?) => copy({name, source: 'MM', _mod}, keys)

test.each([
  [{initiative: {proficiency: 2}}, {initiative: 7}],
  [{initiative: {advantageMode: 'adv'}}, {initiative: 1, verbatim: {initiative: '+1 (16)'}}],
  [{size: ['S', 'M']}, {size: 'Small', verbatim: {type: 'Small or Medium beast'}}],
  [{type: {type: 'humanoid', tags: [{tag: 'elf', prefix: 'high'}]}}, {subtype: 'high elf'}],
  [{alignment: ['NX', 'NY', 'N']}, {alignment: 'any neutral alignment'}],
  [
    {
      alignment: [
        {alignment: ['N', 'G'], chance: 75},
        {alignment: ['N'], chance: 25}
      ]
    },
    {alignment: 'neutral good (75%) or neutral (25%)'}
  ],
  [
    {gear: ['spear|xphb', {item: 'javelin|xphb', quantity: 4}]},
    {extraLines: [{label: 'Gear', text: 'Spear, Javelin (4)'}]}
  ],
  [
    {speed: {walk: 30, fly: 40, canHover: true, alternate: {walk: [{number: 50, condition: '(as a wolf)'}]}}},
    {speed: '30 ft., 50 ft. (as a wolf), fly 40 ft. (hover)'}
  ],
  [{speed: {walk: 30, choose: {from: ['climb', 'swim'], amount: 20}}}, {speed: '30 ft., climb or swim 20 ft.'}],
  [{cr: {cr: '5', lair: '6'}}, {cr: 5, verbatim: {challenge: '5 (1,800 XP), or 6 (2,300 XP) in its lair'}}],
  [
    {skill: {stealth: '+3', other: [{oneOf: {arcana: '+2', nature: '+2'}}]}},
    {skills: {Stealth: 3}, verbatim: {skills: 'Stealth +3, plus one of: Arcana +2 or Nature +2'}}
  ],
  [
    {resist: ['cold', {resist: ['piercing', 'slashing'], note: 'from spears'}]},
    {damageResistances: 'cold; piercing and slashing from spears'}
  ],
  [
    {legendary: [entry('Lash')], legendaryActions: 2},
    {legendaryDescription: expect.stringContaining('2 legendary actions')}
  ],
  [
    {reaction: [entry('Duck')], reactionHeader: ['Twice a round.']},
    {reactions: [{name: '', desc: 'Twice a round.'}, {name: 'Duck'}]}
  ],
  [
    {mythic: [entry('Rise')], mythicHeader: ['If risen.']},
    {extraSections: [{entries: [{desc: 'If risen.'}, {name: 'Rise'}]}]}
  ],
  [
    {variant: [{type: 'variant', ...entry('Old Eels')}]},
    {extraSections: [{title: 'Variant: Old Eels', entries: [{desc: 'So.'}]}]}
  ]
])('%j is read', (keys, expected) => {
  expect(read(keys)).toMatchObject({...expected, problems: []})
})

test.each([
  ['{@quickref Vision and Light||2||heavily obscured}, {@quickref Cover||3}', 'heavily obscured, Cover'],
  ['{@color red text|ff0000} {@deity Thor|Norse|PHB} {@skillCheck stealth 4}', 'red text Thor +4'],
  ['2 * 3 <b>', String.raw`2 \* 3 \<b>`],
  [{type: 'list', items: ['One', {type: 'item', name: 'Two:', entry: 'More.'}]}, '• One\n\n*Two.* More.'],
  [
    {type: 'table', colLabels: ['d4', 'Ray'], rows: [[{type: 'cell', roll: {min: 1, max: 4}}, 'Fear']]},
    '| d4 | Ray |\n| --- | --- |\n| 1–4 | Fear |'
  ]
])('the text %j is read', (text, desc) => {
  expect(read({trait: [entry('Odd', text)]})).toMatchObject({traits: [{desc}], problems: []})
})

test('every kind of spell list prints', () => {
  const lists = {
    constant: ['{@spell detect magic}'],
    will: [{entry: '{@spell light}', hidden: true}],
    recharge: {5: ['{@spell fireball}']},
    charges: {'1e': ['{@spell sleep}']},
    daily: {'1e': ['{@spell fly}'], 3: ['{@spell blur}']},
    spells: {3: {lower: 1, slots: 2, spells: ['{@spell hex}']}}
  }
  const {traits, problems} = read({spellcasting: [{name: 'Spellcasting', headerEntries: ['It casts:'], ...lists}]})
  expect(problems).toEqual([])
  expect(traits[0].desc.split('\n\n')).toEqual([
    'It casts:',
    'Constant: *detect magic*',
    'Recharge 5–6: *fireball*',
    '1 charge each: *sleep*',
    '3/day: *blur*',
    '1/day each: *fly*',
    '1st–3rd level (2 3rd-level slots): *hex*'
  ])
})

test('a lair comes from its group in any file, and one that is missing gets a warning', () => {
  const legendaryGroup = {name: 'Eels', source: 'Me'}
  const monsters = {monster: [{...eel, legendaryGroup}]}
  expect(creatureFrom('Eel', monsters, {legendaryGroup: [{...legendaryGroup, lairActions: ['Mud.']}]})).toMatchObject({
    extraSections: [{title: 'Lair Actions', entries: [{desc: 'Mud.'}]}],
    problems: []
  })
  expect(creatureFrom('Eel', monsters).problems).toMatchObject([{rule: 'bestiary-entry'}])
})

test('each version is a creature', () => {
  const _abstract = {name: '{{color}} Eel', _mod: {action: {mode: 'removeArr', names: 'Ink'}}}
  const _versions = [
    {name: 'Old Eel', cr: '6'},
    {_abstract, _implementations: [{_variables: {color: 'Red'}, immune: ['fire']}]}
  ]
  const variant = [{type: 'variant', ...entry('Spines'), _version: {name: 'Spiny Eel', addAs: 'trait'}}]
  const file = {monster: [{...eel, _versions, variant}]}
  expect(creatureFrom('Old Eel', file)).toMatchObject({name: 'Old Eel', cr: 6, ac: 12, problems: []})
  expect(creatureFrom('Red Eel', file)).toMatchObject({damageImmunities: 'fire', actions: [{name: 'Bite'}]})
  expect(namesOf(creatureFrom('Spiny Eel', file).traits)).toEqual(['Spines'])
})

test('a copy’s own list replaces the original’s, `null` deletes one, and one score leaves the other five', () => {
  expect(from('Commoner', undefined, {action: [entry('Flail')], str: 15})).toMatchObject({
    actions: [{name: 'Flail'}],
    scores: {str: 15, dex: 10, con: 10, int: 10, wis: 10, cha: 10},
    problems: []
  })
  const lich = from('Lich', undefined, {legendary: null})
  expect([lich.legendaryActions, lich.legendaryDescription, lich.hp]).toEqual([[], undefined, 135])
  expect(from('Lich', undefined, {legendaryActions: 5}).legendaryDescription).toContain('5 legendary actions')
})

test('the source says which namesake is the original', () => {
  const guards = [
    {...eel, name: 'Guard', source: 'Other'},
    {name: 'Guard', source: 'Me', _copy: {name: 'Guard', source: 'Other'}, cr: '6'}
  ]
  const of = (source) => copy({name: 'Guard', source}, {}, {monster: guards}).cr
  expect(['MM', 'Other', 'Me'].map(of)).toEqual([1 / 8, 5, 6])
})

test.each([
  [{mode: 'prependArr', items: entry('New')}, ['New', 'Bite', 'Ink']],
  [{mode: 'insertArr', index: -1, items: entry('New')}, ['Bite', 'Ink', 'New']],
  [{mode: 'appendIfNotExistsArr', items: [entry('Ink'), entry('New')]}, ['Bite', 'Ink', 'New']],
  [{mode: 'replaceArr', replace: {index: 0}, items: entry('New')}, ['New', 'Ink']],
  [{mode: 'replaceArr', replace: {regex: '^i', flags: 'i'}, items: entry('New')}, ['Bite', 'New']],
  [{mode: 'replaceOrAppendArr', replace: 'Tail', items: entry('New')}, ['Bite', 'Ink', 'New']],
  [{mode: 'removeArr', names: ['Ink', 'Tail'], force: true}, ['Bite']],
  [{mode: 'renameArr', renames: {rename: 'Ink', with: 'Murk'}}, ['Bite', 'Murk']],
  [{mode: 'replaceName', replace: 'it', with: 'as'}, ['Base', 'Ink']],
  ['remove', []]
])('the change %j leaves %j', (action, names) => {
  expect(namesOf(changed({action}).actions)).toEqual(names)
})

test.each([
  [{_: {mode: 'addSaves', saves: {dex: 1}}}, {saves: {dex: 4}}],
  [{_: {mode: 'addSkills', skills: {athletics: 2, stealth: 0}}}, {skills: {Athletics: 8, Stealth: 3}}],
  [
    {
      _: {
        mode: 'addSenses',
        senses: [
          {type: 'darkvision', range: 60},
          {type: 'blindsight', range: 10}
        ]
      }
    },
    {senses: 'darkvision 60 ft., blindsight 10 ft.'}
  ],
  [{_: {mode: 'maxSize', max: 'M'}}, {size: 'Medium'}],
  [{_: {mode: 'scalarMultXp', scalar: 0.5}}, {cr: 5, xp: 900}],
  [{_: {mode: 'setProp', prop: 'speed.fly', value: 60}}, {speed: '30 ft., fly 60 ft.'}],
  [{skill: {mode: 'scalarAddProp', prop: '*', scalar: -4}}, {skills: {Stealth: -1}}],
  [
    {skill: {mode: 'calculateProp', prop: 'stealth', formula: '(<$prof_bonus$> * 2) + <$dex_mod$>'}},
    {skills: {Stealth: 7}}
  ],
  [
    {
      trait: {
        mode: 'appendArr',
        items: entry(
          'Slam',
          '<$title_short_name$>: <$to_hit__str$>, <$damage_avg__2*3.5+str$> (2d6<$damage_mod__str$>)'
        )
      }
    },
    {traits: [{desc: 'The mine: +5, 9 (2d6 + 2)'}]}
  ]
])('the change %j gives %j', (_mod, expected) => {
  expect(changed(_mod)).toMatchObject({...expected, problems: []})
})

test('words are replaced outside tags, and bonuses and DCs inside them', () => {
  const mods = [
    {mode: 'replaceTxt', replace: '(the) eel', with: '$1 king', flags: 'i'},
    {mode: 'scalarAddHit', scalar: 2},
    {mode: 'scalarAddDc', scalar: -1}
  ]
  expect(changed({'*': mods}).actions[0].desc).toBe(
    'Melee Weapon Attack: +7 to hit. Hit: The king bites the eel (DC 11).'
  )
  expect(from('Ghoul', {'*': mods}).actions[1].desc).toMatch(/\+6 to hit.*DC 9 Constitution/)
})

test('the spells of an SRD creature can be changed', () => {
  const _ = [
    {mode: 'replaceSpells', spells: {5: [{replace: '{@spell cone of cold}', with: '{@spell cloudkill}'}]}},
    {mode: 'removeSpells', spells: {4: ['{@spell ice storm}']}},
    {mode: 'addSpells', spells: {6: {slots: 1, spells: ['{@spell sunbeam}']}}}
  ]
  expect(from('Mage', {_}).traits[0].desc.split('\n\n').slice(-3)).toEqual([
    '4th level (3 slots): *greater invisibility*',
    '5th level (1 slot): *cloudkill*',
    '6th level (1 slot): *sunbeam*'
  ])
})

test('a template’s keys give way to the copy’s own', () => {
  const apply = {_root: {size: ['S'], type: 'undead'}, _mod: {trait: {mode: 'appendArr', items: entry('Dry')}}}
  const _templates = [{name: 'Dried', source: 'Me'}]
  const made = copy(
    {name: 'Eel', source: 'Me', _templates},
    {type: 'fiend'},
    {monsterTemplate: [{..._templates[0], apply}]}
  )
  expect(made).toMatchObject({size: 'Small', type: 'fiend', traits: [{name: 'Dry'}]})
})

test.each([
  [{name: 'Guard', source: 'ToB'}, '`Guard` from `ToB`'],
  [{name: 'Guard', source: 'MM', _templates: [{name: 'Orc', source: 'PHB'}]}, 'the template, `Orc`'],
  [{name: 'Guard', source: 'MM', _mod: {action: {mode: 'removeArr', names: 'Axe'}}}, 'no `Axe` to remove'],
  [{name: 'Guard', source: 'MM', _mod: {_: {mode: 'addSpells'}}}, 'casts no spells'],
  [{name: 'Guard', source: 'MM', _mod: {_: {mode: 'shrink'}}}, '`shrink`'],
  [{name: 'Guard', source: 'MM', _mod: {'*': {mode: 'replaceTxt', replace: '(a+)+$', with: ''}}}, 'too intricate'],
  [{name: 'Guard', source: 'MM', _mod: {_: {mode: 'setProp', prop: '__proto__.a', value: 1}}}, 'no key `__proto__`'],
  [{name: 'Other', source: 'Me'}, 'Mine → Other → Mine']
])('the copy %j is an error at the line that uses it, and nowhere else', async (_copy, words) => {
  const monster = [
    {name: 'Mine', source: 'Me', _copy},
    {name: 'Other', source: 'Me', _copy: {name: 'Mine', source: 'Me'}}
  ]
  const files = {'m.json': JSON.stringify({monster})}
  const book = '---\nbestiary: m.json\n---\n# T\n\n'
  expect((await load(book, {}, files)).problems).toEqual([])
  const {problems, messages} = await load(`${book}::creature[X]{base=Mine}`, {}, files)
  expect(problems).toEqual(['6 unusable-creature'])
  expect(messages).toContain(words)
})

test('a record with `1e999` in it is warned of, and cannot be used', async () => {
  const files = {'m.json': JSON.stringify({...eel, speed: {walk: 12345}}).replace('12345', '1e999')}
  const {problems, text} = await load('---\nbestiary: m.json\n---\n::creature[X]{base=Eel}', {}, files)
  expect(problems.sort()).toEqual(['1 bestiary-entry', '4 unusable-creature'])
  expect(text).not.toContain('Infinity')
})

test('a template that is laid on itself is refused', () => {
  const _templates = [{name: 'Loop'}]
  const monsterTemplate = [{name: 'Plain'}, {name: 'Loop', _copy: {name: 'Plain', _templates}}]
  expect(() => copy({name: 'Eel', _templates}, {}, {monsterTemplate})).toThrow('`Loop` has templates of its own')
})
