import {formatNumber, parseInteger} from '../../model/numbers.js'
import {type Child, make} from '../dom.js'

interface ButtonOptions {
  /** What a screen reader says, where the words alone are not enough. */
  label?: string
  /** Tells it from the other controls of its panel, so that it keeps the focus. Its label, unless given. */
  name?: string
  className?: string
  isPressed?: boolean
  isOff?: boolean
}

/** One that is off keeps its place and its focus, so that nothing moves under a finger. */
export function button(content: string | Child[], press: () => void, options: ButtonOptions = {}): HTMLButtonElement {
  const {label, className = '', isPressed, isOff} = options
  const element = make('button', {type: 'button', className}, ...[content].flat())
  element.name = options.name ?? label ?? element.textContent
  element.onclick = () => element.ariaDisabled === 'true' || press()
  if (label) element.ariaLabel = label
  if (isPressed !== undefined) element.ariaPressed = String(isPressed)
  if (isOff) element.ariaDisabled = 'true'
  return element
}

/** There are no forms, since a preview's sandbox does not let them submit. */
export function textField(name: string, value: string, onEnter?: () => void): HTMLInputElement {
  const input = make('input', {name, value, autocomplete: 'off'})
  input.addEventListener('keydown', ({key}) => key === 'Enter' && onEnter?.())
  input.addEventListener('input', () => input.setCustomValidity(''))
  return input
}

/** It is a text field, as the wheel would change a number field. */
export function numberField(name: string, value?: number, onEnter?: () => void): HTMLInputElement {
  return Object.assign(textField(name, String(value ?? ''), onEnter), {inputMode: 'numeric', className: 'mb-number'})
}

/** The whole number in a field. If there is none, the field says so. */
export function numberIn(input: HTMLInputElement, least = 0): number | undefined {
  const number = parseInteger(input.value)
  if (number !== undefined && number >= least) return number
  complain(input, least < 0 ? 'Type a whole number.' : `Type a whole number, ${least} or more.`)
  return undefined
}

export function complain(input: HTMLInputElement, message: string): void {
  input.setCustomValidity(message)
  input.reportValidity()
}

export function menu<Value>(
  name: string,
  values: readonly Value[],
  chosen: Value,
  choose: (value: Value) => void,
  wordsOf: (value: Value) => string = String
): HTMLSelectElement {
  const items = values.map((value) => make('option', {selected: value === chosen}, wordsOf(value)))
  const select = make('select', {name}, ...items)
  select.onchange = () => choose(values[select.selectedIndex] as Value)
  return select
}

/** A field under its name. */
export function labelled(field: HTMLInputElement | HTMLSelectElement): HTMLElement {
  return make('label', {}, make('span', {}, field.name), field)
}

export function row(...children: Child[]): HTMLElement {
  return make('div', {className: 'mb-row'}, ...children)
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return make('section', {}, make('h3', {}, title), ...children)
}

export function hint(text: string): HTMLElement {
  return make('p', {className: 'mb-hint'}, text)
}

export function nameWithDetail(name: string, detail: string): HTMLElement {
  return make('p', {}, make('strong', {}, name), make('small', {}, detail))
}

/** `260 / 500` */
export function outOf(part: number, whole: number): Child[] {
  return [formatNumber(part), make('small', {}, ` / ${formatNumber(whole)}`)]
}
