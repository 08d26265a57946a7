/** How many items two versions of a list share at their start, and how many more at their end. */
export function sharedEnds<Item>(
  before: ArrayLike<Item>,
  after: ArrayLike<Item>,
  isSame = (left: Item, right: Item) => left === right
): {start: number; fromEnd: number} {
  const shortest = Math.min(before.length, after.length)
  const isShared = (left: number, right: number) => isSame(before[left] as Item, after[right] as Item)
  let start = 0
  while (start < shortest && isShared(start, start)) start++
  let fromEnd = 0
  while (start + fromEnd < shortest && isShared(before.length - 1 - fromEnd, after.length - 1 - fromEnd)) fromEnd++
  return {start, fromEnd}
}
