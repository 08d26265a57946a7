import type {Desk} from '../desk.js'
import {changeSettings, settingsPath, toSetting, typedSetting} from '../files/settings.js'
import type {OptionHelp} from '../help/vocabulary.js'
import {openForm} from '../interface/dialog.js'
import {flatButton} from '../interface/dom.js'
import {formValues, optionField, withMore} from './option-field.js'

/** The settings start with the title, the author, the description and the language. */
const mainCount = 4

/** A field for each setting that is one value. The rest are a click away, as text. */
export async function openSettings(desk: Desk): Promise<void> {
  const {book} = desk
  const options = desk.vocabulary.settings.filter(isOneValue)
  const before = new Map(options.map(({key}) => [key, [typedSetting(book.files, key) ?? []].flat().join(', ')]))
  const fields = await Promise.all(options.map((option) => optionField(option, desk, before.get(option.key))))

  function save(): undefined {
    const changed = [...formValues(form)].filter(([key, value]) => value !== before.get(key))
    book.change(changeSettings(book.files, Object.fromEntries(changed.map(([key, value]) => [key, toSetting(value)]))))
  }

  function editAsText(): void {
    form.requestSubmit()
    const path = settingsPath(book.files)
    if (!book.files.has(path)) book.change(new Map([[path, '']]))
    desk.openFile(path)
  }

  const asText = flatButton(
    {className: 'link', onclick: editAsText},
    'Edit every setting as text, with house rules and stylesheets'
  )
  const form = openForm('Settings', 'Save', [...withMore(fields, mainCount), asText], save)
}

// Several authors are a list, but most books have one.
function isOneValue({key, isList, inner}: OptionHelp): boolean {
  return key === 'author' || (!isList && inner.length === 0)
}
