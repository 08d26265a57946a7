import {formatNumber} from '../../model/numbers.js'
import type {Battle} from '../data.js'
import {make} from '../dom.js'
import {addCharacter, addProfile, sidesOf, startBattle} from '../game/muster.js'
import type {Profile} from '../game/profiles.js'
import {
  button,
  complain,
  hint,
  labelled,
  menu,
  nameWithDetail,
  numberField,
  numberIn,
  row,
  section,
  textField
} from './controls.js'
import type {Session} from './session.js'

/** A list that is longer gets a field to search it. */
const longestPlainList = 12

/** The book's battles, its units and creatures, and the players' characters. */
export function addPanel(session: Session): Node[] {
  const {battles} = session.data
  const sides = sidesOf(session.game)
  const sideMenu = () => labelled(menu('Side', sides, chosenSide(session), (side) => session.look({side})))
  const sections = [
    battles.length > 0 && battlesSection(session, battles),
    profilesSection(session, sideMenu()),
    characterSection(session, sideMenu())
  ]
  return [make('div', {className: 'mb-sheet'}, ...sections)]
}

export function runBattle(session: Session, battle: Battle): void {
  session.change(
    (table) => startBattle(table, battle),
    () => ({panel: 'Order', chosen: undefined, target: undefined, casting: undefined})
  )
}

export function addToBoard(session: Session, profile: Profile, count = 1): void {
  const side = chosenSide(session)
  session.change((table) => addProfile(table, profile, {side, count}))
}

function chosenSide({game, view}: Session): string {
  const sides = sidesOf(game)
  return sides.find((side) => side === view.side) ?? sides.find((side) => side === 'Foes') ?? (sides[0] as string)
}

function battlesSection(session: Session, battles: Battle[]): HTMLElement {
  const items = battles.map((battle) => {
    const sides = battle.sides.map(({name}) => name).join(' against ')
    const setUp = button('Set up', () => runBattle(session, battle), {label: `Set up ${battle.title}`})
    return item(battle.title, sides, setUp)
  })
  const warning = session.game.combatants.length > 0 && hint('One of these takes the place of the battle on the board.')
  return section('Battles', make('ul', {className: 'mb-targets'}, ...items), warning)
}

function profilesSection(session: Session, sideMenu: HTMLElement): HTMLElement {
  const {profiles, view} = session
  const count = numberField('How many', 1)
  const search = textField('Find', view.search ?? '')
  const items = profiles.all.map((profile) => {
    const {name, unit, hp, ac} = profile
    const add = () => {
      const wanted = numberIn(count, 1)
      if (wanted) addToBoard(session, profile, wanted)
    }
    const kind = unit ? `${formatNumber(unit.count)} in a ${unit.rules}, ` : ''
    return item(name, `${kind}AC ${ac}, ${formatNumber(hp)} hp`, button('Add', add, {label: `Add ${name}`}))
  })
  const filter = () => {
    view.search = search.value
    const words = search.value.trim().toLowerCase()
    for (const [place, each] of items.entries()) each.hidden = !profiles.all[place]?.name.toLowerCase().includes(words)
  }
  search.oninput = filter
  filter()
  return section(
    'Units and Creatures',
    row(sideMenu, labelled(count), items.length > longestPlainList && labelled(search)),
    make('ul', {className: 'mb-targets'}, ...items)
  )
}

function characterSection(session: Session, sideMenu: HTMLElement): HTMLElement {
  const add = () => {
    if (!name.value.trim()) return complain(name, 'Type a name.')
    const roll = numberIn(initiative, -99)
    const side = chosenSide(session)
    if (roll !== undefined) session.change((table) => addCharacter(table, name.value.trim(), roll, side))
  }
  const name = textField('Name', '', add)
  const initiative = numberField('Initiative', undefined, add)
  return section(
    'Characters',
    hint('A character takes its place in the order. Its player keeps its hit points.'),
    row(sideMenu),
    row(labelled(name), labelled(initiative), button('Add', add, {label: 'Add the character'}))
  )
}

function item(name: string, detail: string, action: HTMLElement): HTMLElement {
  return make('li', {}, nameWithDetail(name, detail), action)
}
