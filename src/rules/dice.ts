/** `2d6 + 3`. A flat amount has a count of 0. */
export interface Dice {
  count: number
  sides: number
  bonus: number
}
