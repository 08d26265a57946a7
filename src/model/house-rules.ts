export interface FormationRule {
  /** `shield-wall` */
  id: string
  name: string
  /** The ground that one member takes, as a multiple of its own space. */
  k: number
  acBonus: number
  area: 'normal' | 'resistant' | 'vulnerable'
  /** On the unit's own attack rolls. */
  disadvantage: boolean
}

/** The constants that a book can change. */
export interface HouseRules {
  /** d6s for each foot of a sphere's radius, a cone's length, a cube's side and a line's width. */
  dicePerFoot: {sphere: number; cone: number; cube: number; line: number}
  /** In feet. */
  maximizedFrom: {sphere: number; cone: number; cube: number}
  lineTarget: number
  /** A platoon starts in the first, and takes its size from it. */
  formations: FormationRule[]
  moraleDc: number
  /** A fraction of the unit's maximum hit points. */
  moraleLoss: number
  /** How many ratings a mob of ten stands above its member. */
  mobChallengeStep: number
  /** In creatures or squares. */
  massResistance: number
}

export const defaultHouseRules: HouseRules = {
  dicePerFoot: {sphere: 2, cone: 1, cube: 2, line: 4},
  maximizedFrom: {sphere: 15, cone: 35, cube: 35},
  lineTarget: 20,
  formations: [
    {id: 'standard', name: 'Standard', k: 1, acBonus: 0, area: 'normal', disadvantage: false},
    {id: 'shield-wall', name: 'Shield Wall', k: 1 / 3, acBonus: 5, area: 'vulnerable', disadvantage: false},
    {id: 'scattered', name: 'Scattered', k: 2, acBonus: 0, area: 'resistant', disadvantage: true}
  ],
  moraleDc: 10,
  moraleLoss: 0.1,
  mobChallengeStep: 2,
  massResistance: 10
}
