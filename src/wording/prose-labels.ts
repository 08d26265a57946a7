const attack = '(?:Melee or Ranged|Melee|Ranged) (?:(?:Weapon|Spell) )?Attack(?: Roll)?'
const save = '(?:Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma) Saving Throw'
const outcome = 'Hit or Miss|Hit|Miss|Failure or Success|(?:First |Second )?Failure|Success|Trigger|Response'
const label = `(${attack}|${save}|${outcome})`
const bare = new RegExp(String.raw`(?<![\w*\\])${label}:(?![*_])`, 'g')
const emphasized = new RegExp(`(?<![*_])([*_]{1,3})${label}(?:[:.] ?[*_]{1,3}|[*_]{1,3}:|[*_]{1,3}(?= [+0-9])) ?`, 'gi')

/** Sets `Melee Weapon Attack:`, `Hit:` and their 2024 kin in italics. */
export function emphasizeLabels(desc: string): string {
  return desc.replace(bare, '*$1:*')
}

/** The reverse, for text that comes with its own emphasis. */
export function plainLabels(desc: string): string {
  return desc.replace(emphasized, '$2: ').trimEnd()
}
