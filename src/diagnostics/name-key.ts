/** Names match whatever their case, spaces, hyphens or apostrophes. */
export function nameKey(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_'’‘\u2010-\u2015-]/g, '')
}
