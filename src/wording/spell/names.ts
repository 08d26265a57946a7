/** A spell as a stat block names it, with what stands in brackets after it. */
export interface Mention {
  name: string
  note: string
}

type IsSpell = (name: string) => boolean

// A comma in brackets parts no spells: `polymorph (self only, beasts)`.
const listComma = /[,;](?![^()]{0,200}\))/
// `*fire bolt*`, or `_Bless, Healing Word,_`
const italicRun = /^[*_]{1,3}(?<names>[^*_]{2,200})[*_]{1,3}/
// ` spell (level 5 version)`, ` at 5th level`, ` as a 4th-level spell`
const afterName =
  /^(?: spells?\b)?(?: ?\((?<note>[^()]{0,200})\)| (?<level>(?:at|as an?) [\w -]{0,10}level\b(?: \d)?))?/
const joiningWords = /^(?:[,\s]|(?:or|and|the|either) )*/
const longestName = 6

/** The spells of a list: `*fire bolt*, *mage armor*\*, *fireball* (level 4 version)` */
export function listedSpells(list: string, isSpell: IsSpell): Mention[] {
  // With no commas, it has one spell a line, or only spaces between them.
  const items = listComma.test(list)
    ? list.split(listComma)
    : list.split('\n').flatMap((line) => partNames(line, isSpell))
  return items.flatMap((item) => {
    const [written = '', ...notes] = item.split('(')
    const name = plainName(written).replace(/^(?:or|and) /, '')
    return /\p{L}/u.test(name) ? {name, note: notes.join(' ')} : []
  })
}

/** The spells at the start of what follows "casts": `*fireball* (level 5 version) or hold person, using Charisma` */
export function openingSpells(clause: string, isSpell: IsSpell): Mention[] {
  const mentions: Mention[] = []
  let rest = clause
  for (;;) {
    rest = rest.replace(joiningWords, '')
    const written = italicRun.exec(rest)?.[0] ?? knownOpening(rest, isSpell)
    if (!written) return mentions
    rest = rest.slice(written.length)
    const after = afterName.exec(rest)
    const note = after?.groups?.note ?? after?.groups?.level ?? ''
    rest = rest.slice(after?.[0].length)
    for (const mention of listedSpells(written, isSpell))
      mentions.push({name: mention.name, note: mention.note || note})
  }
}

/** `fog cloud hold person`. What follows the last known name stays whole. */
function partNames(line: string, isSpell: IsSpell): string[] {
  const names: string[] = []
  let rest = line.trim()
  for (let name = knownOpening(rest, isSpell); name; name = knownOpening(rest, isSpell)) {
    const after = rest.slice(name.length).trimStart()
    if (!/^[a-z]/.test(after)) break
    names.push(name)
    rest = after
  }
  return [...names, rest]
}

/** Without italics, only the catalogue can say where a name ends: "detect evil and good and bless". */
function knownOpening(text: string, isSpell: IsSpell): string | undefined {
  const words = (/^[\p{L}'’/ -]{0,80}/u.exec(text)?.[0] ?? '').trim().split(' ').slice(0, longestName)
  const openings = words.map((_, dropped) => words.slice(0, words.length - dropped).join(' '))
  return openings.find((opening) => opening !== '' && isSpell(opening))
}

function plainName(written: string): string {
  return written
    .replace(/<sup>[^<]{0,20}<\/sup>|\^[^^]{1,10}\^|<[^<>]{1,20}>/g, '')
    .replace(/[*_\\†‡•.¹²³]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
}
