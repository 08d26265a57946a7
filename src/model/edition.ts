/** A printing of the fifth-edition rules. It decides which catalogue is tried first, and how a stat block is worded. */
export type Edition = 2014 | 2024

export const editionNames = ['2014', '2024'] as const

/** A setting or an option, which is 2014 unless given. */
export function toEdition(name: string | undefined): Edition {
  return name === '2024' ? 2024 : 2014
}
