import {visit} from 'unist-util-visit'
import {askAbout, findFix} from '../../diagnostics/suggest.js'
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

  const known = directives.map(({name}) => name)
  restoreDirectives(tree, source, ({name, position}) => {
    const fix = findFix(name, known)
    const message = `Unknown directive \`${name}\`.${askAbout(fix) || ' It prints as it was typed.'}`
    report({rule: fix ? 'directive-syntax' : 'unknown-directive', message, line: position?.start.line, fix})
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
