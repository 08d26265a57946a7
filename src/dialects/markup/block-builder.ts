import {checkNesting, unclosedPerLevel} from '../../markdown/nesting.js'
import {type Context, warn} from '../context.js'
import {type Attributes, type Role, roleOf} from '../styles/attributes.js'
import type {Line} from '../text/lines.js'

/** A `{{ … }}` block, a `<div>` or a blockquote. */
export interface Block {
  form: 'curly' | 'div' | 'quote'
  attributes: Attributes
  children: Node[]
  line: number
}

export type Node = Line | Block

/** Builds one page's tree as its blocks open and close. */
export class BlockBuilder {
  private readonly root: Node[] = []
  private readonly open: Block[] = []

  constructor(
    private readonly context: Context,
    private readonly outerDepth: number
  ) {}

  get depth(): number {
    return this.outerDepth + this.open.length / unclosedPerLevel
  }

  /** What the innermost open block holds so far. */
  get siblings(): Node[] {
    return this.open.at(-1)?.children ?? this.root
  }

  begin(form: Block['form'], attributes: Attributes, line: number): void {
    this.open.push({form, attributes, children: [], line})
    checkNesting(this.depth, line)
  }

  end(form: Block['form'], line: number): void {
    const index = this.open.findLastIndex((block) => block.form === form)
    if (index < 0) {
      warn(this.context, 'stray', line)
      return
    }
    const [block, ...unclosed] = this.open.splice(index) as [Block, ...Block[]]
    addUnclosed(block.children, unclosed)
    this.siblings.push(block)
  }

  finish(): Node[] {
    for (const {line} of this.open) warn(this.context, 'unclosed', line)
    addUnclosed(this.root, this.open)
    checkDepth(this.root, this.outerDepth)
    return this.root
  }
}

export function isBlock(node: Node): node is Block {
  return 'children' in node
}

/** Every node of a tree, parents first. */
function descendants(nodes: Node[], found: Node[] = []): Node[] {
  for (const node of nodes) {
    found.push(node)
    if (isBlock(node)) descendants(node.children, found)
  }
  return found
}

/** Every block of a tree, or those with one role. */
export function blocksIn(nodes: Node[], role?: Role): Block[] {
  const blocks = descendants(nodes).filter(isBlock)
  return role ? blocks.filter(({attributes}) => roleOf(attributes) === role) : blocks
}

export function linesIn(nodes: Node[]): Line[] {
  return descendants(nodes).filter((node): node is Line => !isBlock(node))
}

/** A block that is never closed ends where the next of its kind opens, or else with what holds it. */
function addUnclosed(parent: Node[], unclosed: Block[]): void {
  const open: Block[] = []
  function add(node: Node): void {
    const index = isBlock(node) ? open.findIndex((block) => kindOf(block) === kindOf(node)) : -1
    if (index >= 0) open.length = index
    ;(open.at(-1)?.children ?? parent).push(node)
  }
  for (const block of unclosed) {
    const children = block.children.splice(0)
    // These are dropped or moved, and must not take the rest of the page along.
    if (/footer|contents|decoration|watermark/.test(roleOf(block.attributes) ?? '')) block.attributes.classes = []
    add(block)
    checkNesting(open.push(block), block.line)
    for (const child of children) add(child)
  }
}

function kindOf({form, attributes}: Block): string {
  return `${form} ${roleOf(attributes) ?? attributes.classes[0]?.replace(/\d+$/, '')}`
}

function checkDepth(nodes: Node[], depth: number): void {
  for (const node of nodes.filter(isBlock)) {
    checkNesting(depth + 1, node.line)
    checkDepth(node.children, depth + 1)
  }
}
