import {escapeBraces, writeOption} from '../help/template.js'
import {findDirective, type OptionHelp} from '../help/vocabulary.js'
import {openForm} from '../interface/dialog.js'
import {make, sentence} from '../interface/dom.js'
import {insertBlock} from '../source/formatting.js'
import type {Workbench} from '../workbench.js'
import {formValues, optionField, withMore} from './option-field.js'

/** What every unit needs. The spec's other options wait under "More". */
const mainLabels: Record<string, string> = {name: 'Name', base: 'Made of', rules: 'Fights as', count: 'How many'}

/** A form that writes a `::unit`, and shows what it will measure while it is filled in. */
export async function openUnitForm({desk, source}: Workbench): Promise<void> {
  const reader = await desk.pipeline.caughtUp()
  const spec = findDirective(desk.vocabulary, 'unit')
  const options = spec?.options.filter(({isCreatureKey, inner}) => !isCreatureKey && inner.length === 0) ?? []
  const fieldOf = (option: OptionHelp) =>
    optionField(option, desk, option.key === 'base' ? 'guard' : '', mainLabels[option.key])
  const main = options.filter(({key}) => key in mainLabels)
  const fields = await Promise.all([...new Set([...main, ...options])].map(fieldOf))
  const outcome = make('output', {className: 'outcome'})

  const form = openForm('New unit', 'Insert', withMore(fields, main.length), () => {
    const line = writeUnit(formValues(form))
    return () => insertBlock(source.view, `${escapeBraces(line)}\${0}`)
  })
  form.firstElementChild?.after(outcome)

  let isTrying = false
  async function tryOut(): Promise<void> {
    if (isTrying) return
    isTrying = true
    const line = writeUnit(formValues(form))
    const {rating, fault} = await reader.tryOut(line).finally(() => {
      isTrying = false
    })
    if (line !== writeUnit(formValues(form))) return tryOut()
    const verdict = rating && [make('b', {}, `Plays as CR ${rating.measured}`), make('span', {}, rating.figures)]
    outcome.replaceChildren(...(verdict ?? [sentence(fault ?? '')]), make('code', {}, line))
  }
  form.addEventListener('input', tryOut)
  await tryOut()
}

/** `::unit[Town Watch]{base=guard count=20 wide}` */
function writeUnit(values: Map<string, string>): string {
  const label = values.get('name')?.replace(/[[\]]/g, '\\$&')
  const given = [...values].filter(([key, value]) => key !== 'name' && value !== '')
  const options = given.map(([key, value]) => (value === 'true' ? key : writeOption(key, value)))
  return `::unit${label ? `[${label}]` : ''}{${options.join(' ')}}`
}
