// `- Cantrips (at will): light`, `* 1st level (4 slots): sleep`, `- **At Will:** fear`
const spellBullet = /^[-•*] (?=[*_]{0,3}(?:Cantrips|\d(?:st|nd|rd|th|\/)|At will))/gim

/** Other tools part paragraphs with one line break. A sentence that was only wrapped, and a table, stay whole. */
export function toParagraphs(text: string): string {
  const lines = text
    .replace(spellBullet, '')
    .trim()
    .split(/ *\r?\n/)
  const withGaps = lines.map((line, index) => {
    const above = lines[index - 1]
    const runsOn = /^[a-z]/.test(line) || (line.startsWith('|') && above?.startsWith('|'))
    return above && line && !runsOn ? `\n${line}` : line
  })
  return withGaps.join('\n')
}
