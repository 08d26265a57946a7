import {isRecord} from '../../input/clean-text.js'
import {toText} from '../../input/values.js'
import {readYaml} from '../../input/yaml/read.js'
import {type Context, warn} from '../context.js'
import type {Line} from '../text/lines.js'

const query = /`(?:\$?= ?[^`]{1,500}|(?:INPUT|VIEW|BUTTON)\[[^`]{1,500})`/g
const property = /^`(?:= ?this\.([\w.-]{1,60}) ?`|VIEW\[\{([\w-]{1,60})\}\]|INPUT\[.*:([\w-]{1,60})\]`)/

/** Fills in the properties that a note shows through a plugin, as in `=this.race`, and Obsidian's `dice:` rolls. */
export function fillProperties(lines: Line[], frontMatter: string, context: Context): Line[] {
  let values: Map<string, unknown> | undefined
  const valueAt = (key: string): string => {
    if (!values) {
      const {data} = readYaml(frontMatter)
      values = new Map([...Object.entries(isRecord(data) ? data : {}), ['file.name', context.name]])
    }
    const items = [values.get(key)].flat(3).flatMap((item) => toText(item) ?? [])
    return items.join(', ').replace(/\s+/g, ' ').slice(0, 2000)
  }
  return lines.map((line) => {
    if (line.kind || !line.text.includes('`')) return line
    const text = line.text.replace(/`dice: ?([\dd +-]{1,30})(?:\|[^`]{0,100})?`/g, '$1').replace(query, (code) => {
      const key = property.exec(code)?.slice(1).find(Boolean)
      if (key) return valueAt(key)
      if (!/^`[A-Z$]|this\.|\[\[/.test(code)) return code
      warn(context, 'query', line.line)
      return ''
    })
    return {...line, text}
  })
}
