import {packageSpells} from '../source.js'

const spellNames = packageSpells
  .map((spell) => spell.name.toLowerCase())
  .sort((one, other) => other.length - one.length)
const spell = `(?:${spellNames.join('|')})`
const listedSpell = new RegExp(`(?<=[:,] )${spell}(?=$|,|\\*| \\()`, 'g')
const namedSpell = new RegExp(`(?<=\\b(?:an?|the|or) )${spell}(?= spell\\b)`, 'g')

/** The package's prose, with its scanning errors undone and set as the SRD prints it. */
export function tidyText(text: string): string {
  return text
    .split(/\n+/)
    .map((line) => line.replace(/^[-•] ?/, '').trim())
    .filter(Boolean)
    .map((line) => emphasizeSpells(tidyLine(line)))
    .join('\n\n')
}

export function tidyName(name: string): string {
  return name.replace(/(\d)-(\d)/, '$1–$2').replace('/day', '/Day')
}

function tidyLine(line: string): string {
  return line
    .replace(/ {2,}/g, ' ')
    .replace(/ft \./g, 'ft.')
    .replace(/^Weapon Attack/, 'Melee Weapon Attack')
    .replace(/\bl(?=\d|d\d)/g, '1')
    .replace(/(?<=\d)d ?l(?=\d)/g, 'd1')
    .replace(/\b(\d) (\d-foot)/g, '$1$2')
    .replace(/(\d)- foot/g, '$1-foot')
    .replace(/\ban(?= [2-79]0-foot)/g, 'a')
    .replace(/\branged? (\d+)(?: ft\.)?\//g, 'range $1/')
    .replace(/ ([.,])(?= |$)/g, '$1')
    .replace(/(\dd\d+) ?([+-]) ?(\d)/g, '$1 $2 $3')
    .replace(/(?<=\dd\d+ )-|(?<= )-(?=\d)/g, '−')
    .replace(/(?<!(?:reach|range|ranged) [\d/]+)(?<=\d) ft\.(?=( [A-Z]|$)?)/g, (_, end) =>
      end === undefined ? ' feet' : ' feet.'
    )
    .replace(/(?<=\d) ft\.$/, ' feet.')
}

function emphasizeSpells(line: string): string {
  const isList = /^(?:Cantrips|At will|\d\w\w level|\d\/day)/.test(line)
  return isList
    ? line.replace(listedSpell, '*$&*').replace(/\*\*(?=,|$)/g, '*\\*')
    : line.replace(namedSpell, '*$&*').replace(/^\* ?(?=The )/, '\\*')
}
