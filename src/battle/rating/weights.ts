/**
 * Fitted to the SRD 5.1 by `npm run fit`, which prints this object. XP is e^scale × strength^exponent.
 * `area` is the power of an area's squares that gives its targets. `rider`, `situational` and `legendary` are the shares of
 * such damage that count. Each of the rest, times what it measures, is the natural logarithm of a factor of strength.
 */
export const fittedWeights = {
  scale: -0.162,
  exponent: 0.8,
  armor: 0.056,
  accuracy: 0.064,
  area: 0.112,
  rider: 0.804,
  situational: 0.414,
  legendary: 0.613,
  control: 0.219,
  edge: 0.093,
  saves: 0.015,
  weaponResistance: 0.286,
  weaponImmunity: 0.464,
  otherResistance: 0.024,
  legendaryResistance: 0.036,
  slots: 0.07
}

export type Weights = typeof fittedWeights
