import {capitalize} from '../../diagnostics/words.js'
import type {Settings} from '../../settings/schema.js'
import type {Desk} from '../desk.js'
import {changeSettings, toSetting} from '../files/settings.js'
import {valuesOf} from '../help/values.js'
import {make} from '../interface/dom.js'

/** The settings that an author tries out while looking at the pages. The first choice of each is its default. */
const lookSettings = ['theme', 'paper', 'edition']

export function lookChoices(desk: Desk): HTMLElement {
  const selects = lookSettings.map((key) => {
    const select = make('select', {name: key, ariaLabel: capitalize(key), title: capitalize(key)})
    select.onchange = () => desk.book.change(changeSettings(desk.book.files, {[key]: toSetting(select.value)}))
    return select
  })
  desk.pipeline.updated.listen(() => Promise.all(selects.map((select) => update(desk, select))))
  return make('fieldset', {}, ...selects)
}

async function update(desk: Desk, select: HTMLSelectElement): Promise<void> {
  const option = desk.vocabulary.settings.find(({key}) => key === select.name)
  const chosen = desk.pipeline.reading?.settings[select.name as keyof Settings]?.toString()
  if (!option || (select.length > 0 && select.value === (chosen ?? select.options[0]?.value))) return
  const known = (await valuesOf(option, desk)).map(({name}) => name)
  // A theme may be a stylesheet of the author's own.
  const names = new Set(chosen ? [...known, chosen] : known)
  const label = (name: string) => (select.name === 'edition' ? `${name} rules` : capitalize(name))
  select.replaceChildren(...[...names].map((name) => new Option(label(name), name, false, name === chosen)))
}
