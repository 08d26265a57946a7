import {type Catalogue, srds} from '../catalogue/srd.js'
import {nameKey} from '../diagnostics/name-key.js'
import {didYouMean} from '../diagnostics/suggest.js'
import {formatChallenge} from '../model/challenge.js'
import type {Creature} from '../model/creature.js'
import {formatDice} from '../model/dice.js'
import {toEdition} from '../model/edition.js'
import type {Effect} from '../model/effect.js'
import {describeArea, effectTitle} from '../rules/area/shapes.js'
import type {themeNames} from '../settings/theme-names.js'
import {formatDamage} from '../wording/action/damage-rolls.js'
import {say} from './diagnostics.js'
import {exitCodes} from './failure.js'

const themes: Record<(typeof themeNames)[number], string> = {
  classic: 'Parchment and dark red, after the 2014 books. The default.',
  modern: 'Clean and pale, with 2024 stat blocks.',
  ink: 'Black on white, for a home printer.'
}

/** Each row starts with the name as a book gives it. */
const lists = {
  creatures: (catalogue: Catalogue) => catalogue.creatures().map(creatureRow),
  effects: (catalogue: Catalogue) => catalogue.effects().map(effectRow),
  themes: () => Object.entries(themes)
}

export default function list(kind: keyof typeof lists, words: string[], {edition}: {edition: string}): number {
  const all: string[][] = lists[kind](srds[toEdition(edition)])
  const rows = all.filter((row) => words.every((word) => row.some((cell) => nameKey(cell).includes(nameKey(word)))))
  if (rows.length === 0) {
    const names = all.map(([name = '']) => name.toLowerCase())
    say(`No ${kind} match \`${words.join(' ')}\`.${didYouMean(words.join(' '), names)}`)
  }
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))).join('  '))
  process.stdout.write(lines.map((line) => `${line.trimEnd()}\n`).join(''))
  return exitCodes.done
}

function creatureRow({name, size, type, cr}: Creature): string[] {
  return [name, cr === undefined ? '' : `CR ${formatChallenge(cr)}`, `${size} ${type}`]
}

function effectRow(effect: Effect): string[] {
  const {damage, conditions, level, breath, classes = []} = effect
  const action = breath ? 'breath' : 'action'
  return [
    effectTitle(effect),
    describeArea(effect),
    formatDamage(damage, formatDice) || conditions.join(', '),
    level === undefined ? action : `level ${level}`,
    classes.join(', ')
  ]
}
