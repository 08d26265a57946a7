import type {EditorView} from '@codemirror/view'

/** A scroll that comes within this many milliseconds of a wheel, a touch or another scroll belongs to it. */
const momentum = 250

/**
 * Calls back with the line a little below the top, when the author scrolls the text by hand. The text also scrolls to
 * follow the cursor and the pages, and if the pages followed that in turn, the two would chase each other.
 */
export function onOwnScroll(view: EditorView, report: (line: number) => void): void {
  const scroller = view.scrollDOM
  let lastMoved = Number.NEGATIVE_INFINITY
  const touch = () => {
    lastMoved = performance.now()
  }
  scroller.addEventListener('wheel', touch, {passive: true})
  scroller.addEventListener('touchmove', touch, {passive: true})
  scroller.addEventListener('scroll', () => {
    const isBarHeld = scroller.matches(':active')
    if (!isBarHeld && performance.now() - lastMoved > momentum) return
    touch()
    const {top, height} = scroller.getBoundingClientRect()
    const offset = Math.min(scroller.scrollTop, height / 4)
    report(view.state.doc.lineAt(view.lineBlockAtHeight(top - view.documentTop + offset).from).number)
  })
}
