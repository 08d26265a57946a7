import {createHash} from 'node:crypto'
import {type PdfObjects, referenceIn} from './objects.js'

/** Matches a name that passes the 127 bytes which some readers allow, such as `/#25D0#2594#25D1…`. */
const longName = /\/[^\s/[\]<>()]{128,}/g

/** A link's target is named after its heading, at six bytes for each Cyrillic letter. Long ones get a digest instead. */
export function shortenNames({bodies, root}: PdfObjects): void {
  const destinations = referenceIn(bodies[root] ?? '', 'Dests')
  const targets = bodies[destinations] ?? ''
  if (!targets.match(longName)) return

  const shorten = (name: string) => `/${createHash('sha256').update(name).digest('hex').slice(0, 32)}`
  bodies[destinations] = targets.replace(longName, shorten)
  for (const [number, body] of bodies.entries()) {
    if (!body.includes('/Subtype /Link')) continue
    bodies[number] = body.replace(/(?<=\/Dest )\/[^\s/>]+/, (name) => name.replace(longName, shorten))
  }
}
