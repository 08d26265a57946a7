import type {Problem} from '../../diagnostics/problem.js'
import {quote} from '../../input/clean-text.js'
import {emptyCreature} from '../../model/creature.js'
import {applyChanges} from '../../rules/changes.js'
import type {Definition, Originals} from '../bestiary.js'
import {type Data, list, mapText, record, words} from '../records.js'
import {applyCopy, resolveCopy} from './copy.js'
import {readMonster} from './read.js'
import type {Shelf} from './shelf.js'

type Made = Omit<Definition, 'line'>

/** A monster and its versions. A copy is made only when it is used, since its original may be anywhere in the book. */
export function defineMonsters(monster: Data, shelf: Shelf): {definitions: Made[]; problems: Problem[]} {
  const name = words(monster.name).trim()
  const whole = (originals: Originals) => resolveCopy('monster', monster, shelf, originals)
  const definitions: Made[] = []
  const problems: Problem[] = []
  function defineLater(name: string, resolve: (originals: Originals) => Data): void {
    const derive: Made['derive'] = (originals, warn) => {
      const read = readMonster(resolve(originals), shelf)
      for (const {rule, message} of read.problems) warn({rule, message})
      return applyChanges(emptyCreature(name), read.changes)
    }
    definitions.push({name, changes: {}, derive})
  }

  if (monster._copy || monster.legendaryGroup) defineLater(name, whole)
  else {
    const read = readMonster(monster, shelf)
    definitions.push({name, changes: read.changes})
    problems.push(...read.problems)
  }
  for (const {_mod, _preserve = {'*': true}, _templates, ...version} of versionsOf(monster)) {
    const copy = {...version, _copy: {_mod, _preserve, _templates}}
    const ownName = words(version.name).trim()
    if (ownName && ownName !== name) defineLater(ownName, (originals) => applyCopy(whole(originals), copy, shelf))
    else
      problems.push({
        rule: 'bestiary-entry',
        message: `Skipped a version of ${quote(name)}: it needs its own \`name\`.`
      })
  }
  return {definitions, problems}
}

function versionsOf(monster: Data): Data[] {
  const variants = list(monster.variant).map(record)
  const listed = list(monster._versions).map(record)
  return [...listed.flatMap(fillIn), ...variants.filter(({_version}) => _version).map(fromVariant)]
}

/** One `_abstract` version may stand for several, each with its own words for `{{color}}`. */
function fillIn(version: Data): Data[] {
  if (!version._abstract) return [version]
  return list(version._implementations).map((item) => {
    const {_variables: variables, ...own} = record(item)
    const fill = (text: string) =>
      text.replace(/\{\{([^{}]{1,60})\}\}/g, (whole, key) => words(record(variables)[key]) || whole)
    return {...record(mapText(version._abstract, fill)), ...own}
  })
}

/** A variant may ask to be a version too, with itself or its headed parts added to a list. */
function fromVariant({_version: version, name, entries}: Data): Data {
  const {name: ownName = name, addAs, addHeadersAs} = record(version)
  const items = addAs ? {name, entries} : list(entries).filter((entry) => record(entry).name)
  return {name: ownName, variant: null, _mod: {[words(addAs ?? addHeadersAs)]: {mode: 'appendArr', items}}}
}
