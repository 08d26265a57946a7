import type {FootnoteDefinition, Parent, PhrasingContent, Root, RootContent} from 'mdast'
import {SKIP, visit} from 'unist-util-visit'
import {box, inline, line, text} from '../../remark/nodes.js'
import type {ChapterFile} from '../chapter-file.js'

/**
 * Numbers the footnotes and puts each right after the block that first calls it. It stays there on the web, and the
 * paginator moves it to the foot of the column. One that nothing calls prints where it was written.
 */
export function placeFootnotes(tree: Root, {source, place: {report}, book}: ChapterFile): void {
  if (!source.includes('[^')) return
  const called = new Set<string>()
  visit(tree, 'footnoteReference', ({identifier}) => void called.add(identifier))
  const definitions = new Map<string, FootnoteDefinition>()
  function takeDefinitions(parent: Parent, line?: number): void {
    parent.children = parent.children.flatMap((node) => {
      if ('children' in node) takeDefinitions(node, node.position?.start.line ?? line)
      for (const [call] of node.type === 'text' ? node.value.matchAll(/\[\^[\w-]{1,40}\]/g) : []) {
        report({
          rule: 'unmatched-footnote',
          message: `\`${call}\` has no footnote. Write one on a line that starts \`${call}:\`.`,
          line
        })
      }
      if (node.type !== 'footnoteDefinition') return node
      if (!called.has(node.identifier) || definitions.has(node.identifier)) {
        const message = `Nothing calls this footnote, so it prints where it stands. Call it with \`[^${node.identifier}]\`, or remove it.`
        report({rule: 'unmatched-footnote', message, line: node.position?.start.line})
        return {...box('aside', 'mb-footnote', node.children), position: node.position}
      }
      definitions.set(node.identifier, node)
      return []
    })
  }
  takeDefinitions(tree)

  const numbers = new Map<string, number>()
  tree.children = tree.children.flatMap((block) => {
    const blocks: RootContent[] = [block]
    // The list grows as it is walked, since a note may call another.
    for (const each of blocks) {
      visit(each, 'footnoteReference', ({identifier}, index = 0, parent) => {
        const number = numbers.get(identifier) ?? ++book.footnotes.count
        const definition = definitions.get(identifier)
        if (definition && !numbers.has(identifier)) blocks.push(note(definition, number))
        numbers.set(identifier, number)
        const link: PhrasingContent = {type: 'link', url: `#footnote-${number}`, children: [text(String(number))]}
        parent?.children.splice(index, 1, inline('sup', 'mb-footnote-call', [link]))
        return SKIP
      })
    }
    return blocks
  })
}

function note({children, position}: FootnoteDefinition, number: number): RootContent {
  const mark = inline('span', 'mb-footnote-number', String(number))
  const [first, ...rest] = children
  const content =
    first?.type === 'paragraph'
      ? [line('', [mark, text(' '), ...first.children]), ...rest]
      : [line('', [mark]), ...children]
  return {...box('aside', 'mb-footnote', content, {id: `footnote-${number}`}), position}
}
