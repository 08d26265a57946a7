/** What each format of `build` writes, as the endings that follow a book's name. */
export const formatEndings = {
  html: ['.html'],
  pdf: ['.pdf'],
  print: ['-interior.pdf', '-cover.pdf']
} as const

export type BuildFormat = keyof typeof formatEndings
