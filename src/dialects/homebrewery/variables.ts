import {addTo, countLeading} from '../../diagnostics/lists.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {checkNesting} from '../../markdown/nesting.js'
import {type Context, isFirstTime} from '../context.js'
import {asBlock, isBlank, type Line, outsideCode, partsOf} from '../text/lines.js'
import {evaluate} from './expression.js'

interface Variable {
  name: string
  text: string
  line: number
  value?: string
}

// `[hp]: 12`
const definition = /^[!$]?\[(?!\^)(?<name>[^[\]]{1,100})\]:(?!\()(?<value>.*)/
// `$[hp]`, or `$[hp](12)`, which defines it too
const call = /\$\[(?<typed>[^[\]]{1,200})\](?:\((?<inline>(?:[^()]|\([^()]{0,200}\)){1,500})\))?/g
// `https://example.com/map.png` or `map.png "The ford"`
const address = /^(?:https?:\/\/|[#/]|[\w./-]{1,200}\.[a-z]{2,4}(?:$|\s))\S*(?: ["'(].*)?$/i
const pageNumber = 'HB_pageNumber'
const expansionLimit = 2_000_000

/** Fills in `$[name]`. As in Homebrewery, the definition above counts, or else the last one of all. */
export function expandVariables(lines: Line[], context: Context): Line[] {
  const variables = new Map<string, Variable[]>()
  const body = takeDefinitions(keepDialogue(lines, context), (variable) => addTo(variables, variable.name, variable))
  const pageBreaks = lines.filter(({text, kind}) => !kind && text.startsWith('\\page'))
  const open: Variable[] = []
  let budget = expansionLimit

  function lookUp(name: string, line: number): string | undefined {
    if (name === pageNumber) return String(countUpTo(pageBreaks, line) + 1)
    const namesakes = variables.get(name) ?? []
    const above = countUpTo(namesakes, line)
    // `[count]: $[count + 1]` builds on the definition before it.
    const variable = namesakes[above - (namesakes[above - 1] === open.at(-1) ? 2 : 1)] ?? namesakes.at(-1)
    return variable && resolve(variable)
  }

  function resolve(variable: Variable): string {
    if (variable.value !== undefined) return variable.value
    if (open.includes(variable)) {
      const cycle = [...open.slice(open.indexOf(variable)), variable].map(({name}) => name).join(' → ')
      throw new ProblemError('variable-cycle', `These variables refer to each other: ${cycle}.`, variable.line)
    }
    checkNesting(open.push(variable), variable.line)
    variable.value = expand(variable.text, variable.line)
    open.pop()
    return variable.value
  }

  function expand(text: string, line: number): string {
    if (!text.includes('$[')) return text
    return outsideCode(text, (prose) =>
      prose.replace(call, (_, typed: string) => {
        const name = typed.trim()
        const value = lookUp(name, line) ?? evaluate(name, (each) => lookUp(each, line))
        if (value === undefined && isFirstTime(context, 'variable')) {
          const message = `\`$[${name}]\` has no value, so its name prints. Define it with \`[name]: value\`.`
          context.report({rule: 'unknown-variable', message, line})
        }
        budget -= value?.length ?? 0
        if (budget >= 0) return value ?? name
        const message = `Variables expand past the limit of ${expansionLimit / 1e6} million characters a file.`
        throw new ProblemError('limit-exceeded', message, line)
      })
    )
  }

  // In order, so that a long run of counters never nests.
  for (const variable of [...variables.values()].flat().sort((one, other) => one.line - other.line)) resolve(variable)
  return body.flatMap((line) => {
    if (line.kind || !line.text.includes('$[')) return line
    // The pages fill in their own number. The typed page's stays for the web edition, and in sums.
    const marked = outsideCode(line.text, (prose) =>
      prose.replaceAll(`$[${pageNumber}]`, '<span class="mb-page-number">$&</span>')
    )
    return expand(marked, line.line)
      .split('\n')
      .map((text) => ({...line, text}))
  })
}

/** `[Goblin]: Surrender!` defines a variable there. If nothing calls it and it reads as a sentence, it prints. */
function keepDialogue(lines: Line[], {report}: Context): Line[] {
  const calls = lines.flatMap(({text}) => [...text.matchAll(call)].map(([, typed = '']) => typed))
  const called = new Set(calls.flatMap((typed) => [typed, ...typed.split(/[-+*/^(),]/)]).map((name) => name.trim()))
  return lines.map((line, index) => {
    const {name, value: typed = ''} = partsOf(line, definition)
    const value = typed.trim()
    if (!name || called.has(name.trim()) || address.test(value) || /^[-+\d\s.,]+$/.test(value)) return line
    const next = lines[index + 1]
    const goesOn = !isBlank(next) && !next?.kind && !definition.test(next?.text ?? '')
    const prints = value !== '' && (goesOn || /[.!?…"”]$/.test(value))
    const outcome = prints ? 'so it prints as text' : 'so it prints nothing. If it is text, type `\\[` for its bracket'
    report({rule: 'no-equivalent', message: `Nothing calls the variable \`${name}\`, ${outcome}.`, line: line.line})
    return prints ? {...line, text: line.text.replace('[', '\\[')} : line
  })
}

function takeDefinitions(lines: Line[], define: (variable: Variable) => void): Line[] {
  let open: Variable | undefined
  return lines.flatMap((line) => {
    const {name, value = ''} = partsOf(line, definition)
    if (name) {
      const variable = {name: name.trim(), text: value.trim(), line: line.line}
      define(variable)
      const isLink = address.test(variable.text)
      open = isLink ? undefined : variable
      // `[name]` and `![name]` find an address as they do in any Markdown.
      return isLink ? asBlock({text: `[${name}]: ${variable.text}`, line: line.line, kind: 'html'}) : []
    }
    if (line.kind || isBlank(line) || /^\\(?:page|column)/.test(line.text)) open = undefined
    if (open) {
      open.text += open.text ? `\n${line.text}` : line.text
      return []
    }
    if (line.kind || !line.text.includes('$[')) return line
    const text = outsideCode(line.text, (prose) =>
      prose.replace(call, (whole, typed: string, inline?: string) => {
        if (inline === undefined) return whole
        define({name: typed.trim(), text: inline, line: line.line})
        return `$[${typed}]`
      })
    )
    return {...line, text}
  })
}

function countUpTo(items: {line: number}[], line: number): number {
  return countLeading(items.length, (place) => (items[place]?.line ?? 0) <= line)
}
