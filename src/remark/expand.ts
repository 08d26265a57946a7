import type {Nodes, Paragraph, Parent, PhrasingContent, Root, RootContent} from 'mdast'
import type {Directives} from 'mdast-util-directive'
import {AlreadyReported} from '../catalogue/definitions.js'
import type {Library} from '../catalogue/library.js'
import {isError, type Report} from '../diagnostics/diagnostic.js'
import {ProblemError} from '../diagnostics/problem.js'
import {replaceEach} from '../markdown/replace-each.js'
import type {Directive, DirectiveCall, Document} from './directive.js'
import {directives} from './directives/index.js'
import {checkNearMisses} from './fences.js'
import {inline, line, strong, text} from './nodes.js'
import {readCall} from './read-call.js'
import {linesOf} from './source.js'

type File = Pick<Document, 'report' | 'definitionAt'>

interface Claim {
  spec?: Directive
  call?: DirectiveCall
  /** Some hosts drop messages, so errors also show on the page. */
  errors: string[]
}

const unclaimed: Claim = {errors: []}

/**
 * Reads our directives in all the files of a book, so that a definition may stand anywhere. Gives the function that
 * expands them in one of those files. Directives with other names are left as they are.
 */
export function defineDocuments(documents: Document[], library: Library, specs = directives): (tree: Root) => void {
  const byName = new Map(specs.map((spec) => [spec.name, spec]))
  const claims = new Map<Nodes, Claim>()

  function collect(parent: Nodes & Parent, lines: string[], file: File): void {
    for (const node of parent.children) {
      // A label stands on its fence's line, and is read with that.
      if (node.type === 'paragraph' && node.data?.directiveLabel) continue
      const spec = specOf(node, byName)
      const call = spec || node.type === 'paragraph' ? claim(node, spec, parent, lines, file) : undefined
      if ('children' in node && (spec?.form !== 'data' || call?.broken)) collect(node, lines, file)
    }
  }

  // Without a spec, the node is a paragraph, which may be a directive with a slip in it.
  function claim(node: RootContent, spec: Directive | undefined, parent: Nodes & Parent, lines: string[], file: File) {
    const errors: string[] = []
    const report: Report = (problem, column) => {
      if (isError(problem)) errors.push(problem.message)
      file.report(problem, column)
    }
    if (!spec) {
      if (checkNearMisses(node as Paragraph, lines, byName, report)) claims.set(node, {errors})
      return undefined
    }
    const call = readCall(node as Directives, spec, lines, parent, {...file, report})
    claims.set(node, {spec, call, errors})
    spec.define?.(call, library)
    return call
  }

  function expand(node: RootContent): RootContent | RootContent[] {
    if (node.type === 'text') return node
    const {spec, call, errors} = claims.get(node) ?? unclaimed
    if (!spec || !call) {
      if ('children' in node) (node as Parent).children = replaceEach((node as Parent).children, expand)
      return errors.length > 0 ? line('mb-error', withNames(errors.join('\n'))) : node
    }

    if (spec.form !== 'data') call.children = replaceEach(call.children, expand)
    const nodes = expandOrReport(spec, call, library)
    // A label or a trait's prose may hold inline directives of its own.
    if (spec.form === 'data' || call.label.includes(':')) for (const each of nodes ?? []) expandInside(each, call)
    const shown = errors.join('\n') || (nodes ? '' : `This ${spec.name} depends on something that has an error.`)
    const notice =
      spec.form === 'inline' ? inline('span', 'mb-error', withNames(shown)) : line('mb-error', withNames(shown))
    const kept = nodes ?? (spec.form === 'data' ? [] : call.children)
    return (shown ? [notice, ...kept] : kept).map((each) => ({...each, position: each.position ?? node.position}))
  }

  function expandInside(node: RootContent, owner: DirectiveCall): void {
    if (!('children' in node)) return
    for (const child of node.children) expandInside(child, owner)
    if (!node.children.some(({type}) => type === 'textDirective')) return
    collect(node, [], {report: (problem) => owner.report({...problem, line: undefined})})
    ;(node as Parent).children = replaceEach((node as Parent).children, expand)
  }

  for (const file of documents) collect(file.tree, linesOf(file.source), file)
  return (tree) => {
    tree.children = replaceEach(tree.children, expand)
  }
}

/** What a message has in backticks is bold. Code would add a font, and a preview would then set every page again. */
function withNames(message: string): PhrasingContent[] {
  return message.split('`').map((part, index) => (index % 2 ? strong(part) : text(part)))
}

function specOf(node: RootContent, specs: Map<string, Directive>): Directive | undefined {
  // A directive that has `data` has been taken by another plugin.
  if (!node.type.endsWith('Directive') || node.data) return undefined
  const {name, type, children} = node as Directives
  const spec = specs.get(name.toLowerCase().replaceAll('_', '-'))
  // `Re:unit` and `see:ref` are prose.
  return type === 'textDirective' && (spec?.form !== 'inline' || children.length === 0) ? undefined : spec
}

function expandOrReport(spec: Directive, call: DirectiveCall, library: Library): RootContent[] | undefined {
  if (call.broken) return undefined
  try {
    const nodes = spec.expand(call, library)
    if (nodes[0]) addIdAndClass(nodes[0], call.options)
    return nodes
  } catch (error) {
    if (error instanceof ProblemError) call.report(error)
    else if (!(error instanceof AlreadyReported)) throw error
    return undefined
  }
}

function addIdAndClass({data}: RootContent, {id, class: names}: {id?: string; class?: string}): void {
  if (!data || !(id || names)) return
  data.hProperties ??= {}
  const properties = data.hProperties
  if (id) properties.id = id
  if (names) properties.className = [...((properties.className ?? []) as string[]), ...names.split(/\s+/)]
}
