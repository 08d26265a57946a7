import {visit} from 'unist-util-visit'
import {closest} from '../../diagnostics/suggest.js'
import {readCodeFence} from '../../markdown/code-blocks.js'
import {isClosingFence} from '../../markdown/fence.js'
import type {Document} from '../../remark/directive.js'
import {directives} from '../../remark/directives/index.js'
import {restoreDirectives} from '../../remark/restore.js'

/** In a book of our own no other plugin follows, so a directive that is still there is a slip, or else text. */
export function settleLeftovers({tree, source, report}: Document): void {
  if (/```|~~~/.test(source)) checkCodeFences({tree, source, report})
  if (!/::|:[a-z][\w-]{0,40}[[{]/i.test(source)) return
  visit(
    tree,
    ({type}) => type === 'paragraph' || type === 'blockquote',
    (node) => {
      if (node.type === 'blockquote')
        return /mb-stat-block|mb-damage-table/.test(String(node.data?.hProperties?.className)) ? 'skip' : true
      const [only, ...others] = node.type === 'paragraph' ? node.children : []
      if (only?.type === 'text' && others.length === 0 && isClosingFence(only.value)) {
        const message = 'This `:::` closes nothing. Remove it, or open its block with three colons, as in `:::unit`.'
        report({rule: 'directive-unclosed', message, line: node.position?.start.line})
      }
      return 'skip'
    }
  )

  restoreDirectives(tree, source, ({name, position}) => {
    const meant = closest(
      name,
      directives.map((directive) => directive.name)
    )
    const line = position?.start.line
    if (meant)
      report({
        rule: 'directive-syntax',
        message: `Unknown directive \`${name}\`. Did you mean \`${meant}\`?`,
        line,
        fix: {found: name, meant}
      })
    else report({rule: 'unknown-directive', message: `Unknown directive \`${name}\`. It prints as it was typed.`, line})
  })
}

function checkCodeFences({tree, source, report}: Document): void {
  const lines = source.split('\n')
  visit(tree, 'code', ({value, position}) => {
    const {start, end} = position ?? {}
    const [opening, closing] = [start, end].map((point) => readCodeFence(lines[(point?.line ?? 0) - 1] ?? ''))
    const isIndented = opening && value.startsWith(opening.mark)
    if (!opening || isIndented || (closing && start?.line !== end?.line)) return
    const message = `This block of code is never closed, so all after it prints as code. End it with a line of ${opening.mark}.`
    report({rule: 'unclosed-markup', message, line: start?.line})
  })
}
