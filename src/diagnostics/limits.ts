/** Far above what a real book needs, and low enough that a hostile one is refused quickly. */
export const limits = {
  sourceBytes: 20_000_000,
  sourceLines: 300_000,
  nesting: 64,
  imagePixels: 100_000_000,
  assetBytes: 50_000_000,
  embeddedBytes: 200_000_000,
  fetchSeconds: 20,
  lists: 20,
  edges: 1000,
  mapMarks: 500,
  pages: 5000
}

export const tooManyPages = `This passes the page limit of ${limits.pages} a book. Split the book.`
