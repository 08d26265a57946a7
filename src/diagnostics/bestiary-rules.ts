export const bestiaryRules = {
  'unknown-creature': ['error', 'No creature of that name is in the book, its bestiaries or the SRD.'],
  'unknown-effect': ['error', 'No effect of that name is in the book or the SRD.'],
  'unknown-key': ['error', 'A directive or the settings have a key that Musterbook does not know.'],
  'misspelled-key': ['warning', 'Front matter or a bestiary has a key that is nearly one of Musterbook’s.'],
  'invalid-value': ['error', 'A value cannot be read, or is out of range.'],
  'invalid-yaml': ['error', 'YAML has a syntax error, or would silently lose text.'],
  'invalid-bestiary': ['error', 'A bestiary file cannot be read.'],
  'bestiary-entry': ['warning', 'Part of a bestiary cannot be used, or the file holds no creature.'],
  'unread-key': ['warning', 'A bestiary’s creature has a key that Musterbook does not read.'],
  'unusable-creature': ['error', 'The book uses a bestiary’s creature that cannot be made as its file describes it.'],
  'stat-block-line': ['warning', 'A line of a stat block is not understood: it is kept as text, or mended.'],
  'wrong-average': ['warning', 'A printed average is not the average of its dice.'],
  'wrong-modifier': ['warning', 'A printed modifier does not belong to its ability score.'],
  'wrong-hit-points': ['warning', 'Hit points are not the average of the hit dice.'],
  'wrong-xp': ['warning', 'The XP is not that of the challenge rating.']
} as const
