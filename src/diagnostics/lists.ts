/** Adds an item to the list under a key. `Map.groupBy` needs Node 21. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}

/** How many of the first `length` places pass a test, where all that do come first. It halves its way there. */
export function countLeading(length: number, passes: (place: number) => boolean): number {
  let low = 0
  let high = length
  while (low < high) {
    const middle = (low + high) >> 1
    if (passes(middle)) low = middle + 1
    else high = middle
  }
  return low
}

/** The keys that were added, removed or given another value. */
export function differences<Key>(before: Map<Key, unknown>, after: Map<Key, unknown>): Key[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key))
}
