export const bookRules = {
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
  'setting-conflict': ['warning', 'Two files of a book give one setting different values.'],
  'file-unreadable': ['error', 'A chapter, theme, stylesheet or bestiary is missing, or is not UTF-8 text.'],
  'file-refused': ['error', 'A chapter, theme, stylesheet or bestiary is hidden, or outside the book’s folder.'],
  'chapter-unlisted': [
    'warning',
    'A file in the book’s folder is left out: it is not in `chapters`, or ends in `.txt`.'
  ],
  'book-empty': ['error', 'A book has nothing to print.'],
  'asset-unavailable': ['warning', 'An image or a font is missing, unreadable or refused.'],
  'asset-remote': ['warning', 'An image, font or stylesheet is on the web, and was not fetched.'],
  'unsafe-removed': ['warning', 'A script, event handler, frame or `javascript:` link was removed.'],
  'missing-glyph': ['warning', 'No font of the book has a character.'],
  'plugin-warning': ['warning', 'A plugin that a program gave to `loadBook` has something to say.'],
  'plugin-error': ['error', 'A plugin that a program gave to `loadBook` found an error.'],
  'limit-exceeded': ['error', 'A book passes one of the stated limits.'],
  'layout-failed': ['error', 'Some content could not be placed exactly once inside a page.']
} as const
