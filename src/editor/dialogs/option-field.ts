import {capitalize} from '../../diagnostics/words.js'
import {choicesOf, type Help, type OptionHelp} from '../help/vocabulary.js'
import {field} from '../interface/dialog.js'
import {make} from '../interface/dom.js'

/** A form's field for an option of a spec, named by its key. An empty one leaves the option to its default. */
export async function optionField(option: OptionHelp, help: Help, value = '', label?: string): Promise<HTMLElement> {
  const {key, description, names} = option
  const title =
    label ?? capitalize(key.replaceAll('_', ' ').replace(/\b(?:cr|dc)\b/, (letters) => letters.toUpperCase()))
  const choices = choicesOf(option)
  if (choices.length > 0) {
    const words: Record<string, string> = {'': 'Default', true: 'Yes', false: 'No'}
    const options = [...new Set(['', ...choices, value])].map(
      (choice) => new Option(words[choice] ?? capitalize(choice), choice)
    )
    return field(title, Object.assign(make('select', {name: key}, ...options), {value}), description)
  }

  const input = make('input', {name: key, value, spellcheck: !names})
  // A form has no labels, which is all that the description of `name` speaks of.
  const made = field(title, input, key === 'name' ? undefined : description)
  if (names) {
    const options = (await help.names(names)).map(({name}) => new Option(name))
    made.append(make('datalist', {id: `names-${key}`}, ...options))
    input.setAttribute('list', `names-${key}`)
  }
  return made
}

/** What a form's fields hold, by their keys. */
export function formValues(form: HTMLFormElement): Map<string, string> {
  return new Map([...new FormData(form)].map(([key, value]) => [key, String(value).trim()]))
}

/** The first few fields, which most authors want, and the rest folded away. */
export function withMore(fields: HTMLElement[], count: number): HTMLElement[] {
  const grid = (some: HTMLElement[]) => make('div', {className: 'fields'}, ...some)
  return [grid(fields.slice(0, count)), make('details', {}, make('summary', {}, 'More'), grid(fields.slice(count)))]
}
