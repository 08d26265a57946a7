import {type Problem, ProblemError} from '../diagnostics/problem.js'
import {cleanText} from '../input/clean-text.js'
import {codeOf, findCodeBlocks} from '../markdown/code-blocks.js'
import {findStatBlocks} from '../wording/block/find.js'
import {withoutLinks} from '../wording/block/lines.js'
import {isStatBlock, readStatBlock} from '../wording/block/read.js'
import {Shelf} from './5etools/shelf.js'
import type {Bestiary} from './bestiary.js'
import {readFantasyStatblocks} from './obsidian/read.js'
import {readJson} from './read-json.js'

export {Shelf}

/** A part of a file, and the number of lines above it. */
type Part = [bestiary: Bestiary, linesAbove: number]

/**
 * The creatures of a bestiary file. Its extension says whether it is JSON, YAML or Markdown.
 * The files of one book share a `shelf`.
 */
export function readBestiary(source: string, fileName: string, shelf = new Shelf()): Bestiary {
  const text = cleanText(source)
  try {
    const parts = partsOf(text, fileName, shelf)
    const definitions = parts.flatMap(([part, above]) =>
      part.definitions.map((item) => ({...item, line: item.line + above}))
    )
    const problems = parts.flatMap(([part, above]) =>
      part.problems.map((item) => ({...item, line: (item.line ?? 1) + above}))
    )
    // A 5etools file may hold only templates and lairs for the others.
    if (definitions.length + problems.length === 0 && !/"(?:monsterTemplate|legendaryGroup)"/.test(text)) {
      problems.push({rule: 'bestiary-entry', message: 'Found no stat block in this bestiary file.', line: 1})
    }
    // A note that only shows another creature (`monster: Goblin`) defines nothing.
    const own = definitions.filter(({name, base, derive}) => name !== base || derive)
    return {definitions: own.sort((one, other) => one.line - other.line), problems: oncePerKey(problems)}
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    return {definitions: [], problems: [{rule: error.rule, message: error.message, line: error.line}]}
  }
}

/** A key that a whole collection has is told of once, where it first stands. */
function oncePerKey(problems: Problem[]): Problem[] {
  const told = new Set<string>()
  return problems.filter(({rule, message}) => {
    if (rule !== 'unread-key') return true
    if (told.has(message)) return false
    told.add(message)
    return true
  })
}

function partsOf(text: string, fileName: string, shelf: Shelf): Part[] {
  if (/\.json$/i.test(fileName)) return [[readJson(text, shelf), 0]]
  if (!/\.ya?ml$/i.test(fileName)) return markdownParts(text, fileName)
  let above = 0
  return text.split(/^--- *$/m).map((document) => {
    const part: Part = [readFantasyStatblocks(document), above]
    above += document.split('\n').length - 1
    return part
  })
}

function markdownParts(text: string, fileName: string): Part[] {
  const parts = fences(text).map(([body, above]): Part => [readFantasyStatblocks(body), above])
  const frontMatter = /^---\n(?<yaml>.*?)\n---/s.exec(text)?.groups?.yaml
  if (frontMatter && /^statblock: *"?true/m.test(frontMatter)) parts.push([readFantasyStatblocks(frontMatter, true), 1])
  const blocks = findStatBlocks(text)
  // A file that is one stat block needs no heading: it is named after the file.
  if (parts.length + blocks.length === 0 && isStatBlock(text)) blocks.push({startLine: 1, endLine: 1, text})
  for (const block of blocks) {
    // Its links lead to places in a file that is not part of the book.
    const {creature, problems} = readStatBlock(withoutLinks(block.text))
    const {name, ...changes} = creature
    const stem = fileName.replace(/^.*[\\/]|\.\w{1,10}$/g, '')
    const definition = {name: name || stem, changes, line: 1}
    parts.push([{definitions: [definition], problems}, block.startLine - 1])
  }
  return parts
}

/** The bodies of `statblock` fences, without the prefix of a callout around them. */
function fences(text: string): [body: string, linesAbove: number][] {
  const lines = text.split('\n')
  const blocks = findCodeBlocks(lines).filter(({language}) => language === 'statblock')
  return blocks.map((block) => [codeOf(block, lines), block.start + 1])
}
