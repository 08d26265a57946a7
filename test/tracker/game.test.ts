import {afterEach, expect, test, vi} from 'vitest'
import {Session} from '../../src/tracker/board/session.js'
import {attack} from '../../src/tracker/game/attack.js'
import {applyCasting, effectOfMove, rollCasting} from '../../src/tracker/game/effects.js'
import {addCharacter, addProfile, remove, setInitiative} from '../../src/tracker/game/muster.js'
import {wound} from '../../src/tracker/game/state.js'
import {nextTurn, rollMorale} from '../../src/tracker/game/turns.js'
import {canUse} from '../../src/tracker/game/uses.js'
import {book} from '../charts/book.js'
import {load} from '../support/book.js'

afterEach(() => vi.unstubAllGlobals())

function useStorage() {
  const stored = new Map()
  vi.stubGlobal('localStorage', {getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text)})
  return stored
}

async function sessionOf(source) {
  return new Session(JSON.parse(JSON.stringify((await load(source)).book.play())))
}

/** A board with these on it, in this order, whose dice all show `table.face`, or as near as they can. */
async function tableWith(source, ...names) {
  useStorage()
  const {game, data, profiles, roller} = await sessionOf(source)
  const table = {game, data, profiles, roller, face: 1}
  roller.die = (sides) => Math.min(sides, table.face)
  for (const name of names) addProfile(table, profiles.find(name), {side: 'Foes', count: 1})
  const combatants = game.combatants.toSorted((one, other) => one.id - other.id)
  for (const each of combatants) setInitiative(game, each, -each.id)
  const moveOf = (owner, name) => profiles.of(owner).moves.find((move) => move.name.startsWith(name))
  return {table, combatants, moveOf}
}

test('attacks follow Unit Resistance, Unit Destroyer, a shield wall and wounds', async () => {
  const source = `${book}\n::creature{base=ogre}`
  const {table, combatants, moveOf} = await tableWith(source, 'Infantry Platoon', 'Infantry Platoon', 'Ogre')
  const [first, second, ogre] = combatants
  const lostTo = (attacker, name, times, face) => {
    table.face = face
    second.hp = 500
    attack(table, attacker, {move: moveOf(attacker, name), times, edge: 0, target: second})
    return 500 - second.hp
  }
  expect(moveOf(first, 'Sword')).toMatchObject({times: 3, picks: 4})
  expect(lostTo(ogre, 'Greatclub', 1, 15)).toBe(10)
  expect(lostTo(first, 'Sword', 12, 13)).toBe(12 * 27)
  expect(lostTo(first, 'Sword', 12, 12)).toBe(0)
  second.formation = 'shield-wall'
  expect(lostTo(first, 'Sword', 1, 17)).toBe(0)
  expect(lostTo(first, 'Sword', 1, 20)).toBe(6 * 8 + 3)
  first.hp = 250
  expect(lostTo(first, 'Sword', 1, 18)).toBe(13)
})

test('against a character, the roll and a rider’s save are given for its player', async () => {
  const {table, combatants, moveOf} = await tableWith('::creature{base=assassin}', 'Assassin')
  const attempt = {move: moveOf(combatants[0], 'Shortsword'), times: 1, edge: 0}
  table.face = 5
  expect(attack(table, combatants[0], attempt).details).toEqual([
    '11 to hit: 8 damage. DC 15 Con: 35 damage on a failure, half on a success.'
  ])
  expect(attack(table, combatants[0], {...attempt, ac: 12}).details).toEqual(['11 to hit: miss.'])
})

test('a breath is spent, and comes back on its own turn with a 5', async () => {
  const source = '::creature{base="red dragon wyrmling"}\n\n::unit[Militia]{base=commoner}'
  const {table, combatants, moveOf} = await tableWith(source, 'Red Dragon Wyrmling', 'Militia')
  const [dragon, militia] = combatants
  const move = moveOf(dragon, 'Fire Breath')
  const casting = {
    effect: effectOfMove(dragon, move),
    source: {id: dragon.id, move},
    dc: 13,
    targets: new Map([[militia.id, 1]])
  }
  table.face = 4
  rollCasting(table, casting)
  applyCasting(table, casting)
  expect(militia.hp).toBe(45 - 7 * 4)
  expect(nextTurn(table).text).toBe('Round 1: Red Dragon Wyrmling. Fire Breath stays spent on a 4.')
  table.face = 5
  nextTurn(table)
  expect(canUse(dragon, move, table)).toBe(false)
  expect(nextTurn(table).text).toBe('Round 2: Red Dragon Wyrmling. Fire Breath recharges on a 5.')
  expect(canUse(dragon, move, table)).toBe(true)
})

test('a leader comes with its unit, and helps its morale only while it stands', async () => {
  const {table, combatants} = await tableWith('::unit[Pikes]{base=guard rules=platoon leader=knight}', 'Pikes')
  const [pikes, knight] = combatants
  pikes.hp = 275
  table.face = 8
  expect(rollMorale(table, pikes).text).toBe('Rolled 10. Morale holds: Pikes.')
  wound(knight, 52)
  expect(rollMorale(table, pikes).text).toBe('Rolled 8. Morale fails: Pikes takes 55 (220 left).')
})

test('turns pass over the fallen and the removed, and a mob has no morale', async () => {
  const {table, combatants} = await tableWith(book, 'Militia', 'Militia', 'Militia')
  addCharacter(table, 'Orla', -9, 'Allies')
  wound(combatants[0], 30)
  wound(combatants[1], 45)
  expect([nextTurn(table).text, nextTurn(table).text]).toEqual(['Round 1: Militia.', 'Round 1: Militia 3.'])
  remove(table.game, combatants[2])
  expect([nextTurn(table).text, nextTurn(table).text]).toEqual(['Round 1: Orla.', 'Round 2: Militia.'])
})

test('a saved battle is fitted to a newer build of its book, and is kept from any other book', async () => {
  useStorage()
  const earlier = await sessionOf(`# War

::unit[Pikes]{base=guard rules=platoon}

::unit[Militia]{base=commoner}

::unit[Pack]{base=wolf}

::unit[Other Pack]{base=wolf}`)
  for (const name of ['Pikes', 'Militia', 'Pack']) {
    earlier.change((table) => addProfile(table, table.profiles.find(name), {side: 'Foes', count: 1}))
  }
  for (const each of earlier.game.combatants) earlier.changeOne(each, (one) => ({text: wound(one, 15)}))

  const later = await sessionOf(`# War

::unit[Militia]{base=commoner hp=90}

::unit[Halberds]{base=guard rules=platoon}

::unit[Other Pack]{base=wolf}`)
  const state = () => later.game.combatants.map(({name, hp, maxHp}) => `${name} ${hp}/${maxHp}`).sort()
  expect(state()).toEqual(['Halberds 535/550', 'Militia 60/90', 'Pack 95/110'])
  expect(later.notes.join(' ')).toMatch(/^(?=.*Pikes is now Halberds)(?=.*Militia now has 90)(?=.*Pack is no longer)/)
  for (let step = 0; step < 3; step++) later.undo()
  expect(state()).toEqual(['Halberds 550/550', 'Militia 90/90', 'Pack 110/110'])
  expect((await sessionOf('# Peace\n\n::unit[Militia]{base=commoner}')).game.combatants).toEqual([])
})

test.each([
  ['{"version":2,"steps":7}', 'newer copy'],
  ['{"version":1,"steps":[{"game":{"combatants":[{}]}}]}', 'could not be read'],
  ['{"vers', 'could not be read']
])('what is stored as %s is left alone, and the board says so', async (text, note) => {
  const stored = useStorage().set('musterbook battle: Field', text)
  const session = await sessionOf(book)
  expect(session.notes.join()).toContain(note)
  expect(session.game.combatants).toEqual([])
  expect([...stored.values()]).toEqual([text])
})
