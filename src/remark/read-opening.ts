import type {Nodes, RootContent} from 'mdast'
import type {Directives} from 'mdast-util-directive'
import {toString as textOf} from 'mdast-util-to-string'
import {type Fence, readAttributes, readFence, toRecord} from '../markdown/fence.js'
import {openingLine} from './fences.js'

/** What stands on a directive's first line. */
export interface Opening {
  /** Nothing for an inline directive, or for one that has no source. */
  fence?: Fence
  label: string
  attributes: [key: string, value: string][]
  /** What the directive holds, without its label. */
  children: RootContent[]
}

/** Reads the typed line where there is one, since a node has lost the emphasis of its label and any slip in its options. */
export function readOpening(node: Directives, lines: string[], isFlag: (word: string) => boolean): Opening {
  const {label, children} = splitLabel(node)
  const own = Object.entries(node.attributes ?? {}).map(([key, value]): [string, string] => [key, value ?? ''])
  const fence = node.type === 'textDirective' ? undefined : readFence(openingLine(node, lines))
  if (!fence) return {label: textOf(label), attributes: own, children}
  const attributes = wasChanged(own, fence.attributes) ? own : readAttributes(fence.attributes, isFlag)
  return {fence, label: fence.label, attributes, children}
}

/** A container's label is a marked first paragraph. An inline directive's is all that it holds. */
export function splitLabel(node: Directives): {label: Nodes[]; children: RootContent[]} {
  if (node.type === 'leafDirective') return {label: node.children, children: []}
  if (node.type === 'textDirective') return {label: node.children, children: node.children}
  const [first, ...rest] = node.children
  const isLabel = first?.type === 'paragraph' && first.data?.directiveLabel
  return isLabel ? {label: first.children, children: rest} : {label: [], children: node.children}
}

// By an earlier plugin. That can be told only where every parser reads the options alike: with no commas or curly quotes.
function wasChanged(own: [string, string][], typed: string): boolean {
  if (/[^\w\s=#./%-]/.test(typed.replace(/"[^"&]*"/g, ''))) return false
  const parsed = toRecord(readAttributes(typed, () => true))
  return own.length !== Object.keys(parsed).length || own.some(([key, value]) => parsed[key] !== value)
}
