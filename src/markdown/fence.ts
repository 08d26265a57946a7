/** The opening line of a block directive: `:::unit[Town Watch]{base=guard}`. */
export interface Fence {
  colons: number
  /** Lower case, with hyphens. */
  name: string
  label: string
  /** What stands between the braces. */
  attributes: string
  /** Why the line cannot be read as meant. */
  fault?: string
}

const values = [
  /"(?<double>[^"]*)"/,
  /'(?<single>[^']*)'/,
  /[“”„](?<curly>[^“”„"]*)[“”"]/,
  // `‘King’s Own’`
  /[‘’](?<curlySingle>[^‘]*?)’(?=[\s,]|$)/,
  // `1,000`, but not the comma of `10,rules=mob`
  /(?<bare>(?:[^\s,]|,(?![\s,]|[\w-]{1,40}=|$))*)/
]
const keyed = String.raw`(?<key>[\w-]{1,40})\s{0,3}[=:]\s{0,3}(?:${values.map(({source}) => source).join('|')})`
// `, count = 20` or ` wide`
const attribute = new RegExp(String.raw`(?<separator>[\s,;]*)(?:${keyed}|(?<word>[^\s,;]+))`, 'gy')

/** Reads a fence as people type it: in any case, with stray spaces, or with no brackets around the label. */
export function readFence(line: string): Fence | undefined {
  const match = /^(:{2,})\s*([a-z][\w-]*)/i.exec(line)
  if (!match) return undefined
  const [start, colons = '', name = ''] = match
  const fence = {colons: colons.length, name: name.toLowerCase().replaceAll('_', '-'), label: '', attributes: ''}
  let rest = line.slice(start.length).trim()

  if (rest.startsWith('[')) {
    const end = closingBracket(rest, 0)
    if (end < 0) return {...fence, fault: 'Its `[` is never closed.'}
    fence.label = rest.slice(1, end).trim()
    rest = rest.slice(end + 1).trim()
  } else {
    const bare = rest.split('{', 1)[0] ?? ''
    if (bare.includes('=')) return {...fence, attributes: rest, fault: 'Its options need braces.'}
    fence.label = bare.trim()
    rest = rest.slice(bare.length)
  }

  if (rest.startsWith('{')) {
    const end = rest.lastIndexOf('}')
    if (end < 0) return {...fence, attributes: `${rest.slice(1)} …`, fault: 'Its `{` must close on the same line.'}
    fence.attributes = rest.slice(1, end).trim()
    rest = rest.slice(end + 1).trim()
  }
  return rest ? {...fence, fault: `Unexpected \`${rest.slice(0, 40)}\` at its end.`} : fence
}

/** The one spelling that every directive parser accepts. */
export function spellFence({colons, name, label, attributes}: Fence): string {
  return `${':'.repeat(colons)}${name}${label && `[${label}]`}${spellAttributes(readAttributes(attributes))}`
}

/** `{wide base="giant rat"}`, or nothing. */
export function spellAttributes(pairs: [string, string | null | undefined][]): string {
  const options = pairs.map(([key, value]) => {
    if (!value) return key
    return /^[^\s"'=<>`{}]+$/.test(value) ? `${key}=${value}` : `${key}="${value}"`
  })
  return options.length > 0 ? `{${options.join(' ')}}` : ''
}

export function isClosingFence(line: string): boolean {
  return /^:{3,}$/.test(line.trim())
}

/**
 * Reads `base=adult red dragon, count=1,000 wide`. A bare word continues the unquoted value before it,
 * unless `isFlag` claims it.
 */
export function readAttributes(text: string, isFlag = (word: string): boolean => word === 'wide'): [string, string][] {
  const pairs: [string, string][] = []
  let unquoted: [string, string] | undefined
  for (const match of text.matchAll(attribute)) {
    const {separator, key, double, single, curly, curlySingle, bare, word = ''} = match.groups ?? {}
    if (key) {
      const pair: [string, string] = [key, double ?? single ?? curly ?? curlySingle ?? bare ?? '']
      pairs.push(pair)
      unquoted = bare === undefined ? undefined : pair
    } else if (/^[#.]\p{L}/u.test(word)) {
      pairs.push([word.startsWith('#') ? 'id' : 'class', word.slice(1).replaceAll('.', ' ')])
      unquoted = undefined
    } else if (unquoted && !isFlag(word)) {
      unquoted[1] += separator + word
    } else {
      pairs.push([word, ''])
      unquoted = undefined
    }
  }
  return pairs
}

/** Attributes as a directive node holds them: classes add up, and of any other key the last counts. */
export function toRecord(pairs: [string, unknown][]): Record<string, string> {
  const classes = pairs.filter(([key]) => key === 'class').map(([, value]) => value)
  return Object.fromEntries(pairs.map(([key, value]) => [key, key === 'class' ? classes.join(' ') : String(value)]))
}

/** The index of the `]` that closes the `[` at `start`, or −1. */
export function closingBracket(text: string, start: number, limit = text.length): number {
  let depth = 0
  for (let index = start; index < limit; index++) {
    if (text[index] === '\\') index++
    else if (text[index] === '[') depth++
    else if (text[index] === ']' && --depth === 0) return index
  }
  return -1
}
