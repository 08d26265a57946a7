/**
 * Fitted to the SRD 5.1 by `npm run fit`, which prints this object. XP is e^scale × strength^exponent.
 * `area` is the power of an area's squares that gives its targets. `rider`, `situational` and `legendary` are the shares of
 * such damage that count, and `lostTurn` the damage that a foe's turn is worth. Each of the rest, times what it measures, is
 * the natural logarithm of a factor of strength.
 */
export const fittedWeights = {
  scale: -0.298,
  exponent: 0.813,
  armor: 0.056,
  accuracy: 0.066,
  area: 0.116,
  rider: 0.783,
  situational: 0.423,
  legendary: 0.643,
  lostTurn: 6.375,
  edge: 0.093,
  saves: 0.015,
  weaponResistance: 0.292,
  weaponImmunity: 0.458,
  otherResistance: 0.025,
  legendaryResistance: 0.038,
  slots: 0.079
}

export type Weights = typeof fittedWeights
