/**
 * Fitted to the SRD 5.1 by `npm run fit`, which prints this object. XP is e^scale × strength^exponent.
 * `area` is the power of an area's squares that gives its targets. `rider`, `situational` and `legendary` are the shares of
 * such damage that count. Each of the rest, times what it measures, is the natural logarithm of a factor of strength.
 */
export const fittedWeights = {
  scale: -0.147,
  exponent: 0.797,
  armor: 0.057,
  accuracy: 0.064,
  area: 0.113,
  rider: 0.787,
  situational: 0.414,
  legendary: 0.615,
  control: 0.223,
  edge: 0.094,
  saves: 0.016,
  weaponResistance: 0.287,
  weaponImmunity: 0.469,
  otherResistance: 0.024,
  legendaryResistance: 0.037,
  slots: 0.07
}

export type Weights = typeof fittedWeights
