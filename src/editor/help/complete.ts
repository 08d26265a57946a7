import {type Completion, type CompletionContext, type CompletionResult, snippet} from '@codemirror/autocomplete'
import {syntaxTree} from '@codemirror/language'
import type {Line} from '@codemirror/state'
import {readAttributes} from '../../markdown/fence.js'
import {keysAround, parentKeys} from './lines.js'
import {templateFor} from './template.js'
import {completeValue, valuesOf} from './values.js'
import {type DirectiveHelp, findDirective, type Help, type OptionHelp} from './vocabulary.js'

type Offer = CompletionResult | null

// `::un` at the start of a line
const blockStart = /^[ >]*(?<typed>:{2,}(?<name>[\w-]*))$/
// `see :re`
const inlineStart = /(?:^|[\s(])(?<typed>:[a-z]+)$/
// `:ref[The Fo`
const openReference = /:ref\[(?<typed>[^\]]*)$/
// `::unit[Watch]{base=guard cou`
const openBraces = /:(?<name>[a-z][\w-]*)(?:\[[^\]]*\])?\{(?<inside>[^{}]*)$/i
// `effects="fireball, we`, or `base=adult red`
const openValue = /(?<key>[\w-]+)=(?:"(?<quoted>[^"]*)|(?<bare>[^"=]*))$/
// `  base: gua`, or `  ba`
const yamlLine = /^\s*(?:(?<key>[\w-]+):\s+(?<value>.*)|(?<typed>[\w-]*))$/
// `  Town: [Lancers, 20 gu`, `  - gu` or `{name: Ash Sp`, but not `{name: Ash Spears, formation: sh`
const openForce = /(?:\[|^\s*-|(?<!\{[^}[]*),|(?<!formation):)\s*(?:\d[\d,]*\s+)?(?<typed>\p{L}[^[\]{},:]*)$/u

/** Completes directives, their options and what those name, in a chapter. */
export async function completeChapter(context: CompletionContext, help: Help): Promise<Offer> {
  const {state, pos} = context
  const line = state.doc.lineAt(pos)
  const before = textBefore(line, pos)
  const keys = before.trimStart().startsWith(':') ? undefined : keysAround(state.doc, line.number, help.vocabulary)
  if (!keys && /Code/.test(syntaxTree(state).resolveInner(pos, -1).name)) return null

  const reference = openReference.exec(before)?.groups?.typed
  if (reference !== undefined) {
    const targets = await help.names('target')
    return {from: pos - reference.length, options: targets.map(({name, detail}) => ({label: name, detail}))}
  }
  const {name, inside = ''} = openBraces.exec(before)?.groups ?? {}
  const directive = findDirective(help.vocabulary, name?.toLowerCase())
  if (directive) return completeInBraces(context, help, directive, inside)
  return keys ? completeYaml(context, help, keys) : completeDirective(context, help, before)
}

/** Completes the keys and values of a directive's body, or of the settings. */
export async function completeYaml(context: CompletionContext, help: Help, outermost: OptionHelp[]): Promise<Offer> {
  const {state, pos} = context
  const line = state.doc.lineAt(pos)
  const before = textBefore(line, pos)
  const {key, value = '', typed} = yamlLine.exec(before)?.groups ?? {}
  const parents = parentKeys(state.doc, line.number)
  const sides = outermost.find((each) => each.key === (parents[0] ?? key) && each.names === 'force')
  if (sides) {
    const name = openForce.exec(before)?.groups?.typed
    return name ? completeValue(context, sides, await valuesOf(sides, help), name, 'yaml') : null
  }

  // Under `member:` stand a creature's keys.
  const options = parents.reduce((keys, parent) => keys.find((each) => each.key === parent)?.inner ?? [], outermost)
  const option = options.find((each) => each.key === key)
  if (option) return completeValue(context, option, await valuesOf(option, help), value, 'yaml')
  if (typed === undefined || (typed === '' && !context.explicit)) return null
  return {from: pos - typed.length, options: options.map((each) => keyCompletion(each, `${each.key}: `))}
}

async function completeDirective(context: CompletionContext, help: Help, before: string): Promise<Offer> {
  const block = blockStart.exec(before)?.groups
  const typed = block?.typed ?? inlineStart.exec(before)?.groups?.typed
  // Three colons alone close a block, and Enter must then start a new line. So must two, on the way to three.
  if (!typed || (block?.name === '' && typed.length > 2 && !context.explicit)) return null
  const offered = help.vocabulary.directives.filter(({form}) => (form === 'inline') === !block)
  const start = context.pos - typed.length
  const hasRest = /^[[{]/.test(context.state.sliceDoc(context.pos, context.pos + 1))
  const options = offered.map(async (directive, index): Promise<Completion> => {
    const insert = snippet(await templateFor(directive, help))
    return {
      label: directive.name,
      info: directive.summary.replaceAll('`', ''),
      type: directive.form === 'inline' ? 'leads-on' : undefined,
      boost: -index / offered.length,
      apply: hasRest ? undefined : (view, completion, _, to) => insert(view, completion, start, to)
    }
  })
  return {from: start + typed.lastIndexOf(':') + 1, options: await Promise.all(options)}
}

async function completeInBraces(
  context: CompletionContext,
  help: Help,
  {options}: DirectiveHelp,
  inside: string
): Promise<Offer> {
  const {key, quoted, bare = ''} = openValue.exec(inside)?.groups ?? {}
  const option = options.find((each) => each.key === key)
  const values = option ? await valuesOf(option, help) : []
  // After a space comes the next option, unless a name goes on: `base=adult red`.
  const goesOn = !/\s/.test(bare) || values.some(({name}) => name.toLowerCase().startsWith(bare.toLowerCase()))
  if (key && (quoted !== undefined || goesOn)) {
    return option
      ? completeValue(context, option, values, quoted ?? bare, quoted === undefined ? 'bare' : 'quoted')
      : null
  }

  const typed = /(?:^|\s)(?<word>[\w-]*)$/.exec(inside)?.groups?.word
  if (typed === undefined) return null
  const given = new Set(readAttributes(inside.slice(0, inside.length - typed.length)).map(([each]) => each))
  const free = options.filter((each) => !given.has(each.key) && each.inner.length === 0)
  return {
    from: context.pos - typed.length,
    options: free.map((each) => keyCompletion(each, each.isFlag ? each.key : `${each.key}=`))
  }
}

// Only so much of it, as the patterns would be slow on a very long line.
function textBefore({text, from}: Line, cursor: number): string {
  return text.slice(0, cursor - from).slice(-1000)
}

function keyCompletion({key, description, isCreatureKey}: OptionHelp, apply: string): Completion {
  const type = apply === key ? undefined : 'leads-on'
  return {label: key, info: description.replaceAll('`', ''), apply, type, boost: isCreatureKey ? -20 : 0}
}
