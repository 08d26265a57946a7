import {stringify} from 'yaml'
import {isError} from '../../diagnostics/diagnostic.js'
import {type Definition, type Originals, ownName, toCreature} from '../../formats/bestiary.js'
import {differingKeys} from '../../formats/keys/write.js'
import {writeMarkdown} from '../../formats/markdown/write.js'
import {readFantasyStatblocks} from '../../formats/obsidian/read.js'
import {emptyCreature} from '../../model/creature.js'
import {allEntries} from '../../model/entries.js'
import {applyChanges} from '../../rules/changes.js'
import {checkAverages} from '../../wording/block/arithmetic.js'
import {withoutLinks} from '../../wording/block/lines.js'
import {type Context, warn} from '../context.js'
import {hasFigures} from '../creatures.js'
import {asBlock, container, type Line, labelOf, type Mapped, optionsOf} from '../text/lines.js'

/** The YAML of Fantasy Statblocks as creatures, or nothing if it has none. `line` is the line above it. */
export function translateFantasy(yaml: string, line: number, context: Context, hidden = false): Line[] | undefined {
  const {definitions, problems} = readFantasyStatblocks(withoutLinks(yaml), hidden)
  for (const problem of problems) {
    const rule = isError(problem) ? 'bestiary-entry' : problem.rule
    context.report({rule, message: problem.message, line: line + (problem.line ?? 1)})
  }
  if (definitions.length === 0) return undefined
  return definitions.flatMap((read) => {
    const isOrphan = read.base !== undefined && !context.hasCreature(read.base)
    if (isOrphan) warn(context, 'base', line)
    const definition = isOrphan
      ? {...read, base: undefined, derive: undefined, changes: {...read.changes, remove: []}}
      : read
    // A whole creature's averages are checked with its chapter, where it stands as text.
    const prose = definition.base ? allEntries(definition.changes).map(({desc}) => desc) : []
    for (const problem of prose.flatMap(checkAverages)) context.report({...problem, line: line + read.line})
    const lines = definition.base ? inheriting(definition, line, hidden) : whole(definition, line, hidden)
    return lines.map((each) => (each.kind && /^:+creature/.test(each.text) ? {...each, definition} : each))
  })
}

/** A translation as `import` writes it. What a creature inherits is known only once the whole book has been read. */
export function withInherited({text, definitions}: Mapped, originals: Originals): string {
  const lines = text.split('\n').map((line, index) => {
    const definition = definitions[index]
    if (!definition?.base || !definition.derive) return line
    const made = toCreature(definition, originals, () => {})
    const keys = differingKeys(made, originals.creature(definition.base))
    return Object.keys(keys).length > 0 ? `${line}\n${stringify(keys, {lineWidth: 0}).trimEnd()}` : line
  })
  return lines.join('\n')
}

/** The body is for `import`. A build takes the definition itself. */
function whole({name, changes}: Definition, line: number, hidden: boolean): Line[] {
  const text = writeMarkdown(applyChanges(emptyCreature(name), changes))
    .trimEnd()
    .replace(/^\s{0,20}::+/gm, '')
  if (hasFigures(changes)) return container(`creature${optionsOf({hidden})}`, [{text, line}], line)
  return hidden ? [] : container(`note${labelOf(name)}`, [{text: text.replace(/^.*\n*/, ''), line}], line)
}

function inheriting(definition: Definition, line: number, hidden: boolean): Line[] {
  const opening = `creature${labelOf(ownName(definition))}${optionsOf({base: definition.base, hidden})}`
  return definition.derive ? container(opening, [], line) : asBlock({text: `::${opening}`, line, kind: 'directive'})
}
