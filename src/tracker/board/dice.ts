import {type Dice, formatDice, parseDice} from '../../model/dice.js'
import {formatNumber} from '../../model/numbers.js'
import {make} from '../dom.js'
import {button, complain, hint, labelled, row, section, textField} from './controls.js'
import type {Session} from './session.js'

const usualDice = [4, 6, 8, 10, 12, 20]
const stepsListed = 40

/** Any roll, and all that has happened, from the latest. */
export function dicePanel(session: Session): Node[] {
  const roll = (dice: Dice) =>
    session.change(({roller}) => ({text: `${formatDice(dice)}: ${formatNumber(roller.roll(dice, 1))}.`}))
  const rollTyped = () => {
    const dice = parseDice(field.value)
    if (dice) roll(dice)
    else complain(field, 'Type dice such as 8d6 or 2d8 + 3.')
  }
  const field = Object.assign(textField('Other dice', '', rollTyped), {placeholder: '8d6 + 2'})
  const dice = section(
    'Dice',
    row(...usualDice.map((sides) => button(`d${sides}`, () => roll({count: 1, sides, bonus: 0})))),
    row(labelled(field), button('Roll', rollTyped, {className: 'mb-primary'}))
  )
  const steps = session.history.steps.filter(({text}) => text).slice(-stepsListed)
  const lines = steps
    .reverse()
    .map(({text, details = []}) => make('li', {}, text, details.length > 1 && make('small', {}, details.join(' '))))
  const log = lines.length > 0 ? make('ol', {className: 'mb-log'}, ...lines) : hint('Nothing has happened yet.')
  return [make('div', {className: 'mb-sheet'}, dice, section('History', log))]
}
