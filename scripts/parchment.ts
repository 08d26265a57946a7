// Draws the classic theme's paper. A PDF stores one JPEG once, where gradients would be redrawn on every page.
import sharp from 'sharp'

const stain = (id: string, frequency: string, seed: number, strength: number, threshold: number) => `
  <filter id="${id}" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="5" seed="${seed}"/>
    <feColorMatrix values="0 0 0 0 .5  0 0 0 0 .33  0 0 0 0 .11  ${strength} 0 0 0 ${-strength * threshold}"/>
  </filter>
  <rect width="100%" height="100%" filter="url(#${id})"/>`

const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="680" height="880">
  <radialGradient id="age" r=".75"><stop offset=".45" stop-color="#f8f1df"/><stop offset="1" stop-color="#ecdcb8"/></radialGradient>
  <rect width="100%" height="100%" fill="url(#age)"/>
  ${stain('clouds', '.005', 11, 0.2, 0.42)}
  ${stain('grain', '.09 .12', 4, 0.1, 0.4)}
</svg>`

// The second has 300 dots an inch on A4 with its bleed.
for (const {name, scale, quality} of [
  {name: 'parchment', scale: 1, quality: 82},
  {name: 'parchment-print', scale: 4.1, quality: 95}
]) {
  await sharp(Buffer.from(drawing), {density: 72 * scale})
    .flatten()
    .jpeg({quality, mozjpeg: true, progressive: false})
    .toFile(`themes/${name}.jpg`)
}
