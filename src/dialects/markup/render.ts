import {checkNesting} from '../../markdown/nesting.js'
import {mentionsArmorClass} from '../../wording/block/labels.js'
import {type Context, isFirstTime, warn} from '../context.js'
import {asCreature} from '../creatures.js'
import {translateEncounter} from '../obsidian/encounter.js'
import {translateFantasy} from '../obsidian/fantasy.js'
import {type Callout, readCallout} from '../obsidian/syntax.js'
import {hasClass, idOf, isPositioned, isWide, pixels, type Role, readCurly, roleOf} from '../styles/attributes.js'
import {keptAttributes} from '../styles/legible.js'
import {
  asBlock,
  attributesOf,
  container,
  division,
  headingOf,
  isBlank,
  type Line,
  labelOf,
  optionsOf,
  toLines,
  trimLines
} from '../text/lines.js'
import {readCode, scan} from '../text/scan.js'
import {type Block, descendants, isBlock, type Node, parseBlocks} from './blocks.js'
import {type Scope, translateInline} from './inline.js'
import {breakLine, translateProse} from './prose.js'

const boxNames = new Map<Role | undefined, string>([
  ['readAloud', 'read-aloud'],
  ['quote', 'quote'],
  ['note', 'note'],
  ['monster', 'note']
])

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

type RenderChildren = (children: Node[], changes?: Scope) => Line[]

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
  if (
    /^(?:dataview(?:js)?|query|leaflet|button|meta-bind.*|base|tasks|folder-overview|ccard|table-of-contents|toc)$/.test(
      language
    )
  ) {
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
  if (role === 'decoration' || role === 'mask') warn(context, 'decoration', line)
  if (role === 'index') warn(context, 'index', line)
  if (scope.isPlain) return asBlock(inner(children))
  if (role === 'title') {
    const words = inner(children, {isPlain: true, inBox: true}).map(({text}) =>
      text.replace(/^#+|<br ?\/?>/gi, ' ').trim()
    )
    return words.some(Boolean) ? asBlock({text: `# ${words.join(' ').trim().replace(/\s+/g, ' ')}`, line}) : []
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
  if (block.form === 'quote') {
    const quoted = trimLines(inner(children, {inBox: true}))
    return asBlock(quoted.map((each) => ({...each, text: each.text.replace(/^/gm, '> ').trimEnd(), kind: 'html'})))
  }
  return renderGroup(block, inner(children), context, scope, wide)
}

function renderCallout({name, title}: Callout, content: Line[], line: number, context: Context): Line[] {
  const label = translateInline(title, line, context, {isPlain: true})
  // An infobox opens with its title as a heading.
  const [first, ...rest] = trimLines(content)
  const heading = name === 'note' ? headingOf(first)?.title : undefined
  if (heading && (!label || label === heading) && !/<|!\[/.test(heading)) {
    return container(name + labelOf(heading), rest.map(lowerTitle), line)
  }
  const lines = content.map(lowerTitle)
  // A quotation's label would print as its speaker.
  if (name === 'quote' && label) return container(name, [...asBlock({text: `**${label}**`, line}), ...lines], line)
  return container(name + labelOf(label), lines, line)
}

// A title inside a box starts no chapter.
function lowerTitle(line: Line): Line {
  return headingOf(line)?.depth === 1 ? {...line, text: `##${line.text.trimStart()}`} : line
}

function renderCreature(block: Block, inner: RenderChildren, context: Context, wide: boolean, isSure: boolean) {
  const hasArmor = (node: Node) => !isBlock(node) && mentionsArmorClass(node.text)
  if (!descendants(block.children).some(hasArmor)) return undefined
  const body: Line[] = []
  const after: Line[] = []
  for (const each of inner(block.children, {isPlain: true, inBox: true})) {
    if (each.kind && !/^<\/?div/.test(each.text)) after.push(...asBlock(each))
    else if (!each.kind) {
      const text = each.text.replace(/!\[[^[\]]{0,300}\]\([^()]{0,2000}\)|<img[^<>]{0,4000}>/gi, (image) => {
        after.push(...asBlock({text: image, line: each.line}))
        return ''
      })
      body.push({text: text.replace(/^\s{0,20}:{2,}/, ''), line: each.line})
    }
  }
  const {keepsEdition} = context
  return asCreature(body, block.line, {wide, id: idOf(block.attributes), keepsEdition, isSure})?.concat(after)
}

function renderBox(name: string, block: Block, inner: RenderChildren, context: Context, wide: boolean): Line[] {
  const speakerOf = (node: Node) =>
    isBlock(node) ? undefined : /^\s{0,20}\{\{attribution (.*)\}\}\s{0,9}$/.exec(node.text)?.[1]
  const signed = name === 'quote' ? block.children.findLast(speakerOf) : undefined
  const content = trimLines(
    inner(
      block.children.filter((node) => node !== signed),
      {inBox: true}
    )
  )
  const title = name === 'quote' ? undefined : headingOf(content[0])?.title
  const canBeLabel = title !== undefined && !/<|\{#|!\[/.test(title)
  const speaker = translateInline((signed && speakerOf(signed)) ?? '', block.line, context, {isPlain: true})
  const label = canBeLabel ? title : speaker
  if (isPositioned(block.attributes)) warn(context, 'position', block.line)
  if (content.length === 0 && !label) return [{text: '', line: block.line}]
  const options = optionsOf({wide, pin: wide && name === 'note', id: idOf(block.attributes)})
  return container(name + labelOf(label) + options, content.slice(canBeLabel ? 1 : 0).map(lowerTitle), block.line)
}

function renderGroup({attributes, line}: Block, typed: Line[], context: Context, scope: Scope, wide: boolean): Line[] {
  const role = roleOf(attributes)
  const hasColumns =
    role === 'spells' || [...attributes.styles.keys()].some((key) => /column-count|^columns$/.test(key))
  const isBreak = ({kind}: Line) => kind === 'column' || kind === 'space'
  const lines = trimLines(hasColumns || wide ? typed.filter((each) => !isBreak(each)) : typed)
  const id = idOf(attributes)
  if (lines.length === 0 && !id) {
    const height = ['margin-top', 'margin-bottom', 'height'].some((key) => pixels(attributes.styles.get(key)) > 0)
    return asBlock(height ? breakLine('space', line, scope) : {text: '', line})
  }
  if (role === 'spells') return division({class: 'mb-spell-list'}, lines, line)
  if (role === 'credit') return division({class: 'mb-credit'}, lines.flatMap(headingAsBold), line)
  if (hasColumns) warn(context, 'columns', line)

  const kept = keptAttributes(attributes, line, context)
  // A chapter's title spans the page already, and must stand outside any box to start its chapter.
  const hasTitle = lines.some((each) => headingOf(each)?.depth === 1)
  if (scope.inCover || hasTitle) return asBlock(lines)
  const hasBlocks = lines.some(({kind}) => kind === 'directive')
  const content = attributesOf(kept) && (id || !hasBlocks) ? division(kept, lines, line) : asBlock(lines)
  return wide && !hasColumns ? container('wide', content, line) : content
}

function headingAsBold(line: Line): Line[] {
  const title = headingOf(line)?.title
  return title === undefined ? [line] : asBlock({...line, text: `**${title}**`})
}

/** Typed contents become live ones, once, however many pages they took. */
function contents({children, line}: Block, inner: RenderChildren, context: Context): Line[] {
  if (!isFirstTime(context, 'contents')) return [{text: '', line}]
  const first = inner(children, {isPlain: true, inBox: true}).find((each) => !isBlank(each))
  const title = headingOf(first)?.title
  return asBlock({text: `::toc${title?.includes('](') ? '' : labelOf(title)}`, line, kind: 'directive'})
}
