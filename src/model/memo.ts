/** Keeps results by a key that says all that they follow from. When full it starts afresh. */
export class Memo<Value> {
  private readonly known = new Map<string, Value>()

  constructor(private readonly most: number) {}

  get(key: string, make: () => Value): Value {
    const value = this.known.get(key) ?? make()
    if (this.known.size >= this.most) this.known.clear()
    this.known.set(key, value)
    return value
  }
}
