/**
 * Fitted to the SRD 5.1 by `npm run fit`, which prints this object. XP is e^scale × strength^exponent.
 * `area` is the power of an area's squares that gives its targets. `rider`, `situational` and `legendary` are the shares of
 * such damage that count, and `lostTurn` the damage that a foe's turn is worth. Each of the rest, times what it measures, is
 * the natural logarithm of a factor of strength.
 */
export const fittedWeights = {
  scale: -0.241,
  exponent: 0.806,
  armor: 0.055,
  accuracy: 0.068,
  area: 0.119,
  rider: 0.785,
  situational: 0.423,
  legendary: 0.636,
  lostTurn: 7.438,
  edge: 0.095,
  saves: 0.016,
  weaponResistance: 0.295,
  weaponImmunity: 0.462,
  otherResistance: 0.025,
  legendaryResistance: 0.039,
  slots: 0.078
}

export type Weights = typeof fittedWeights
