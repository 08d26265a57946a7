import {embeddedBytes} from '../embedded.js'

const faces = [
  {family: 'Source Sans 3', weight: '400', style: 'normal'},
  {family: 'Source Sans 3', weight: '400', style: 'italic'},
  {family: 'Source Sans 3', weight: '700', style: 'normal'},
  {family: 'Source Code Pro', weight: '400', style: 'normal'},
  {family: 'Alegreya SC', weight: '700', style: 'normal'}
]

/** The interface is set in the books' own fonts, which the page holds already. */
export function loadFonts(): void {
  for (const {family, weight, style} of faces) {
    for (const subset of ['latin-ext', 'latin']) {
      const file = `fonts/${family.toLowerCase().replaceAll(' ', '-')}-${subset}-${weight}-${style}.woff2`
      document.fonts.add(new FontFace(family, embeddedBytes(file), {weight, style}))
    }
  }
}
