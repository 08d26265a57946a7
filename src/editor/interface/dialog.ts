import {button, make, sentence} from './dom.js'
import {iconButton} from './icons.js'

/** Opens a dialog over the page. It removes itself when it closes. */
export function openDialog(title: string, className: string, ...content: Node[]): HTMLDialogElement {
  const closer = iconButton('close', 'Close', () => dialog.close())
  // The closer comes last, so that the focus starts on the content.
  const dialog = make('dialog', {className, ariaLabel: title}, make('h2', {}, title), ...content, closer)
  dialog.addEventListener('close', () => dialog.remove())
  document.body.append(dialog)
  dialog.showModal()
  return dialog
}

/**
 * A dialog with fields and one main button. `submit` may throw, to keep it open with the error's message. What it
 * returns is run once the dialog has closed and given the focus back.
 */
export function openForm(title: string, action: string, fields: Node[], submit: () => (() => unknown) | undefined) {
  const fault = make('p', {className: 'fault', role: 'alert'})
  const cancel = button('Cancel', () => dialog.close())
  const footer = make('footer', {}, cancel, make('button', {className: 'framed primary'}, action))
  const form = make('form', {autocomplete: 'off'}, make('div', {}, ...fields), fault, footer)
  const dialog = openDialog(title, 'form', form)
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    try {
      const afterwards = submit()
      dialog.close()
      afterwards?.()
    } catch (error) {
      fault.replaceChildren(sentence((error as Error).message, 'span'))
    }
  })
  return form
}

export function field(label: string, control: HTMLElement, hint?: string): HTMLLabelElement {
  return make('label', {className: 'field'}, make('span', {}, label), control, hint && sentence(hint, 'small'))
}

/** Resolves to the choice that was pressed, or to nothing. The last is the usual one. */
export function ask<Choice extends string>(title: string, message: string, choices: Choice[]) {
  return new Promise<Choice | undefined>((resolve) => {
    const buttons = choices.map((choice) => button(choice, () => dialog.close(choice)))
    Object.assign(buttons.at(-1) ?? {}, {className: 'framed primary', autofocus: true})
    const dialog = openDialog(title, 'form', sentence(message), make('footer', {}, ...buttons))
    dialog.addEventListener('close', () => resolve(choices.find((choice) => choice === dialog.returnValue)))
  })
}
