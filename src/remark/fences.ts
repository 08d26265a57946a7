import type {Nodes, Paragraph, RootContent} from 'mdast'
import type {Directives} from 'mdast-util-directive'
import {toString as textOf} from 'mdast-util-to-string'
import type {Report} from '../diagnostics/diagnostic.js'
import {type Fence, isClosingFence, readFence, spellFence} from '../markdown/fence.js'
import type {Directive} from './directive.js'

// Directive nodes do not say how they were typed or whether they were closed, so these checks read the source.

export function openingLine(node: Nodes, lines: string[]): string {
  const {line = 0, column = 1} = node.position?.start ?? {}
  return lines[line - 1]?.slice(column - 1) ?? ''
}

/** The lines between a container's fences, without the `> ` or indentation of what holds it. */
export function bodyOf(node: Directives, lines: string[]): string {
  if (node.type !== 'containerDirective' || !node.position) return ''
  const {start, end} = node.position
  const prefix = new RegExp(`^[ \\t>]{0,${start.column - 1}}`)
  return lines
    .slice(start.line, end.line - 1)
    .map((line) => line.replace(prefix, ''))
    .join('\n')
}

/**
 * The body of a directive that has no source, from its nodes. They have lost all indentation and markup, so it is
 * refused unless it is code, or text that is as long as what was typed.
 */
export function plainBody(children: RootContent[], report: Report): string {
  const isWhole = (node: RootContent) => {
    const {start, end} = node.position ?? {}
    return !start || node.type === 'code' || textOf(node).length === (end?.offset ?? 0) - (start.offset ?? 0)
  }
  if (children.every(isWhole)) return children.map((node) => textOf(node)).join('\n\n')
  const message = 'This body cannot be read without its text. Call `run(tree, file)`, or parse with the same processor.'
  report({rule: 'invalid-yaml', message})
  return ''
}

export function checkFences(
  node: Directives,
  fence: Fence,
  spec: Directive,
  lines: string[],
  parent: Nodes,
  report: Report
): void {
  const spelled = (colons: number) => `\`${spellFence({...fence, colons})}\``
  const fault = (message: string) => report({rule: 'directive-syntax', message})
  const unclosed = (message: string) => report({rule: 'directive-unclosed', message})

  if (spec.form === 'inline') {
    fault(`\`${spec.name}\` stands inside a sentence, with one colon: ${spelled(1)}.`)
  } else if (fence.fault) {
    fault(
      `Cannot read this \`${spec.name}\`. ${fence.fault} Write ${spelled(spec.form === 'leaf' ? 2 : fence.colons)}.`
    )
  } else if (node.type !== 'containerDirective') {
    if (spec.form === 'block')
      fault(`\`${spec.name}\` holds text. Open it with ${spelled(3)} and close it with \`:::\`.`)
  } else if (sharesClosingFence(node, parent)) {
    const outer = readFence(openingLine(parent, lines))
    const colons = ':'.repeat(fence.colons + 1)
    unclosed(
      `The closing fence of this \`${spec.name}\` also closes the \`${outer?.name}\` around it. Open and close that one with \`${colons}\`.`
    )
  } else if (!isClosed(node, spec, lines)) {
    const leaf = spec.form === 'block' ? '' : `, or write ${spelled(2)} if it has no body`
    unclosed(`This \`${spec.name}\` is never closed. End it with a line of \`${':'.repeat(fence.colons)}\`${leaf}.`)
  } else if (spec.form === 'leaf' && bodyOf(node, lines).trim()) {
    fault(`\`${spec.name}\` has no body. Write ${spelled(2)} on a line by itself.`)
  }
}

/** Reports lines that were meant as our directives but parsed as prose. Gives whether there were any. */
export function checkNearMisses(
  paragraph: Paragraph,
  lines: string[],
  specs: Map<string, Directive>,
  report: Report
): boolean {
  const {start, end} = paragraph.position ?? {start: {line: 1}, end: {line: 0}}
  let found = false
  for (let line = start.line; line <= end.line; line++) {
    const typed = /^[ \t>]*(:.*)/.exec(lines[line - 1] ?? '')?.[1] ?? ''
    // With one colon it must have a label or options, or it may be an emoji.
    const fence = readFence(/^:[a-z-]+[[{]/i.test(typed) ? `:${typed}` : typed)
    const spec = fence && specs.get(fence.name)
    if (!fence || !spec || spec.form === 'inline') continue
    const colons = spec.form === 'block' ? Math.max(3, fence.colons) : fence.colons
    const message = `This line would print as prose. Write it as \`${spellFence({...fence, colons})}\`.`
    report({rule: 'directive-syntax', message, line})
    found = true
  }
  return found
}

function isClosed(node: Directives, spec: Directive, lines: string[]): boolean {
  const {start, end} = node.position ?? {start: {line: 0}, end: {line: 0}}
  if (end.line <= start.line || !isClosingFence(lines[end.line - 1]?.replace(/^[\s>]+/, '') ?? '')) return false
  // An unclosed body runs on, and takes the closing fence of the next block as its own.
  return spec.form !== 'data' || !/^[ \t]*:{2,}[a-z]/im.test(bodyOf(node, lines))
}

// remark closes by the count of colons, so one `:::` can close two blocks.
function sharesClosingFence(node: Directives, parent: Nodes): boolean | undefined {
  return parent.type === 'containerDirective' && node.position && node.position.end.line === parent.position?.end.line
}
