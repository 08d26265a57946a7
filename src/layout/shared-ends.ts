/** How many items two versions of a list share at their start, and how many more at their end. */
export function sharedEnds<Item>(
  before: Item[],
  after: Item[],
  isSame = (left: Item, right: Item) => left === right
): {start: number; fromEnd: number} {
  const shortest = Math.min(before.length, after.length)
  const isShared = (index: number) => isSame(before.at(index) as Item, after.at(index) as Item)
  let start = 0
  while (start < shortest && isShared(start)) start++
  let fromEnd = 0
  while (start + fromEnd < shortest && isShared(-1 - fromEnd)) fromEnd++
  return {start, fromEnd}
}
