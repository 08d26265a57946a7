import {addToBoard, runBattle} from './board/add.js'
import {Board} from './board/board.js'
import {button} from './board/controls.js'
import {Session} from './board/session.js'
import type {Place, PlayData} from './data.js'
import {make} from './dom.js'
import {storageKey} from './game/storage.js'
import {addWorking} from './working.js'

// The data stands just before this script, outside the book's own markup.
const data: PlayData = JSON.parse(document.currentScript?.previousElementSibling?.textContent ?? '')
const session = new Session(data)

for (const element of document.querySelectorAll<HTMLElement>('[mb-play]')) {
  const place = data.places[Number(element.getAttribute('mb-play'))]
  if (place) bringToLife(element, place)
}
const board = new Board(session)

// Another tab may have played on. These are properties, as a preview runs this script again in the same window.
window.onstorage = ({key}) => key === storageKey(data.book) && session.reload()
window.onpageshow = ({persisted}) => persisted && session.reload()

// Where the contents hang over the text, they fold away once they have been used.
const contents = document.querySelector('.mb-sidebar nav')
contents?.addEventListener('click', () => {
  if (getComputedStyle(contents).position === 'absolute') contents.parentElement?.removeAttribute('open')
})

function bringToLife(element: HTMLElement, place: Place): void {
  if ('table' in place) {
    const unit = session.profiles.all[place.table]?.unit
    const effects = place.effects.flatMap((index) => data.effects[index] ?? [])
    if (unit) addWorking(element, unit, effects, data.saveDc)
    return
  }
  const battle = 'battle' in place ? data.battles[place.battle] : undefined
  const profile = 'block' in place ? session.profiles.all[place.block] : undefined
  const answer = make('span', {role: 'status'})
  const offer = (action: HTMLElement) => element.after(make('p', {className: 'mb-offer'}, answer, action))
  if (battle) {
    const run = () => {
      // A game of this battle that is under way is taken up again.
      if (session.game.title !== battle.title) runBattle(session, battle)
      board.open()
    }
    offer(button('Run this battle', run, {label: `Run ${battle.title}`}))
  }
  if (profile) {
    const add = () => {
      addToBoard(session, profile)
      answer.textContent = `${session.game.combatants.filter((each) => each.profile === profile.name).length} on the board`
    }
    session.blocks.set(profile.name, element)
    offer(button('Add to battle', add, {label: `Add ${profile.name} to the battle`}))
  }
}
