export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** `a, b, and c` */
export function listed(items: string[], joint = 'and'): string {
  return items.length > 2 ? `${items.slice(0, -1).join(', ')}, ${joint} ${items.at(-1)}` : items.join(` ${joint} `)
}

/** `an ogre` */
export function withArticle(noun: string): string {
  return `${/^(?:(?!uni)[aeiou]|8|1[18]-)/i.test(noun) ? 'an' : 'a'} ${noun}`
}

export function uncapitalize(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1)
}

/** An entry's name ends in a period, unless it has a stop of its own: `Charge!` */
export function withStop(name: string): string {
  return /[.!?]$/.test(name) ? name : `${name}.`
}

/** `1 page`, `2 pages` */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** The parts that say something, with a separator between them. */
export function joined(parts: unknown[], separator: string): string {
  return parts.filter(Boolean).join(separator)
}

/** `Guard`, or `Guard (2)` where that is taken. */
export function distinctName(name: string, isTaken: (name: string) => boolean): string {
  let distinct = name
  for (let copy = 2; isTaken(distinct); copy++) distinct = `${name} (${copy})`
  return distinct
}

export function toJson(data: unknown): string {
  return `${JSON.stringify(data, undefined, 2)}\n`
}
