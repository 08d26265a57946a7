export const dialectRules = {
  'no-equivalent': ['warning', 'Markup of Homebrewery, GM Binder or Obsidian has no equivalent. Its text is kept.'],
  'unclosed-markup': [
    'warning',
    'A comment, an HTML tag or a block of code is never closed. What follows it still prints.'
  ],
  'hidden-text': ['warning', 'A chapter’s own CSS hides some of its text.'],
  'unknown-variable': ['warning', 'A Homebrewery variable is not defined, or its sum cannot be worked out.'],
  'variable-cycle': ['error', 'Homebrewery variables refer to each other.']
} as const
