/** Fitted to the SRD 5.1 by `npm run fit`, which prints this object. */
export const fittedWeights = {
  scale: -0.169,
  exponent: 0.815,
  armor: 0.054,
  accuracy: 0.053,
  area: 0.122,
  rider: 0.837,
  situational: 0.422,
  legendary: 0.532,
  control: 0.22,
  edge: 0.081,
  saves: 0.015,
  weaponResistance: 0.282,
  weaponImmunity: 0.448,
  otherResistance: 0.025,
  legendaryResistance: 0.035,
  slots: 0.08
}

export type Weights = typeof fittedWeights
