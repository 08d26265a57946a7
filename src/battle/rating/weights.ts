/** Fitted to the SRD 5.1 by `npm run fit`, which prints this object. */
export const fittedWeights = {
  scale: -0.255,
  exponent: 0.827,
  armor: 0.05,
  accuracy: 0.052,
  area: 0.123,
  rider: 0.847,
  situational: 0.431,
  legendary: 0.529,
  control: 0.22,
  edge: 0.08,
  saves: 0.015,
  weaponResistance: 0.271,
  weaponImmunity: 0.437,
  otherResistance: 0.025,
  legendaryResistance: 0.035,
  slots: 0.08
}

export type Weights = typeof fittedWeights
