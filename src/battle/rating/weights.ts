/**
 * Fitted to the SRD 5.1 by `npm run fit`, which prints this object. XP is e^scale × strength^exponent. `area` is the power
 * of an area's squares that gives its targets. `rider`, `situational` and `legendary` are the shares of such damage that
 * count. Each of the rest, times what it measures, is the natural logarithm of a factor of strength.
 */
export const fittedWeights = {
  scale: -0.285,
  exponent: 0.827,
  armor: 0.052,
  accuracy: 0.055,
  area: 0.116,
  rider: 0.863,
  situational: 0.428,
  legendary: 0.52,
  control: 0.228,
  edge: 0.08,
  saves: 0.012,
  weaponResistance: 0.271,
  weaponImmunity: 0.43,
  otherResistance: 0.025,
  legendaryResistance: 0.035,
  slots: 0.08
}

export type Weights = typeof fittedWeights
