import type {Element, Root} from 'hast'
import type {ChapterFile} from '../chapter-file.js'
import {eachElement, lineOf, textOf} from '../tree.js'

// `display: none`, `opacity: 0 !important`
const hiding =
  /(?:^|[;{\s])(?<declaration>display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|content-visibility\s*:\s*hidden|(?:opacity|font-size)\s*:\s*0(?:\.0+)?[a-z%]{0,3}|color\s*:\s*transparent)\s*(?:[;!]|$)/i

/** Warns of words that an author's CSS hides. They are missing from the pages, yet anyone can read them in the HTML. */
export function reportHiddenText(tree: Root, {source, css, place, book}: ChapterFile): void {
  const rules = hidingRules(`${book.ownCss ?? ''}\n${css}`)
  if (rules.size === 0 && !/style/i.test(source)) return
  eachElement(tree, (element) => {
    const own = hidingIn(String(element.properties.style ?? ''))
    const declaration =
      own ??
      selectorsOf(element)
        .map((selector) => rules.get(selector))
        .find(Boolean)
    if (!declaration || !textOf(element)) return element.tagName !== 'svg'
    const message = `\`${declaration}\` keeps this text off the pages, but not out of the web edition’s source. To leave it out, make it a comment.`
    place.report({rule: 'hidden-text', message, line: lineOf(element)})
    return false
  })
}

function hidingIn(declarations: string): string | undefined {
  return hiding.exec(declarations)?.groups?.declaration
}

function hidingRules(css: string): Map<string, string> {
  const rules = css.split('}').flatMap((rule) => {
    const [selectors = '', declarations = ''] = rule.replaceAll('/**/', '').split('{').slice(-2)
    const declaration = hidingIn(declarations)
    return declaration ? selectors.split(',').map((selector) => [selector.trim(), declaration] as const) : []
  })
  return new Map(rules)
}

// Only `.secret`, `div.secret` and `#secret` are followed. To hide a class of ours is to restyle the theme.
function selectorsOf({tagName, properties: {className, id}}: Element): string[] {
  const classes = Array.isArray(className) ? className.filter((name) => !String(name).startsWith('mb-')) : []
  const names = [...classes.map((name) => `.${name}`), ...(id ? [`#${id}`] : [])]
  return names.flatMap((name) => [name, tagName + name])
}
