const fractions = new Map([
  [0.125, '1/8'],
  [0.25, '1/4'],
  [0.5, '1/2']
])
export const highestChallenge = 30
export const challengeRatings = [
  0,
  ...fractions.keys(),
  ...Array.from({length: highestChallenge}, (_, index) => index + 1)
]
const experiences = [
  10, 25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000,
  18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000
]

/** Reads `1/2`, `0.5`, `½` or `12`. Nothing where that is no challenge rating. */
export function parseChallenge(value: string | number): number | undefined {
  // NFKC spells `½` out as `1⁄2`.
  const text = String(value).normalize('NFKC').trim()
  const match = /^(\d{1,2}|\d{0,2}\.\d{1,4})(?:\s{0,3}[/⁄∕]\s{0,3}(\d))?$/.exec(text)
  const rating = match ? Number(match[1]) / Number(match[2] ?? 1) : Number.NaN
  return challengeRatings.includes(rating) ? rating : undefined
}

export function formatChallenge(cr: number): string {
  return fractions.get(cr) ?? String(cr)
}

export function experience(cr: number): number {
  const xp = experiences[challengeRatings.indexOf(cr)]
  if (xp === undefined) throw new RangeError(`Unexpected challenge rating ${cr}, expected 0, 1/8, 1/4, 1/2 or 1 to 30`)
  return xp
}

export function proficiencyBonus(cr: number): number {
  return Math.max(2, Math.ceil(cr / 4) + 1)
}

/** The rating nearest to an XP total. A tie takes the higher one, and 30 is the last. */
export function nearestChallenge(xp: number): number {
  const row = experiences.findIndex((own, index) => xp < (own + (experiences[index + 1] ?? 0)) / 2)
  return challengeRatings[row] ?? highestChallenge
}

export function nextChallenge(cr: number): number {
  return challengeRatings.find((rating) => rating > cr) ?? highestChallenge
}

/** A step is one row of the XP table: 1/4, 1/2, 1, 2. */
export function stepsBetween(one: number, other: number): number {
  return Math.abs(challengeRatings.indexOf(one) - challengeRatings.indexOf(other))
}
