import {nameKey} from '../../diagnostics/name-key.js'
import {isRecord} from '../../input/clean-text.js'
import {toText} from '../../input/values.js'
import {readYaml} from '../../input/yaml/read.js'
import {type Context, warn} from '../context.js'
import {type Line, partsOf} from '../text/lines.js'
import {writeCreatures} from './encounter.js'

const query = /`(?:\$?= ?[^`]{1,500}|(?:INPUT|VIEW|BUTTON)\[[^`]{1,500})`/g
const properties = [
  // `=this.race`, `$= dv.current().aliases[1]`
  /^`(?:=\s*this|\$=\s*dv\.current\(\))\.(?<key>[\p{L}\d_.-]{1,60})(?:\[(?<index>\d{1,3})\])?\s*`/u,
  /^`VIEW\[\{(?<key>[\w-]{1,60})\}\]/,
  /^`INPUT\[.*:(?<key>[\w-]{1,60})\]`/
]
// `race:: Elf`, on a line of the note itself
const inlineField = /^[->* ]{0,8}(?<key>\p{L}[\p{L}\d -]{0,40})\**:: (?<value>.*)/u

/** Fills in the properties that a note shows through a plugin, as in `=this.race`, its `dice:` and its `encounter:`. */
export function fillProperties(lines: Line[], frontMatter: string, context: Context): Line[] {
  let values: Map<string, unknown> | undefined

  function fill(code: string, line: number): string {
    const {key, index} = properties.map((pattern) => pattern.exec(code)).find(Boolean)?.groups ?? {}
    if (key) {
      values ??= readProperties(lines, frontMatter, context.name)
      const items = [values.get(nameKey(key))].flat(3).flatMap((item) => toText(item) ?? [])
      const shown = index ? (items[Number(index)] ?? '') : items.join(', ')
      return shown.replace(/\s+/g, ' ').slice(0, 2000)
    }
    if (!/^`[A-Z$]|this\.|\[\[/.test(code)) return code
    warn(context, 'query', line)
    return ''
  }

  return lines.map((line) => {
    if (line.kind || !line.text.includes('`')) return line
    const text = line.text
      .replace(/`dice: ?([\dd +-]{1,30})(?:\|[^`]{0,100})?`/g, '$1')
      .replace(/`encounter: ?([^`]{1,300})`/g, (_, creatures) => writeCreatures(creatures))
      .replace(query, (code) => fill(code, line.line))
    return {...line, text}
  })
}

// Dataview finds `Home Town` as `home-town`.
function readProperties(lines: Line[], frontMatter: string, name: string): Map<string, unknown> {
  const {data} = readYaml(frontMatter)
  const fields = lines.flatMap((line) => {
    const {key, value} = partsOf(line, inlineField)
    return key ? [[key, value] as const] : []
  })
  const own = Object.entries({...(isRecord(data) ? data : {}), 'file.name': name, 'file.link': name})
  return new Map([...fields, ...own].map(([key, value]) => [nameKey(key), value]))
}
