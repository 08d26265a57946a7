/** A printing of the fifth-edition rules. It decides which catalogue is tried first, and how a stat block is worded. */
export type Edition = 2014 | 2024
