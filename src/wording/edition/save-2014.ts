import {capitalize, uncapitalize} from '../../diagnostics/words.js'

// `Dexterity Saving Throw: DC 21, each creature in a 60-foot Cone. Failure: `
const labelledSave =
  /\b(?<ability>[A-Z][a-z]{5,11}) Saving Throw: DC (?<dc>\d{1,2})(?:, (?<targets>[^:]{1,300}?))?\. (?:First )?Failure: /
// `59 (17d6) Fire damage. Success: Half damage.`
const damageOrHalf = /^(?<damage>\d[^.:]{0,300})\. Success: Half damage\./
// A sentence that only leads up to the save: `A creature that is hit must also save.`
const leadIn = /(?<=^|\. )(?<who>[^.]{1,100}) must also save\. $/
const label =
  /\b(Second Failure|Subsequent Failures|Failure by 5 or More|Failure or Success|Success|Hit or Miss): (\S+)/g
// `Trigger: An attack roll hits it. Response: Its`
const reaction = /^Trigger: (?<trigger>.{1,300}?)\. Response: (?<first>\S+)/

const clauses: Record<string, string> = {
  'Second Failure': 'If it fails again,',
  'Subsequent Failures': 'As for later failures,',
  'Failure by 5 or More': 'If it fails by 5 or more,',
  'Failure or Success': 'Either way,',
  Success: 'On a successful save,',
  'Hit or Miss': 'Hit or miss,'
}

/** Turns the labels of a 2024 saving throw or reaction into the sentences of 2014. */
export function saveIn2014(text: string): string {
  return withSaveSentence(text)
    .replace(
      /(?<=Success: )Half damage( only)?/,
      (_, only) => `it takes half as much damage${only ? ' and nothing more' : ''}`
    )
    .replace(label, (_, name, first) => `${clauses[name]} ${uncapitalize(first)}`)
    .replace(reaction, (_, trigger, first) => `When ${uncapitalize(trigger)}, ${uncapitalize(first)}`)
}

function withSaveSentence(text: string): string {
  const match = labelledSave.exec(text)
  if (!match) return text
  const {ability, dc, targets} = match.groups ?? {}
  const before = text.slice(0, match.index)
  const after = text.slice(match.index + match[0].length)
  const who = targets ?? leadIn.exec(before)?.groups?.who ?? 'the target'
  // An aside that a comma opened is closed by one: `each creature near it, other than undead, must`.
  const subject = /, (?:other than|if) [^()]+$/.test(who) ? `${who},` : who
  const roll = `${before.replace(leadIn, '')}${capitalize(subject)} must make a DC ${dc} ${ability} saving throw`

  if (damageOrHalf.test(after)) {
    return (
      roll +
      after.replace(damageOrHalf, ', taking $<damage> on a failed save, or half as much damage on a successful one.')
    )
  }
  if (!/^\d/.test(after)) return `${roll}. On a failed save, ${uncapitalize(after)}`
  return `${roll}. On a failed save, the target takes ${after.replace(/^([^.]*? damage), and the target (?!'s)/, '$1 and ')}`
}
