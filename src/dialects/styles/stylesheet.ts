import {TokenType, tokenize} from '@csstools/css-tokenizer'
import {checkNesting} from '../../markdown/nesting.js'
import {type Context, warn} from '../context.js'
import {asBlock, joinLines, type Line} from '../text/lines.js'
import {isOwnClass, readDeclaration} from './attributes.js'
import {legibleStyles} from './legible.js'

interface Rule {
  selectors: string[]
  declarations: [string, string][]
}

const pageSelector = /^\.(?:page|phb)(?: |$)/
const simpleSelector = /^(?:[\w.#-]{1,80}(?: > | |$)){1,8}$/
const textTag = /^(?:h[1-6]|p|a|strong|em|b|i|ul|ol|li|span|div|code)?$/

/** What is worth keeping of a stylesheet for their pages, and the paper that it asks for. Rules for our classes stay. */
export function translateStylesheet(css: string, line: number, context: Context): {kept: string[]; paper?: string} {
  const kept: string[] = []
  let paper: string | undefined
  for (const {selectors, declarations} of readRules(css, line)) {
    const isOurs = selectors.some((each) => each.includes('.mb-') && !each.includes('@'))
    const ours = declarations.filter(([property]) => isOurs || property.startsWith('--mb-'))
    if (ours.length > 0) {
      kept.push(`${selectors.join(', ')} { ${ours.map((pair) => pair.join(': ')).join('; ')} }`)
      continue
    }
    if (selectors.some((each) => /^\.(?:page|phb)$/.test(each))) {
      const width = new Map(declarations).get('width') ?? ''
      if (/^(?:210mm|21cm)/.test(width)) paper = 'a4'
      if (/^148mm/.test(width)) paper = 'a5'
    }
    const targets = selectors.map((each) => each.replace(pageSelector, '')).filter(isOwnTarget)
    if (declarations.some(([property]) => /^border(?:-image|-style)?$/.test(property))) {
      for (const target of targets) if (/^\.[\w-]+$/.test(target)) context.boxClasses.add(target.slice(1))
    }
    // The theme aligns and shades its own elements.
    const isClass = targets.every((target) => /[.#][\w-]+$/.test(target.slice(-80)))
    const styles = legibleStyles(declarations).filter((style) => isClass || /^(?:color|font-style)/.test(style))
    if (targets.length > 0 && styles.length > 0) {
      kept.push(`${targets.join(', ')} { ${styles.join('; ')} }`)
    }
    if (targets.length < selectors.length || styles.length < declarations.length) warn(context, 'css', line)
  }
  return {kept, paper}
}

/** One `<style>` of the rules, without those for classes that the translated chapter no longer has. */
export function styleElement(rules: Line[], chapter: Line[]): Line[] {
  const typed = rules.length > 0 ? (joinLines(chapter).match(/\bclass=["'][^"']{1,500}/g) ?? []) : []
  const used = new Set(typed.flatMap((attribute) => attribute.slice(7).split(' ')))
  const isUsed = (selector: string) =>
    [...selector.matchAll(/\.([\w-]+)/g)].every(([, name = '']) => name.startsWith('mb-') || used.has(name))
  const kept = rules.filter(({text}) => text.split('{', 1)[0]?.split(',').some(isUsed))
  const line = kept[0]?.line
  return line ? asBlock({text: `<style>\n${joinLines(kept)}\n</style>`, line, kind: 'style'}) : []
}

function isOwnTarget(selector: string): boolean {
  if (!selector || !simpleSelector.test(selector)) return false
  return selector.split(/[ >]+/).every((part) => {
    const [tag = '', ...names] = part.split(/[.#]/)
    return textTag.test(tag) && names.every((name) => isOwnClass(name) && !/^(?:p\d+|pages?|phb)$/.test(name))
  })
}

/** Every rule, with nested selectors written out. */
function readRules(css: string, line: number): Rule[] {
  const rules: Rule[] = []
  const open: Rule[] = []
  let pending = ''
  for (const [type, text] of tokenize({css})) {
    if (type === TokenType.OpenCurly) {
      const own = pending.trim().split(/ ?,(?![^()]{0,200}\)) ?/)
      const selectors = open.at(-1)?.selectors.flatMap((parent) => own.map((each) => nest(parent, each))) ?? own
      const rule = {selectors: selectors.slice(0, 50).map((each) => each.slice(0, 500)), declarations: []}
      rules.push(rule)
      checkNesting(open.push(rule), line)
      pending = ''
    } else if (type === TokenType.Semicolon || type === TokenType.CloseCurly) {
      open.at(-1)?.declarations.push(...readDeclaration(pending))
      if (type === TokenType.CloseCurly) open.pop()
      pending = ''
    } else if (type !== TokenType.Comment) {
      pending += type === TokenType.Whitespace ? ' ' : text
    }
  }
  return rules.filter(({declarations}) => declarations.length > 0)
}

function nest(parent: string, selector: string): string {
  return selector.startsWith('&') ? parent + selector.slice(1) : `${parent} ${selector}`
}
