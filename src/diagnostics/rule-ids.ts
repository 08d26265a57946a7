/** Every diagnostic, by its stable id. The reference page is generated from this. */
export const diagnosticRules = {
  // Units
  'member-incomplete': ['error', 'A member lacks a figure that the rules need, such as its CR.'],
  'member-is-swarm': ['error', 'A swarm or a unit is used as a member.'],
  'count-out-of-range': ['error', 'A mob has 2 to 100,000 members, and a platoon 5 to 100,000.'],
  'unknown-entry': ['error', '`remove` or `rename` names a trait or action that is not there.'],

  // Creatures, values and bestiaries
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
  'wrong-xp': ['warning', 'The XP is not that of the challenge rating.'],

  // Books
  'directive-syntax': ['error', 'A directive is misspelled, or has the wrong number of colons.'],
  'directive-unclosed': ['error', 'A `:::` block is never closed, or a `:::` closes nothing.'],
  'unknown-directive': ['warning', 'A directive is not one of ours. It prints as it was typed.'],
  'name-conflict': ['error', 'A label and a `name` differ, or two creatures or effects have one name.'],
  'name-missing': ['error', 'A creature or an effect has no name.'],
  'member-missing': ['error', 'A unit has no `base`, no `member` and no pasted stat block.'],
  'base-cycle': ['error', 'Creatures are based on each other.'],
  'unknown-unit': ['error', 'A table or a chart names a unit that the book does not have.'],
  'unknown-reference': ['error', 'A `:ref` names no heading or stat block, or several.'],
  'broken-link': ['warning', 'A link leads to no heading or chapter of the book. Its text prints.'],
  'unmatched-footnote': ['warning', 'A footnote is called but not written, or written but not called.'],
  'dice-table': ['warning', 'A dice table has a result in two rows or in none, or one that its dice cannot roll.'],
  'table-spans': ['warning', 'A table has spanning cells or several header rows, but is not inside `:::table`.'],
  'setting-conflict': ['warning', 'Two files of a book give one setting different values.'],
  'front-matter-prose': ['warning', 'Lines that look like prose were read as front matter, and do not print.'],
  'file-unreadable': ['error', 'A chapter, theme, stylesheet or bestiary is missing, or is not UTF-8 or UTF-16 text.'],
  'file-refused': ['error', 'A chapter, theme, stylesheet or bestiary is hidden, or outside the book’s folder.'],
  'chapter-unlisted': [
    'warning',
    'A file in the book’s folder is left out: it is not in `chapters`, ends in `.txt`, or is a link to a folder outside.'
  ],
  'book-empty': ['error', 'A book has nothing to print.'],
  'asset-unavailable': ['warning', 'An image or a font is missing, damaged or refused.'],
  'asset-remote': ['warning', 'An image, font or stylesheet is on the web, and was not fetched.'],
  'unsafe-removed': ['warning', 'A script, event handler, frame or `javascript:` link was removed.'],
  'missing-glyph': ['warning', 'No font of the book has a character.'],
  'plugin-warning': ['warning', 'A plugin that a program gave to `loadBook` has something to say.'],
  'plugin-error': ['error', 'A plugin that a program gave to `loadBook` found an error.'],
  'limit-exceeded': ['error', 'A book passes one of the stated limits.'],
  'pdf-unfinished': ['warning', 'The browser wrote a PDF in an unknown form, which is delivered as it is.'],
  'layout-failed': ['error', 'Some content could not be placed exactly once inside a page.'],

  // Other tools’ markup
  'no-equivalent': ['warning', 'Markup of Homebrewery, GM Binder or Obsidian has no equivalent. Its text is kept.'],
  'unclosed-markup': [
    'warning',
    'A comment, an HTML tag or a block of code is never closed. What follows it still prints.'
  ],
  'hidden-text': ['warning', 'A book’s own CSS hides some of its text.'],
  'unknown-variable': ['warning', 'A Homebrewery variable is not defined, or its sum cannot be worked out.'],
  'variable-cycle': ['error', 'Homebrewery variables refer to each other.']
} as const

export type RuleId = keyof typeof diagnosticRules
