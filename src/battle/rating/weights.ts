/**
 * Fitted to the SRD 5.1 by `npm run fit`, which prints this object. XP is e^scale × strength^exponent.
 * `area` is the power of an area's squares that gives its targets. `rider`, `situational` and `legendary` are the shares of
 * such damage that count. Each of the rest, times what it measures, is the natural logarithm of a factor of strength.
 */
export const fittedWeights = {
  scale: -0.154,
  exponent: 0.791,
  armor: 0.061,
  accuracy: 0.067,
  area: 0.116,
  rider: 0.748,
  situational: 0.414,
  legendary: 0.634,
  control: 0.2,
  edge: 0.102,
  saves: 0.015,
  weaponResistance: 0.297,
  weaponImmunity: 0.462,
  otherResistance: 0.023,
  legendaryResistance: 0.035,
  slots: 0.073
}

export type Weights = typeof fittedWeights
