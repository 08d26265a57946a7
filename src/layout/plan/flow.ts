import type {Block, Cut, PageShape, Piece} from './block.js'

/** A section as three queues. Each keeps its order, and the text may run ahead of the other two. */
export interface Flow {
  text: Block[]
  floats: Block[]
  pictures: Block[]
  /** For each float and picture, by its index: the entry that it belongs to. */
  entries: Entry[]
  shape: PageShape
}

/** Two indexes of blocks: the last heading or typed page break before one, and the first text that must not pass it. */
export interface Entry {
  start: number
  end: number
}

/** How many of each queue have been set. It is never changed, so that any draft can be dropped. */
export interface Progress {
  text: number
  floats: number
  pictures: number
  /** Where the next text, or the next float, resumes if its start is already placed. */
  textFrom?: Cut
  floatFrom?: Cut
}

const mostWaiting = 3
/** As a share of the page. */
const shortOpening = 0.16

export function flowOf(blocks: Block[], shape: PageShape): Flow {
  return {
    text: blocks.filter(({role}) => role !== 'float' && role !== 'picture'),
    floats: blocks.filter(({role}) => role === 'float'),
    pictures: blocks.filter(({role}) => role === 'picture'),
    entries: entriesOf(blocks),
    shape
  }
}

// An entry ends at a heading of its own level or higher. A float also stays before whatever is fixed in its place.
function entriesOf(blocks: Block[]): Entry[] {
  const entries: Entry[] = []
  let open: {block: Block; depth: number; entry: Entry}[] = []
  let start = -1
  let depth = Infinity
  for (const block of blocks) {
    if (block.role === 'float' || block.role === 'picture') {
      // A picture right under a chapter's title belongs on the title's page.
      const opensChapter = block.role === 'picture' && depth === 1 && start === block.index - 1
      const entry = {start, end: opensChapter ? block.index : Infinity}
      entries[block.index] = entry
      if (!opensChapter) open.push({block, depth, entry})
      continue
    }
    const holdsFloats = block.wide || block.role === 'pinned' || block.role === 'column-break'
    for (const each of open) {
      const opensEntry = block.role === 'page-break' || (block.depth > 0 && block.depth <= each.depth)
      if (opensEntry || (holdsFloats && each.block.role === 'float')) each.entry.end = block.index
    }
    open = open.filter(({entry}) => entry.end === Infinity)
    if (block.depth > 0) depth = block.depth
    if (block.depth > 0 || block.role === 'page-break') start = block.index
  }
  return entries
}

/** The next float, once the text has come to it. */
export function waitingFloat(flow: Flow, progress: Progress): Piece | undefined {
  const block = flow.floats[progress.floats]
  return block && block.index < nextIndex(flow, progress) ? {block, from: progress.floatFrom} : undefined
}

/** The next text, unless a float has to come first. */
export function freeText(flow: Flow, progress: Progress): Piece | undefined {
  const block = flow.text[progress.text]
  if (!block || progress.floatFrom) return undefined
  if (!progress.textFrom && !mayPass(block, flow, progress)) return undefined
  return {block, from: progress.textFrom}
}

// The floats that wait must stay in their entries, and must all be able to land on the next page.
function mayPass(text: Block, {floats, entries, shape}: Flow, progress: Progress): boolean {
  let room = 0.7 * shape.columns * shape.height
  for (let place = progress.floats; ; place++) {
    const float = floats[place]
    if (!float || float.index > text.index) return true
    if ((entries[float.index]?.end ?? Infinity) <= text.index) return false
    room -= float.fullPage ? Infinity : float.height * (float.wide ? shape.columns : 1)
    const ahead = place - progress.floats
    if (ahead >= mostWaiting || (room < 0 && ahead > 0)) return false
  }
}

/** What comes next in the order in which it was written. */
export function nextInOrder(flow: Flow, progress: Progress): Piece | undefined {
  if (progress.textFrom) return freeText(flow, progress)
  return waitingFloat(flow, progress) ?? freeText(flow, progress)
}

export function advance(progress: Progress, {block, to}: Piece): Progress {
  const {text, floats, pictures, textFrom, floatFrom} = progress
  const step = to ? 0 : 1
  if (block.role === 'float') return {text, floats: floats + step, pictures, textFrom, floatFrom: to}
  return {text: text + step, floats, pictures, textFrom: to, floatFrom}
}

/** The index of the first text that is not wholly set. */
export function nextIndex({text}: Flow, progress: Progress): number {
  return text[progress.text]?.index ?? Infinity
}

/** The index of the last text of which anything is set. */
export function reachedIndex({text}: Flow, progress: Progress): number {
  return text[progress.textFrom ? progress.text : progress.text - 1]?.index ?? -1
}

/** Whether the page has to end here: at the section's end, at a typed break, or before a picture that fills a page. */
export function endsPage(flow: Flow, progress: Progress): boolean {
  const float = waitingFloat(flow, progress)
  const text = freeText(flow, progress)
  if (float) return float.block.fullPage && !text
  return !text || text.block.role === 'page-break'
}

/** Whether the last heading has only a few lines of text between it and a float that is not set yet. */
export function leavesOpening(flow: Flow, progress: Progress): boolean {
  const float = flow.floats[progress.floats]
  if (!float || progress.floatFrom) return false
  const heading = flow.entries[float.index]?.start ?? -1
  if (heading < 0 || heading > reachedIndex(flow, progress)) return false
  let height = progress.textFrom?.top ?? 0
  for (let place = progress.text - 1; (flow.text[place]?.index ?? -1) > heading; place--) {
    height += flow.text[place]?.height ?? 0
  }
  return height < shortOpening * flow.shape.height
}

export function keyOf({text, floats, pictures, textFrom, floatFrom}: Progress): string {
  return `${text} ${floats} ${pictures} ${Math.round(textFrom?.top ?? 0)} ${Math.round(floatFrom?.top ?? 0)}`
}
