import {stringify} from 'yaml'
import {diagnosticRules} from '../../diagnostics/rule-ids.js'
import {type Definition, ownName} from '../../formats/bestiary.js'
import {exportKeys} from '../../formats/json/write.js'
import {writeMarkdown} from '../../formats/markdown/write.js'
import {readFantasyStatblocks} from '../../formats/obsidian/read.js'
import {emptyCreature} from '../../model/creature.js'
import {applyChanges} from '../../rules/changes.js'
import {withoutLinks} from '../../wording/block/lines.js'
import {type Context, warn} from '../context.js'
import {hasFigures} from '../creatures.js'
import {asBlock, container, type Line, labelOf, optionsOf} from '../text/lines.js'

/** The YAML of Fantasy Statblocks as creatures, or nothing if it has none. `line` is the line above it. */
export function translateFantasy(yaml: string, line: number, context: Context, hidden = false): Line[] | undefined {
  const {definitions, problems} = readFantasyStatblocks(withoutLinks(yaml), hidden)
  for (const problem of problems) {
    const rule = diagnosticRules[problem.rule][0] === 'error' ? 'bestiary-entry' : problem.rule
    context.report({rule, message: problem.message, line: line + (problem.line ?? 1)})
  }
  if (definitions.length === 0) return undefined
  return definitions.flatMap((read) => {
    const isOrphan = read.base !== undefined && !context.hasCreature(read.base)
    if (isOrphan) warn(context, 'base', line)
    const definition = isOrphan
      ? {...read, base: undefined, derive: undefined, changes: {...read.changes, remove: []}}
      : read
    return write(definition, line, hidden).map((each) => (each.kind ? {...each, definition} : each))
  })
}

/** The body is for `import`. A build takes the definition itself. */
function write({name, base, changes}: Definition, line: number, hidden: boolean): Line[] {
  const {remove, ...own} = changes
  const creature = {...applyChanges(emptyCreature(name), own), name}
  if (!base) {
    const text = writeMarkdown(creature)
      .trimEnd()
      .replace(/^\s{0,20}::+/gm, '')
    if (hasFigures(own)) return container(`creature${optionsOf({hidden})}`, [{text, line}], line)
    return hidden ? [] : container(`note${labelOf(name)}`, [{text: text.replace(/^.*\n*/, ''), line}], line)
  }

  const keys = {
    ...exportKeys(creature),
    name: undefined,
    passive_perception: own.passivePerception,
    traits: [
      ...(creature.extraLines ?? []).map(({label, text}) => ({name: label, desc: text})),
      ...creature.traits,
      ...(creature.extraSections ?? []).flatMap(({entries}) => entries)
    ],
    remove
  }
  const given = Object.entries(keys).filter(([, value]) =>
    typeof value === 'object' ? Object.keys(value ?? {}).length : value !== undefined
  )
  const opening = `creature${labelOf(ownName({name, base}))}${optionsOf({base, hidden})}`
  if (given.length === 0) return asBlock({text: `::${opening}`, line, kind: 'directive'})
  return container(opening, [{text: stringify(Object.fromEntries(given), {lineWidth: 0}).trimEnd(), line}], line)
}
