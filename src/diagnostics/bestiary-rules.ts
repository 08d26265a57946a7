export const bestiaryRules = {
  'unknown-creature': ['error', 'No creature of that name is in the book, its bestiaries or the SRD.'],
  'unknown-effect': ['error', 'No effect of that name is in the book or the SRD.'],
  'unknown-key': ['error', 'A directive or the settings have a key that Musterbook does not know.'],
  'invalid-value': ['error', 'A value cannot be read, or is out of range.'],
  'invalid-yaml': ['error', 'YAML has a syntax error, or would silently lose text.']
} as const
