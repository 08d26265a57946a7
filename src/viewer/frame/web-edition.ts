import type {ViewSection} from '../types.js'

/** Replaces the body of the web edition. `scripts` are those that its shell came with. */
export async function fillWebEdition(
  sections: ViewSection[],
  sidebar: string,
  scripts: HTMLScriptElement[]
): Promise<void> {
  document.body.innerHTML = `${sidebar}<main class="mb-book">${sections.map(({html}) => html).join('')}</main>`
  // The scripts add the battle board, and only a new element runs.
  for (const {type, text} of scripts)
    document.body.append(Object.assign(document.createElement('script'), {type, text}))
  // Fonts and pictures change heights as they arrive, which would move the reader's place.
  const fonts = [...document.fonts].map((face) => face.load())
  const pictures = [...document.images].map((image) => image.decode())
  await Promise.allSettled([...fonts, ...pictures])
}
