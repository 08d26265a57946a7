import type {Entry} from '../../model/creature.js'

// `**Fire Breath.** The dragon exhales…`
const breathOption = /^[-*_ ]{0,5}(?<name>[A-Z][\w' -]{0,30} Breath)[.:*_]{1,4} (?<desc>.+)/s
// `**2. Searing Ray.** One creature must…`, under an opening that offers a choice
const anyOption =
  /^[-*_ ]{0,5}(?:\d\. [*_]{0,3})?(?<name>[A-Z][\w'’-]{1,20}(?: (?:of |the ){0,2}[A-Z][\w'’-]{1,20}){0,3})[*_]{0,3}\.[*_]{0,3} (?<desc>.+)/s
// `one of the following rays`, `choosing one effect:`
const offersChoice = /\bone of (?:the following|these)\b|\bone (?:effect|option):/i

/** The choices that an entry lists under their own names, or else the entry itself. An attack's choices follow its hit. */
export function splitOptions(entry: Entry): Entry[] {
  const paragraphs = entry.desc.split('\n\n')
  const [opening = ''] = paragraphs
  const pattern = offersChoice.test(opening) && !/\bHit\b|\bDC\b/.test(opening) ? anyOption : breathOption
  const options: Entry[] = []
  for (const paragraph of paragraphs) {
    const {name, desc} = (breathOption.exec(paragraph) ?? pattern.exec(paragraph))?.groups ?? {}
    const last = options.at(-1)
    if (name && desc) options.push({name, desc})
    else if (last) last.desc += `\n\n${paragraph}`
  }
  return options.length > 0 ? options : [entry]
}
