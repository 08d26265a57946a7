import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion
} from '@codemirror/autocomplete'
import {nameKey} from '../../diagnostics/name-key.js'
import {quoted, writeValue} from './template.js'
import {choicesOf, type Help, type Name, type OptionHelp} from './vocabulary.js'

/** How a value has been started: `base=gu`, `base="gu` or `base: gu`. */
type Manner = 'bare' | 'quoted' | 'yaml'

export async function valuesOf(option: OptionHelp, help: Help): Promise<Name[]> {
  if (option.names) return help.names(option.names)
  return choicesOf(option).map((name) => ({name}))
}

/** `typed` is the value so far. In a list, only its last name is completed. */
export function completeValue(
  {pos, explicit}: CompletionContext,
  option: OptionHelp,
  values: Name[],
  typed: string,
  manner: Manner
): CompletionResult | null {
  const last = option.isList ? (typed.split(/[,[]/).at(-1) ?? '').trimStart() : typed
  // After a whole value in YAML, Enter must start the next line.
  if (manner === 'yaml' && !explicit && values.some(({name}) => nameKey(name) === nameKey(last))) return null
  const earlier = typed.slice(0, typed.length - last.length)
  const options = values.map(({name, detail}): Completion => {
    return {label: name, detail, apply: manner === 'yaml' ? name : writer(earlier, name, option, manner)}
  })
  return {from: pos - last.length, options}
}

// Writes the whole value again, since it may need quotes now. In a list the cursor stays inside them, for the next name.
function writer(earlier: string, name: string, {isList}: OptionHelp, manner: Manner): Completion['apply'] {
  return (view, completion, nameStart, cursor) => {
    const value = earlier + name
    const insert = manner === 'quoted' || isList ? quoted(value) : writeValue(value)
    const from = nameStart - earlier.length - (manner === 'quoted' ? 1 : 0)
    const following = view.state.sliceDoc(cursor, view.state.doc.lineAt(cursor).to)
    // The rest of a value that the cursor stands in: `ard"` in `base="gu|ard"`.
    const rest =
      manner === 'quoted' ? (/^[^"=}]*"/.exec(following)?.[0] ?? '') : (/^[^\s}]*/.exec(following)?.[0] ?? '')
    const laterNames = isList && rest.includes(',') ? rest.slice(rest.indexOf(','), -1) : ''
    view.dispatch({
      changes: {from, to: cursor + rest.length, insert: laterNames ? quoted(value + laterNames) : insert},
      selection: {anchor: from + insert.length - (isList ? 1 : 0)},
      annotations: pickedCompletion.of(completion),
      userEvent: 'input.complete'
    })
  }
}
