import {stringify} from 'yaml'
import {formatChallenge} from '../../model/challenge.js'
import type {Ability, Creature} from '../../model/creature.js'
import {proseOf} from '../../model/entries.js'
import {describeStatBlock} from '../../wording/block/describe.js'
import {abilityNames} from '../../wording/vocabulary.js'
import {exportKeys} from '../keys/write.js'
import {extraLinesOf} from '../publication.js'

const ownSections = /^(?:lair actions|mythic actions|regional effects)$/i

/** A `statblock` fence for Fantasy Statblocks. Lines and sections that it has no place for become entries. */
export function writeObsidian(creature: Creature): string {
  const {verbatim = {}, extraSections = [], cr} = creature
  const {passive_perception: _, ...keys} = exportKeys(creature)
  const lines = [
    ...extraLinesOf(creature),
    {label: 'Saving Throws', text: verbatim.saves},
    {label: 'Skills', text: verbatim.skills}
  ]
  const own = extraSections.filter(({title}) => ownSections.test(title))
  const others = extraSections.filter(({title}) => !ownSections.test(title))
  const titled = others.flatMap(({title, entries}) => [{name: title, desc: ''}, ...entries])
  const data = {
    ...keys,
    ...(verbatim.ac && {ac: verbatim.ac, ac_class: undefined}),
    ...(verbatim.hp && {hp: verbatim.hp, hit_dice: undefined}),
    saves: Object.entries(creature.saves).map(([name, bonus]) => ({
      [abilityNames[name as Ability].toLowerCase()]: bonus
    })),
    skillsaves: Object.entries(creature.skills).map(([name, bonus]) => ({[name.toLowerCase()]: bonus})),
    senses: describeStatBlock(creature, 2014).details.find(({label}) => label === 'Senses')?.text,
    cr: cr === undefined ? verbatim.challenge : formatChallenge(cr),
    traits: [
      ...lines.flatMap(({label, text}) => (text ? {name: label, desc: text} : [])),
      ...creature.traits.map(proseOf)
    ],
    actions: [...creature.actions, ...titled].map(proseOf),
    ...Object.fromEntries(own.map(({title, entries}) => [title.toLowerCase().replace(' ', '_'), entries.map(proseOf)]))
  }
  const filled = Object.entries(data).filter(([, value]) => !(Array.isArray(value) && value.length === 0))
  return `\`\`\`statblock\n${stringify(Object.fromEntries(filled), {lineWidth: 0, aliasDuplicateObjects: false})}\`\`\`\n`
}
