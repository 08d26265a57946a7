import {capitalize} from '../../diagnostics/words.js'
import {abilities} from '../../model/creature.js'
import {type Area, type Effect, extentOf} from '../../model/effect.js'
import {parseInteger} from '../../model/numbers.js'
import {conditionNames, damageTypes} from '../../wording/vocabulary.js'
import {make} from '../dom.js'
import type {Casting} from '../game/effects.js'
import {labelled, menu, numberField, row} from './controls.js'
import type {Session} from './session.js'

const shapes = ['sphere', 'cone', 'cube', 'line'] as const
const noDice = {count: 0, sides: 0, bonus: 0}

/** Players cast what the book never lists, so an effect can be described on the spot. */
export function otherEffect(): Effect {
  return {
    name: 'An effect',
    area: areaOf('sphere', 20),
    damage: [{dice: noDice, type: 'fire'}],
    save: 'dex',
    conditions: []
  }
}

export function otherEffectControls(session: Session, {effect}: Casting, onInput: () => void): HTMLElement {
  const change = (changes: Partial<Effect>) => {
    Object.assign(effect, changes)
    session.look({})
  }
  const size = numberField('Feet', extentOf(effect.area))
  size.oninput = () => {
    effect.area = areaOf(effect.area.shape, Math.max(1, parseInteger(size.value) ?? 1))
    onInput()
  }
  const reshape = (shape: string) => change({area: areaOf(shape, extentOf(effect.area))})
  const retype = (type?: string) => change({damage: type ? [{dice: noDice, type}] : []})
  const recondition = (condition?: string) => change({conditions: condition ? [condition] : []})

  return make(
    'div',
    {},
    row(
      labelled(menu('Shape', shapes, effect.area.shape, reshape, capitalize)),
      labelled(size),
      orNone('Save', abilities, effect.save, (save) => change({save}))
    ),
    row(
      orNone('Type', damageTypes, effect.damage[0]?.type, retype),
      orNone('Condition', conditionNames, effect.conditions[0], recondition)
    )
  )
}

function orNone<Word extends string>(
  name: string,
  words: readonly Word[],
  chosen: Word | undefined,
  choose: (word?: Word) => void
) {
  return labelled(menu(name, [undefined, ...words], chosen, choose, (word) => capitalize(word ?? 'none')))
}

function areaOf(shape: string, feet: number): Area {
  if (shape === 'cone') return {shape, length: feet}
  if (shape === 'cube') return {shape, side: feet}
  if (shape === 'line') return {shape, length: feet, width: 5}
  return {shape: 'sphere', radius: feet}
}
