import type {Root} from 'mdast'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'

declare module 'mdast' {
  interface RootData {
    /** The text that the tree was parsed from. */
    musterbookSource?: string
  }
}

/** Has the parser leave its text on the tree, for a host that calls `processor.run(tree)` with no file. */
export function keepSource(processor: Processor): void {
  const parse = processor.parser
  if (!parse) return
  processor.parser = (text, file) => {
    const tree = parse(text, file) as Root
    tree.data = {...tree.data, musterbookSource: text}
    return tree
  }
}

/** The text that a tree's positions count in, which is without a byte order mark. Empty if it is not known. */
export function sourceOf(tree: Root, file: VFile): string {
  return (tree.data?.musterbookSource ?? String(file)).replace(/^\ufeff/, '')
}

export function linesOf(source: string): string[] {
  return source.split(/\r\n?|\n/)
}
