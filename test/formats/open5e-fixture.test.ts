import {expect, test} from 'vitest'
import {creatureFrom, namesOf} from './support.js'

const slam = {name: 'Slam', desc: 'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (2d6) acid damage.'}
const listed = (...entries) => JSON.stringify(entries)

function read(fields, pk = 'bog') {
  const usual = {name: 'Bog', armor_class: 12, hit_points: 30, speed_json: '{"walk": 20}', reactions_json: 'null'}
  return creatureFrom('Bog', [{model: 'api.monster', pk, fields: {...usual, route: 'monsters/', ...fields}}])
}

test('a row of Open5e’s database is a creature, and its words for nothing do not print', () => {
  const bog = read({actions_json: listed(slam), damage_immunities: 'False'})
  expect(bog).toMatchObject({hp: 30, speed: '20 ft.', actions: [slam], reactions: [], problems: []})
  expect(bog.damageImmunities).toBeUndefined()
})

test('actions that ran on from the traits are actions', () => {
  const entries = [{name: 'Wet', desc: 'It drips.'}, {name: 'Multiattack', desc: 'Two Slams.'}, slam]
  const {traits, actions} = read({special_abilities_json: listed(...entries)})
  expect([namesOf(traits), namesOf(actions)]).toEqual([['Wet'], ['Multiattack', 'Slam']])
})

test('an attack among the traits joins the other actions', () => {
  const {actions} = read({
    special_abilities_json: listed(slam),
    actions_json: listed({name: 'Ooze', desc: 'It oozes.'})
  })
  expect(namesOf(actions)).toEqual(['Ooze', 'Slam'])
})

test('a sentence in the place of a name continues the entry above', () => {
  const {actions} = read({
    actions_json: listed(slam, {name: 'A creature that it has sunk is restrained', desc: 'It is wet.'})
  })
  expect(actions).toEqual([
    {name: 'Slam', desc: `${slam.desc}\n\nA creature that it has sunk is restrained. It is wet.`}
  ])
})

test.each([
  ['bog-a5e', 'If it is dry  it sleeps.', 'If it is dry, it sleeps.'],
  ['bog', 'It sleeps.<br><br>It wakes.', 'It sleeps.\n\nIt wakes.'],
  ['bog', "It can'st swim.", "It can't swim."],
  ['bog', 'At will: light1/day: fly', 'At will: light\n\n1/day: fly']
])('lost punctuation is put back in %s: %s', (pk, desc, mended) => {
  expect(read({actions_json: listed({name: 'Rest', desc})}, pk).actions[0].desc).toBe(mended)
})

test('Black Flag’s Perception and Stealth are passive scores', () => {
  const bog = read({perception: 14, stealth: '15', languages: 'Common,Sylvan'})
  expect(bog).toMatchObject({passivePerception: 14, languages: 'Common, Sylvan', problems: []})
  expect(bog.skills).toEqual({Stealth: 5})
})

test('Black Flag’s hovering speed is a flying speed', () => {
  expect(read({speed_json: '{"walk": 20, "fly_hover": 40}'}).speed).toBe('20 ft., fly 40 ft. (hover)')
})

test('an entry with limited uses that ran into the one above is an entry of its own', () => {
  const belch = {name: 'Marsh Gas (Recharge 6)', desc: 'It belches.'}
  const {actions} = read({actions_json: listed({...slam, desc: `${slam.desc} ${belch.name}. ${belch.desc}`})})
  expect(actions).toEqual([slam, belch])
})

test('a legendary action that is repeated among the bonus actions counts once', () => {
  const [sink, seep] = ['Sink', 'Seep'].map((name) => ({name, desc: 'It moves.'}))
  const bog = read({bonus_actions_json: listed(sink, seep), legendary_actions_json: listed(seep)})
  expect([bog.bonusActions, bog.legendaryActions]).toEqual([[sink], [seep]])
})
