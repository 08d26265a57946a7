/** Undoes what editors, terminals and PDFs do to text. Every line keeps its number. */
export function cleanText(text: string): string {
  return withPlainLineEnds(text)
    .normalize('NFC')
    .replace(/[\v\f\u00a0\u2000-\u200a\u202f\u2028\u2029]/g, ' ')
    .replace(/[\ufeff\u200b\u00ad]|(?![\n\t])\p{Cc}(?:\[[\d;]{1,20}m)?/gu, '')
}

export function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text
}

/** A value for a message: in backticks, on one line, and short. */
export function quote(value: unknown): string {
  const text = (typeof value === 'string' ? value : String(JSON.stringify(value))).slice(0, 200).replace(/\s+/g, ' ')
  return `\`${text.length > 60 ? `${text.slice(0, 59)}…` : text}\``
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
