/** What is closed to us, or goes while we look, counts as absent. The build says what is wrong with it. */
export function tolerant<Value>(look: () => Value): Value | undefined {
  try {
    return look()
  } catch {
    return undefined
  }
}
