export const bookRules = {
  'directive-unclosed': ['error', 'A `:::` block is never closed.']
} as const
