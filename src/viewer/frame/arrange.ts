import type {Arrangement} from '../types.js'
import {pageMargin} from '../zoom.js'

// A page is magnified only once it is marked as set, so that the paginator measures it at its true size.
export const pageCss = `@media screen {
  html { overflow-anchor: none; }
  body { outline: none; }
  html.mb-paged { overflow: auto scroll; scrollbar-color: #8888 transparent; }
  html.mb-paged, .mb-paged body { background: none; }
  /* Removing a box that contains its style makes Chromium look through every page for counters. */
  .mb-galley { contain: size layout paint; }
  /* As a layer of its own, a chapter of the web edition is not looked through after an edit to another. */
  .mb-chapter { isolation: isolate; }
  .mb-pages {
    display: grid;
    grid-template-columns: repeat(var(--viewer-across), calc(var(--mb-sheet-width) * var(--viewer-scale)));
    grid-auto-rows: calc(var(--mb-sheet-height) * var(--viewer-scale));
    gap: var(--viewer-margin) 1px;
    width: max-content;
    margin: auto;
    padding: var(--viewer-margin);
  }
  .mb-section-pages { display: contents; }
  .mb-set > .mb-page { scale: var(--viewer-scale); transform-origin: 0 0; box-shadow: 0 1px 3px #0004, 0 4px 14px #0002; }
  [data-facing] .mb-section-pages:first-child > :first-child { grid-column: 2; }
}`

/** Sets the size of the pages, and how many stand side by side. It tells whether that changed anything. */
export function arrangePages({magnification, pixelRatio, isFacing}: Arrangement): boolean {
  const pages = document.querySelector<HTMLElement>('.mb-pages')
  if (!pages) return false
  const before = pages.style.cssText
  pages.toggleAttribute('data-facing', isFacing)
  pages.style.setProperty('--viewer-across', isFacing ? '2' : '1')
  pages.style.setProperty('--viewer-scale', String(magnification / devicePixelRatio))
  pages.style.setProperty('--viewer-margin', `${Math.round((pageMargin * pixelRatio) / devicePixelRatio)}px`)
  return pages.style.cssText !== before
}
