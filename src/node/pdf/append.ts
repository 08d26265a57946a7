import {addKeys, addObject, dictionaryOf, isStream, listIn, type PdfObjects, referenceIn} from './objects.js'

// Strings are matched only to be passed over.
const referenceOrString = /\((?:\\.|[^\\)])*\)|\b(\d+) 0 R\b/g

/** Adds the pages of one PDF from Chromium to another, with their tags and links. A picture in both is stored once. */
export function appendPdf(first: PdfObjects, second: PdfObjects): PdfObjects {
  const {bodies} = first
  const [ours, theirs] = [landmarks(first), landmarks(second)]
  const offset = bodies.length
  const keyOffset = Number(/\/ParentTreeNextKey (\d+)/.exec(bodies[ours.tags] ?? '')?.[1])
  // Objects of the second file that the first already has.
  const shared = new Map([[theirs.document, ours.document]])

  function moved(number: number): string {
    const body = second.bodies[number] ?? ''
    const original = dictionaryOf(body)
    const dictionary = original.replace(referenceOrString, (whole, target?: string) => {
      if (target === undefined) return whole
      return `${shared.get(Number(target)) ?? Number(target) + offset} 0 R`
    })
    if (dictionary.startsWith('<</Type /StructElem')) return dictionary
    const renamed = dictionary
      .replace(/\/(StructParents?) (\d+)/, (_, key, value) => `/${key} ${Number(value) + keyOffset}`)
      // Each file has its own subset of a font, and a printer takes subsets of one name for the same.
      .replace(/(\/(?:BaseFont|FontName) \/[A-Z]{5})[A-Z]\+/, '$1Z+')
    return renamed + body.slice(original.length)
  }

  const isPicture = (body: string) => isStream(body) && /\/Subtype \/Image|\/N \d/.test(body.slice(0, 100))
  const pictures = new Map(bodies.flatMap((body, number) => (isPicture(body) ? [[body, number] as const] : [])))
  const candidates = [...second.bodies.keys()].filter((number) => isPicture(second.bodies[number] ?? ''))
  // Twice, as a picture is the same only once its mask and its colour profile are.
  for (const number of [...candidates, ...candidates]) {
    const same = pictures.get(moved(number))
    if (same) shared.set(number, same)
  }

  const merged = [second.root, second.info, theirs.tags, theirs.parents, theirs.destinations]
  for (const [number, body] of second.bodies.entries()) {
    bodies.push(!body || shared.has(number) || merged.includes(number) ? '' : moved(number))
  }

  const edit = (number: number, pattern: RegExp, replace: () => string) => {
    bodies[number] = bodies[number]?.replace(pattern, replace) ?? ''
  }
  const extend = (number: number, key: string, more: string) => {
    const list = listIn(bodies[number] ?? '', key) ?? ''
    edit(number, new RegExp(`/${key} \\[[^\\]]*\\]`), () => `/${key} [${list} ${more}]`)
  }

  extend(ours.document, 'K', listIn(moved(theirs.document), 'K') ?? '')
  const parents = listIn(moved(theirs.parents), 'Nums') ?? ''
  extend(
    ours.parents,
    'Nums',
    parents.replace(/(\d+) (\d+ 0 R)/g, (_, key, value) => `${Number(key) + keyOffset} ${value}`)
  )
  const nextKey = keyOffset + Number(/\/ParentTreeNextKey (\d+)/.exec(moved(theirs.tags))?.[1])
  edit(ours.tags, /\/ParentTreeNextKey \d+/, () => `/ParentTreeNextKey ${nextKey}`)

  if (theirs.destinations && ours.destinations) {
    edit(ours.destinations, />>$/, () => `\n${moved(theirs.destinations).slice(2)}`)
  } else if (theirs.destinations) {
    addKeys(bodies, first.root, `/Dests ${addObject(bodies, moved(theirs.destinations))} 0 R`)
  }

  const trees = [ours.pages, theirs.pages + offset]
  const count = trees.reduce((sum, tree) => sum + Number(/\/Count (\d+)/.exec(bodies[tree] ?? '')?.[1]), 0)
  const kids = trees.map((tree) => `${tree} 0 R`).join(' ')
  const top = addObject(bodies, `<</Type /Pages /Count ${count} /Kids [${kids}]>>`)
  for (const tree of trees) addKeys(bodies, tree, `/Parent ${top} 0 R`)
  edit(first.root, /\/Pages \d+/, () => `/Pages ${top}`)
  return first
}

/** The numbers of the objects that hold a whole file together. One that is absent is NaN. */
function landmarks({bodies, root}: PdfObjects) {
  const find = (number: number, key: string) => referenceIn(bodies[number] ?? '', key)
  const tags = find(root, 'StructTreeRoot')
  return {
    tags,
    pages: find(root, 'Pages'),
    destinations: find(root, 'Dests'),
    document: find(tags, 'K'),
    parents: find(tags, 'ParentTree')
  }
}
