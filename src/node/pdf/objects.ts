import {promisify} from 'node:util'
import {deflate, inflateSync} from 'node:zlib'

/**
 * A PDF as its numbered objects, in Latin-1 so that a character is a byte. Only what Chromium writes is read: one
 * plain cross-reference table. Objects are found by offset and never parsed, which makes finishing a book cheap.
 */
export interface PdfObjects {
  bodies: string[]
  root: number
  info: number
}

const deflateAside = promisify(deflate)
const objectsPerStream = 2000
const entryLength = 20
const streamStart = '>> stream\n'

/** Gives nothing for a file in any other form. */
export function readObjects(bytes: Uint8Array): PdfObjects | undefined {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1')
  const trailer = text.slice(text.lastIndexOf('trailer'))
  const table = Number(/startxref\s+(\d+)/.exec(trailer)?.[1])
  const header = /^xref\n0 (\d+)\n/.exec(text.slice(table, table + 40))
  // `/Prev` would lead to more tables.
  if (!header || trailer.includes('/Prev')) return undefined

  const entries = Array.from({length: Number(header[1]) - 1}, (_, index) => {
    const entry = table + header[0].length + (index + 1) * entryLength
    return {number: index + 1, offset: Number(text.slice(entry, entry + 10))}
  }).sort((left, right) => left.offset - right.offset)

  if (!entries.every(({number, offset}) => text.startsWith(`${number} 0 obj\n`, offset))) return undefined

  const bodies = new Array<string>(entries.length + 1).fill('')
  entries.forEach(({number, offset}, index) => {
    const end = text.lastIndexOf('\nendobj', entries[index + 1]?.offset ?? table)
    bodies[number] = text.slice(text.indexOf('obj', offset) + 4, end)
  })
  const [root, info] = [referenceIn(trailer, 'Root'), referenceIn(trailer, 'Info')]
  return bodies[root] && bodies[info] ? {bodies, root, info} : undefined
}

/** Writes the objects again, packed into object streams. Empty ones are left out. */
export async function writeObjects({bodies, root, info}: PdfObjects, id: string): Promise<Uint8Array> {
  const numbers = [...bodies.keys()].filter((number) => bodies[number])
  const small = numbers.filter((number) => !isStream(bodies[number]))
  const groups = Array.from({length: Math.ceil(small.length / objectsPerStream)}, (_, index) =>
    small.slice(index * objectsPerStream, (index + 1) * objectsPerStream)
  )
  const packed = await Promise.all(groups.map((group) => pack(group, bodies)))

  const tableNumber = bodies.length + groups.length
  const table = Buffer.alloc((tableNumber + 1) * 7)
  const parts = ['%PDF-1.7\n%\xe2\xe3\xcf\xd3\n']
  let length = parts.join('').length
  function enter(number: number, type: number, place: number, index: number): void {
    table.writeUInt8(type, number * 7)
    table.writeUInt32BE(place, number * 7 + 1)
    table.writeUInt16BE(index, number * 7 + 5)
  }
  function append(number: number, body: string): void {
    enter(number, 1, length, 0)
    for (const part of [`${number} 0 obj\n`, body, '\nendobj\n']) {
      parts.push(part)
      length += part.length
    }
  }

  enter(0, 0, 0, 65535)
  for (const number of numbers.filter((each) => isStream(bodies[each]))) append(number, bodies[number] ?? '')
  for (const [place, group] of groups.entries()) {
    append(bodies.length + place, packed[place] ?? '')
    for (const [index, number] of group.entries()) enter(number, 2, bodies.length + place, index)
  }
  const tableOffset = length
  enter(tableNumber, 1, tableOffset, 0)
  const keys = `/Type /XRef /Size ${tableNumber + 1} /W [1 4 2] /Root ${root} 0 R /Info ${info} 0 R /ID [<${id}> <${id}>]`
  append(tableNumber, await stream(keys, table))
  const end = `startxref\n${tableOffset}\n%%EOF\n`
  // Joining the parts first would copy every picture twice more.
  const file = Buffer.alloc(length + end.length)
  let written = 0
  for (const part of [...parts, end]) written += file.write(part, written, 'latin1')
  return file
}

export function referenceIn(dictionary: string, key: string): number {
  return Number(new RegExp(`/${key} (\\d+) 0 R`).exec(dictionary)?.[1])
}

/** Those of a list such as `/Kids [4 0 R 9 0 R]`. */
export function referencesIn(dictionary: string, key: string): number[] {
  const list = listIn(dictionary, key) ?? ''
  return [...list.matchAll(/(\d+) 0 R/g)].map(([, number]) => Number(number))
}

/** What stands between the brackets of `/BBox [0 0 612 792]`. */
export function listIn(dictionary: string, key: string): string | undefined {
  return dictionary.match(`/${key} \\[([^\\]]*)\\]`)?.[1]
}

export function pagesOf({bodies, root}: PdfObjects): number[] {
  const under = (node: number): number[] => {
    const kids = referencesIn(bodies[node] ?? '', 'Kids')
    return kids.length > 0 ? kids.flatMap(under) : [node]
  }
  return under(referenceIn(bodies[root] ?? '', 'Pages'))
}

/** Gives its number. Without a body it keeps that number, for an object that is written later. */
export function addObject(bodies: string[], body = ''): number {
  return bodies.push(body) - 1
}

/** Adds to the dictionary that an object is, or that its stream starts with. */
export function addKeys(bodies: string[], number: number, keys: string): void {
  bodies[number] = `<<${keys} ${bodies[number]?.slice('<<'.length)}`
}

/** An object without its stream, if it has one. */
export function dictionaryOf(body: string): string {
  return isStream(body) ? body.slice(0, body.indexOf(streamStart)) : body
}

export function isStream(body: string | undefined): boolean {
  return Boolean(body?.endsWith('endstream'))
}

export function unpack(body: string): Buffer {
  const dictionary = dictionaryOf(body)
  const data = Buffer.from(body.slice(dictionary.length + streamStart.length, -'\nendstream'.length), 'latin1')
  return dictionary.includes('/FlateDecode') ? inflateSync(data, {chunkSize: 1 << 17}) : data
}

/** Gives a stream new content, and keeps its other keys. */
export async function repack(bodies: string[], number: number, content: Buffer): Promise<void> {
  const dictionary = dictionaryOf(bodies[number] ?? '')
  const keys = dictionary.slice('<<'.length).replace(/\/Filter \/FlateDecode|\/Length \d+/g, '')
  bodies[number] = await stream(keys.trim(), content)
}

/** Any text as a PDF string, in UTF-16, where nothing needs escaping. */
export function pdfString(text: string): string {
  return `<FEFF${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`
}

function pack(group: number[], bodies: string[]): Promise<string> {
  let index = ''
  let content = ''
  for (const number of group) {
    index += `${number} ${content.length} `
    content += `${bodies[number]}\n`
  }
  return stream(`/Type /ObjStm /N ${group.length} /First ${index.length}`, Buffer.from(index + content, 'latin1'))
}

async function stream(keys: string, data: Buffer): Promise<string> {
  const packed = await deflateAside(data, {level: 5})
  return `<<${keys} /Filter /FlateDecode /Length ${packed.length}>> stream\n${packed.toString('latin1')}\nendstream`
}
