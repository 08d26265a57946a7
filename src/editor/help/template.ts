import {isClosingFence, readAttributes, readFence} from '../../markdown/fence.js'
import type {DirectiveHelp, Help} from './vocabulary.js'

/** The names of a book that take the place of those in an example. */
interface OwnNames {
  units: string[]
  picture?: string
}

/**
 * A directive's example as a CodeMirror snippet, with a field for each part that an author will change.
 * `selected` is text that it is to hold.
 *
 *     ::unit[Town Watch]{count=20}   →   ::unit[${1:Town Watch}]{count=${2:20}}
 */
export async function templateFor(directive: DirectiveHelp, help: Help, selected = ''): Promise<string> {
  if (directive.form === 'inline') return `:${directive.name}[${escapeBraces(selected)}\${1}]\${0}`
  const [units, pictures] = await Promise.all([help.names('unit'), help.names('picture')])
  const own = {units: units.map(({name}) => name), picture: pictures.at(-1)?.name}
  const {before, opening, body} = splitExample(directive)
  const {kept, swaps} = settleUnits(before, [opening, ...body].join('\n'), own)

  let count = 0
  const field = (text: string) => (/[{}\n]/.test(text) ? escapeBraces(text) : `\${${++count}:${text}}`)
  const lines = [...kept.map((line) => `${line}\n`), writeOpening(directive, opening, swaps, own, field)]
  if (body.length > 0) {
    let content = body.slice(0, -1).join('\n')
    for (const [theirs, ours] of swaps) content = content.replaceAll(theirs, () => ours)
    const holdsSelection = selected && directive.form === 'block'
    lines.push(holdsSelection ? escapeBraces(selected) : field(content), ...body.slice(-1))
  }
  return `${lines.join('\n')}\${0}`
}

/** `key=value`, with the quotes that its value needs. */
export function writeOption(key: string, value: string): string {
  return `${key}=${writeValue(value)}`
}

export function writeValue(value: string): string {
  return needsQuotes(value) ? quoted(value) : value
}

function needsQuotes(value: string): boolean {
  return /[\s,"'=<>`{}]/.test(value)
}

export function escapeBraces(text: string): string {
  return text.replace(/[{}]/g, '\\$&')
}

export function quoted(value: string): string {
  return value.includes('"') ? `'${value}'` : `"${value}"`
}

// An example may set the scene before the directive itself. `body` ends with the closing fence.
function splitExample({name, example}: DirectiveHelp) {
  const lines = example.split('\n')
  const start = lines.findIndex((line) => readFence(line)?.name === name)
  const opening = lines[start] ?? `::${name}`
  const colons = readFence(opening)?.colons ?? 2
  const end = lines.findIndex((line, index) => index > start && isClosingFence(line) && line.length === colons)
  return {before: lines.slice(0, Math.max(0, start)), opening, body: end < 0 ? [] : lines.slice(start + 1, end + 1)}
}

// A chart's example charts a unit of its own. One of the book's takes its place, or else it comes along.
function settleUnits(before: string[], text: string, {units}: OwnNames) {
  const kept: string[] = []
  const swaps = new Map<string, string>()
  for (const line of before) {
    const fence = readFence(line)
    if (!fence?.label || !text.includes(fence.label)) continue
    const ours = fence.name === 'unit' ? units[swaps.size] : undefined
    if (ours) swaps.set(fence.label, ours)
    else kept.push(line)
  }
  return {kept, swaps}
}

function writeOpening(
  directive: DirectiveHelp,
  opening: string,
  swaps: Map<string, string>,
  {picture}: OwnNames,
  field: (text: string) => string
): string {
  const {colons = 2, label = '', attributes = ''} = readFence(opening) ?? {}
  const optionOf = (wanted: string) => directive.options.find(({key}) => key === wanted)
  const start = `${':'.repeat(colons)}${directive.name}${label && `[${field(label)}]`}`
  const options = readAttributes(attributes, (word) => optionOf(word)?.isFlag ?? false).map(([key, typed]) => {
    if (typed === '') return key
    const names = optionOf(key)?.names
    const value = (names === 'picture' ? picture : swaps.get(typed)) ?? typed
    // A name that is typed in its place may well have a space.
    return names || needsQuotes(value) ? `${key}="${field(value)}"` : `${key}=${field(value)}`
  })
  return options.length > 0 ? `${start}{${options.join(' ')}}` : start
}
