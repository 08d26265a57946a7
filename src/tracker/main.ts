import type {PlayData} from '../charts/play.js'
import {createTracker} from './tracker.js'
import {addWorking, markColumn} from './working.js'

// The data stands just before this script, outside the book's own markup.
const data: PlayData = JSON.parse(document.currentScript?.previousElementSibling?.textContent ?? '')
const {saveDc, houseRules} = data
const seats = data.units.map((unit) => ({unit: {...unit, houseRules}, tables: [] as HTMLElement[]}))

for (const element of document.querySelectorAll<HTMLElement>('[mb-play]')) {
  const [place = -1, chosen = []] = data.places[Number(element.getAttribute('mb-play'))] ?? []
  const seat = seats[place]
  if (!seat) continue
  const {unit, tables} = seat
  const effects = chosen.flatMap((index) => data.effects[index] ?? [])
  if (element.tagName === 'FIGURE') {
    tables.push(element)
    addWorking(element, unit, effects, saveDc)
  } else {
    element.after(
      createTracker(unit, effects, saveDc, (state) => {
        for (const table of tables) markColumn(table, unit, state)
      })
    )
  }
}
