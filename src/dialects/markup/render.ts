import {checkNesting} from '../../markdown/nesting.js'
import {type Context, isFirstTime, warn} from '../context.js'
import {translateEncounter} from '../obsidian/encounter.js'
import {translateFantasy} from '../obsidian/fantasy.js'
import {readCallout} from '../obsidian/syntax.js'
import {hasClass, isWide, type Role, readCurly, roleOf} from '../styles/attributes.js'
import {asBlock, headingOf, isBlank, type Line, labelOf, toLines, trimLines} from '../text/lines.js'
import {readCode, scan} from '../text/scan.js'
import {type Block, isBlock, type Node} from './block-builder.js'
import {parseBlocks} from './blocks.js'
import {type RenderChildren, renderBox, renderCallout, renderClassTable, renderCreature, renderGroup} from './boxes.js'
import {writtenImage} from './images.js'
import type {Scope} from './inline.js'
import {breakLine, translateProse} from './prose.js'

const boxNames = new Map<Role | undefined, string>([
  ['readAloud', 'read-aloud'],
  ['quote', 'quote'],
  ['note', 'note'],
  ['monster', 'note']
])

const queryLanguage =
  /^(?:dataview(?:js)?|query|leaflet|button|meta-bind.*|base|tasks|folder-overview|ccard|table-of-contents|toc)$/
// A heading's marks, a picture, or a tag that breaks the line
const notWords = new RegExp(String.raw`^\s*#+|${writtenImage.source}|<\/?(?:br|img|div|p)\b[^<>]{0,4000}>`, 'gi')

/** A tree of their blocks as lines of ours. */
export function render(nodes: Node[], context: Context, scope: Scope, depth = 0): Line[] {
  const parts: Line[][] = []
  let prose: Line[] = []
  for (const node of nodes) {
    if (!isBlock(node) && !node.kind) {
      prose.push(node)
      continue
    }
    checkNesting(depth, node.line)
    const inner = (children: Node[], changes: Scope = {}) =>
      render(children, context, {...scope, ...changes}, depth + 1)
    parts.push(translateProse(prose, context, scope))
    parts.push(isBlock(node) ? renderBlock(node, inner, context, scope) : renderFinished(node, inner, context, scope))
    prose = []
  }
  return [...parts, translateProse(prose, context, scope)].flat()
}

/** What a block says, as inline Markdown on one line, without its pictures. */
export function wordsOf({children}: Block, context: Context, separator = ' '): string {
  return render(children, context, {isPlain: true, inBox: true})
    .filter(({kind}) => kind !== 'comment' && kind !== 'directive')
    .map(({text}) => text.replace(notWords, ' ').trim())
    .filter(Boolean)
    .join(separator)
    .replace(/\s+/g, ' ')
}

function renderFinished(node: Line, inner: RenderChildren, context: Context, scope: Scope): Line[] {
  if (node.kind !== 'code') return node.kind === 'comment' && context.dialect.brew ? asBlock(node) : [node]
  const {language, body} = readCode(node)
  const {line} = node
  if (context.dialect.brew && !language && !body.trim()) return asBlock(breakLine('column', line, scope))
  // Right under a line of HTML, its opening fence would not count.
  const code = context.dialect.brew && /^\S/.test(node.text) ? asBlock(node) : [node]
  if (!context.dialect.obsidian) return code
  if (language === 'statblock') return translateFantasy(body, line, context) ?? code
  if (/^encounter(?:-table)?$/.test(language)) return inner(translateEncounter(body, line))
  if (queryLanguage.test(language)) {
    warn(context, 'query', line)
    return asBlock({text: `<!--\n${node.text.replaceAll('-->', '-- >')}\n-->`, line, kind: 'comment'})
  }
  if (!language.startsWith('ad-')) return code
  const title = /^title:(.*)/m.exec(body)?.[1] ?? ''
  const content = toLines(body, line + 1).filter(({text}) => !/^(?:title|collapse|icon|color):/.test(text))
  const children = [{text: `[!${language.slice(3)}]${title}`, line}, ...parseBlocks(scan(content), context)]
  return inner([{form: 'quote', attributes: readCurly(''), children, line}])
}

function renderBlock(block: Block, inner: RenderChildren, context: Context, scope: Scope): Line[] {
  const {attributes, children, line} = block
  const role = roleOf(attributes)
  if (role === 'footer' && (!scope.inCover || hasClass(attributes, /^pageNumber$/i))) return [{text: '', line}]
  if (role === 'contents') return contents(block, inner, context)
  if (role === 'decoration') warn(context, 'decoration', line)
  if (role === 'index') warn(context, 'index', line)
  if (scope.isPlain) return asBlock(inner(children))
  if (role === 'title') {
    const words = wordsOf(block, context)
    return words ? asBlock({text: `# ${words}`, line}) : []
  }

  const [first, ...rest] = children
  const callout = block.form === 'quote' && first && !isBlock(first) ? readCallout(first.text) : undefined
  if (callout) return renderCallout(callout, inner(rest, {inBox: true}), line, context)

  const wide = isWide(attributes) && !scope.inBox && !scope.inCover
  const isNote = block.form === 'quote' && context.dialect.brew && !context.dialect.curly
  if (role === 'monster' || (isNote && !scope.inBox)) {
    const creature = renderCreature(block, inner, context, wide, role === 'monster')
    if (creature) return creature
  }
  const isOwnBox = attributes.classes.some((name) => context.boxClasses.has(name) || /box$|^sidebar$/i.test(name))
  const boxName = boxNames.get(role) ?? (isNote || isOwnBox ? 'note' : undefined)
  if (boxName) return renderBox(boxName, block, inner, context, wide)
  const table = role === 'classTable' && !scope.inTable ? renderClassTable(block, inner, wide) : undefined
  if (table) return table
  if (block.form === 'quote') {
    const quoted = trimLines(inner(children, {inBox: true}))
    return asBlock(quoted.map((each) => ({...each, text: each.text.replace(/^/gm, '> ').trimEnd(), kind: 'html'})))
  }
  return renderGroup(block, inner(children), context, scope, wide)
}

/** Typed contents become live ones, once, however many pages they took. */
function contents({children, line}: Block, inner: RenderChildren, context: Context): Line[] {
  const entries = inner(children, {isPlain: true, inBox: true}).filter((each) => !isBlank(each))
  context.typedContents = context.typedContents.concat(entries)
  if (!isFirstTime(context, 'contents')) return [{text: '', line}]
  const [first] = entries
  const title = headingOf(first)?.title
  return asBlock({text: `::toc${title?.includes('](') ? '' : labelOf(title)}`, line, kind: 'directive'})
}
