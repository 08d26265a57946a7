import {isRecord} from '../../input/clean-text.js'
import {readYaml} from '../../input/yaml/read.js'
import {settingsShape} from '../../settings/schema.js'
import {type Context, warn} from '../context.js'
import {translateStylesheet} from '../styles/stylesheet.js'
import {isBlank, type Line} from '../text/lines.js'
import {readCode} from '../text/scan.js'

export type HeaderSettings = Record<string, unknown>

// Their `theme` names a theme of theirs.
const settingKeys = {title: 'title', description: 'description', authors: 'author', lang: 'language'} as const

/** Takes the `metadata` and `css` fences of a download, and every `<style>`, out of a chapter. */
export function takeHeader(lines: Line[], context: Context): {body: Line[]; rules: Line[]; settings: HeaderSettings} {
  const settings: HeaderSettings = {}
  const rules: Line[][] = []
  let isLeading = true
  const body = lines.filter((line) => {
    const code = isLeading && line.kind === 'code' ? readCode(line) : undefined
    if (code?.language === 'metadata') {
      Object.assign(settings, readMetadata(code.body, line.line, context))
    } else if (code?.language === 'css' || line.kind === 'style') {
      const sheet = code?.body ?? line.text.replace(/<\/?style[^<>]{0,200}>/gi, '')
      const {kept, paper} = translateStylesheet(sheet, line.line, context)
      if (paper) settings.paper = paper
      rules.push(kept.map((text) => ({text, line: line.line})))
    } else {
      isLeading &&= isBlank(line)
      return true
    }
    return false
  })
  return {body, rules: rules.flat(), settings}
}

function readMetadata(yaml: string, line: number, context: Context): HeaderSettings {
  // Snippets hold whole pages of text, and only these few keys matter.
  const wanted = yaml.split(/\n(?=\w)/).filter((entry) => Object.hasOwn(settingKeys, entry.split(':', 1)[0] ?? ''))
  const {data, problems} = readYaml(wanted.join('\n'))
  if (!isRecord(data) && problems.length > 0) warn(context, 'yaml', line)
  const pairs = Object.entries(settingKeys).map(([theirs, ours]) => {
    const value = isRecord(data) && data[theirs] ? settingsShape[ours].safeParse(data[theirs]).data : undefined
    return [ours, value] as const
  })
  return Object.fromEntries(pairs.filter(([, value]) => value?.length))
}
