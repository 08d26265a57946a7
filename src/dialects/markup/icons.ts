import {type Context, warn} from '../context.js'

// Homebrewery's sets for games may not be sold, or ask for a credit in the book. These stand in for their commonest.
const standIns = `abjuration:shield-halved conjuration:wand-sparkles divination:eye enchantment:heart evocation:fire
illusion:masks-theater necromancy:skull transmutation:arrows-rotate acid:flask bludgeoning:hammer cold:snowflake
force:burst lightning:bolt necrotic:skull poison:skull-crossbones psychic:brain radiant:sun thunder:cloud-bolt
blinded:eye-slash charmed:heart deafened:ear-deaf frightened:ghost grappled:hand-fist poisoned:skull-crossbones
restrained:link unconscious:bed concentration:brain spell:wand-sparkles magic:wand-sparkles potion:flask
treasure:coins gold:coins chest:box castle:chess-rook tower:chess-rook flame:fire fireball:meteor hearts:heart
health:heart armor:shield-halved hourglass:hourglass-half wizard:hat-wizard spellbook:book wolf:paw`
const synonyms = new Map(standIns.split(/\s/).map((pair) => pair.split(':') as [string, string]))
const signs = new Map(
  Object.entries({
    'far square': '☐',
    'far circle': '○',
    'far star': '☆',
    'far heart': '♡',
    'far square-check': '☑',
    'far check-square': '☑',
    sword: '⚔\ufe0e',
    swords: '⚔\ufe0e',
    broadsword: '⚔\ufe0e',
    slashing: '⚔\ufe0e',
    piercing: '➶',
    arrow: '➶'
  })
)

/**
 * `:fas_skull:` as a character of our icon font, and `:df_d20_12:` as a drawn die. In a stat block, where HTML would
 * print as typed, a die is its name. So is an icon that we do not have.
 */
export function writeIcon(set: string, typed: string, line: number, context: Context, isPlain = false): string {
  const name = typed.toLowerCase().replaceAll('_', '-')
  const {sides, face} = /^(?:[a-z-]+-)?d(?<sides>2|4|6|8|10|12|20)(?:-(?<face>\d+))?$/.exec(name)?.groups ?? {}
  if (set === 'df' && sides) {
    if (isPlain) return face ? `${face} (d${sides})` : `d${sides}`
    return `<span class="mb-die mb-d${sides}" title="d${sides}">${face ?? sides}</span>`
  }
  const find = (word: string) => signs.get(word) ?? context.findIcon(synonyms.get(word) ?? word)
  // The last word of `broken-skull` is the thing itself.
  const words = set.startsWith('fa') ? [] : name.split('-').reverse()
  const icon = signs.get(`${set} ${name}`) ?? [name, ...words].map(find).find(Boolean)
  if (icon) return isPlain ? icon : `<span class="mb-icon" role="img" aria-label="${name}">${icon}</span>`
  warn(context, 'icon', line)
  return `(${name.replaceAll('-', ' ')})`
}

/** The set and the name in `{{fas,fa-skull}}`, `{{df,d20}}` or `<i class="fa fa-skull">`. */
export function iconIn(classes: string[]): [set: string, name: string] | undefined {
  const [set = '', other] = classes
  const name = classes.find((each) => /^fa-(?!solid|regular|brands|lg$|fw$|\dx)/.test(each))?.slice(3)
  if (name) return [classes.includes('far') || classes.includes('fa-regular') ? 'far' : 'fas', name]
  return /^(?:df|ei|gi)$/.test(set) && other ? [set, other] : undefined
}
