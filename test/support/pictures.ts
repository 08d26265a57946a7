import sharp from 'sharp'

export function plainPicture(width, height = width, background = 'red') {
  return sharp({create: {width, height, channels: 3, background}})
}

/** Red with a grain, which cannot be compressed, as a photograph cannot. */
export function photograph(width, height) {
  let state = width
  const pixels = Buffer.alloc(width * height * 3).map((_, index) => {
    state = (state * 48271) % 2147483647
    return (index % 3 === 0 ? 200 : 0) + (state % 56)
  })
  return sharp(pixels, {raw: {width, height, channels: 3}})
}

/** A screenshot, as a function from a point, in shares of its sides, to `[red, green, blue]`. */
export async function coloursIn(screenshot) {
  const {data, info} = await sharp(screenshot).removeAlpha().raw().toBuffer({resolveWithObject: true})
  return (across, down) => {
    const index = 3 * (Math.round(down * (info.height - 1)) * info.width + Math.round(across * (info.width - 1)))
    return [...data.subarray(index, index + 3)]
  }
}

export function isRed([red, green]) {
  return red > 180 && green < 70
}
