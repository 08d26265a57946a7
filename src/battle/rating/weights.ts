/**
 * Fitted to the SRD 5.1 by `npm run fit`, which prints this object. XP is e^scale × strength^exponent. `area` is the power
 * of an area's squares that gives its targets. `rider`, `situational` and `legendary` are the shares of such damage that
 * count. Each of the rest, times what it measures, is the natural logarithm of a factor of strength.
 */
export const fittedWeights = {
  scale: -0.28,
  exponent: 0.825,
  armor: 0.052,
  accuracy: 0.057,
  area: 0.119,
  rider: 0.879,
  situational: 0.423,
  legendary: 0.552,
  control: 0.23,
  edge: 0.077,
  saves: 0.012,
  weaponResistance: 0.308,
  weaponImmunity: 0.432,
  otherResistance: 0.025,
  legendaryResistance: 0.03,
  slots: 0.079
}

export type Weights = typeof fittedWeights
