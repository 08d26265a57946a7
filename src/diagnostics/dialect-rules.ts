export const dialectRules = {
  'no-equivalent': ['warning', 'Markup of Homebrewery, GM Binder or Obsidian has no equivalent. Its text is kept.'],
  'unknown-variable': ['warning', 'A Homebrewery variable is not defined, or its sum cannot be worked out.'],
  'variable-cycle': ['error', 'Homebrewery variables refer to each other.']
} as const
