import {writeFileSync} from 'node:fs'
import path from 'node:path'
import {expect, test} from 'vitest'
import {Preview} from '../../src/serve/preview.js'
import {Tab} from '../../src/serve/tab.js'
import {folderWith} from '../support/files.js'

test('a reading that a save overtakes sends nothing, unless a tab is empty, and the save is then drafted', async () => {
  const file = path.join(folderWith({'1.md': '# One\n\nFirst.'}), '1.md')
  const preview = new Preview(file, {explain: String, onDiagnostics() {}})
  const updates = []
  preview.tabs.add(new Tab('pages', undefined, (update) => updates.push(JSON.stringify(update.book.changes.sections))))
  await preview.refresh(AbortSignal.abort())

  writeFileSync(file, '# One\n\n# Second')
  await preview.refresh(AbortSignal.abort())
  writeFileSync(file, '# One\n\nThird.')
  expect(await preview.draft([file])).toBeDefined()
  expect(updates).toEqual([expect.stringContaining('First.'), expect.stringContaining('Third.')])
})
