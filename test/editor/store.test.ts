import {unzipSync} from 'fflate'
import {expect, test} from 'vitest'
import {eventually} from '../support/eventually.js'
import {serveEditor, useChromium} from './support.js'

const visit = useChromium()
const threeChapters = {'1-a.md': '# Ash\n', '2-b.md': '# Birch\n', '3-c.md': '# Cedar\n'}
const oneChapter = {'1.md': '# Ash\n'}

async function choose(editor, title, action) {
  await editor.click(`More for ${title}`)
  await editor.click(action)
}

test('chapters are added, renamed, moved and deleted, and a delete can be undone', async () => {
  const editor = await visit({files: threeChapters})
  await editor.click('New chapter')
  await editor.page.keyboard.type('Dogwood\n')
  await eventually(editor.chapters).toEqual(['Ash', 'Birch', 'Cedar', 'Dogwood'])

  await choose(editor, 'Ash', 'Rename…')
  await editor.page.keyboard.type('9-ash\n')
  await editor.page.waitForSelector('#sidebar [name="9-ash.md"]')
  await editor.page.focus('#sidebar [name="3-c.md"]')
  await editor.press('Alt+ArrowUp')
  await eventually(editor.pages).toMatch(/Ash.*Cedar.*Birch.*Dogwood/)

  await choose(editor, 'Cedar', 'Delete')
  await eventually(editor.chapters).toEqual(['Ash', 'Birch', 'Dogwood'])
  await editor.page.click('.toast button')
  await eventually(editor.chapters).toEqual(['Ash', 'Cedar', 'Birch', 'Dogwood'])
  expect(await editor.read('#problems > div > button')).toBe('No problems')

  await choose(editor, 'Birch', 'Rename…')
  await editor.page.keyboard.type('drafts/_birch\n')
  await eventually(editor.chapters).toEqual(['Ash', 'Cedar', 'Dogwood'])
})

test('the history has a text from before a cut, and a deleted chapter, after the tab has crashed', async () => {
  const first = await visit({files: threeChapters})
  await choose(first, 'Birch', 'Delete')
  await eventually(first.chapters).toEqual(['Ash', 'Cedar'])
  await first.append('a')
  await first.saved()
  await first.page.keyboard.sendCharacter(' long paragraph'.repeat(20))
  await first.saved()
  await first.press('Control+a')
  await first.page.keyboard.type('# Oops')
  await first.saved()
  const crashed = new Promise((resolve) => first.page.once('error', resolve))
  const session = await first.page.createCDPSession()
  session.send('Page.crash').catch(() => 'A page that has crashed does not answer.')
  await crashed

  const editor = await first.secondTab()
  expect(await editor.text()).toBe('# Oops')
  await editor.click('History')
  await eventually(() => editor.read('dialog pre')).toContain('long paragraph')
  await editor.click('Go back to this version')
  await eventually(editor.text).toBe(`# Ash\na${' long paragraph'.repeat(20)}`)

  await editor.click('History')
  await eventually(() => editor.read('dialog pre')).toBe('# Oops')
  await editor.page.select('dialog [name=file]', '2-b.md')
  await editor.click('Go back to this version')
  await eventually(editor.chapters).toEqual(['Ash', 'Birch', 'Cedar'])

  await editor.click('Books')
  await editor.click('Delete: Ash')
  await eventually(() => editor.read('h1')).toBe('Untitled')
  await editor.click('Restore')
  await eventually(editor.chapters).toEqual(['Ash', 'Birch', 'Cedar'])
})

test('two tabs that change one chapter at once keep both texts', async () => {
  const first = await visit({files: oneChapter})
  // A tab that the browser has put to sleep hears nothing.
  const second = await first.secondTab(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {set() {}})
  })
  await first.append('From the first.')
  await first.saved()
  await second.append('From the second.')
  for (const editor of [first, second]) {
    await eventually(editor.text).toBe('# Ash\nFrom the second.')
    await eventually(() => editor.read('#toasts')).toContain('_1 (other tab).md')
  }
  await second.click('Open it')
  expect(await second.text()).toBe('# Ash\nFrom the first.')
  expect(await second.chapters()).toEqual(['Ash'])
})

test('a full store says what is not saved, and still saves the words where they fit', async () => {
  const editor = await visit({files: oneChapter})
  await editor.page.evaluate(() => {
    const {put} = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (value) {
      if (this.name === 'files' && value.path.endsWith(window.tooLarge))
        throw new DOMException('', 'QuotaExceededError')
      return put.call(this, value)
    }
  })
  await editor.page.evaluate(`tooLarge = '.md'`)
  await editor.append('Last words')
  await eventually(() => editor.read('#banners')).toMatch(/storage is full.*1\.md.*would lose/)
  expect(await editor.read('.status')).toBe('Not saved')

  await editor.page.evaluate(`tooLarge = '.ttf'`)
  await editor.give('drop', {'large.ttf': 'x'})
  await editor.append('.')
  await eventually(() => editor.read('#banners')).toContain('Not saved in it: large.ttf of')
  const other = await editor.secondTab()
  await eventually(other.pages).toContain('Last words.')

  await editor.page.evaluate('delete window.tooLarge')
  await editor.append('!')
  await eventually(() => editor.read('#banners')).toBe('')
})

test('with no store at all it says so, and still writes a zip', async () => {
  const prepare = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError')
    }
  }
  const editor = await visit({prepare})
  await editor.append('Last words.')
  await eventually(() => editor.read('#banners')).toContain('refuses to store')
  await editor.click('Save a zip')
  const files = unzipSync(await editor.downloaded('trouble-at-the-toll-bridge.zip'))
  expect(String(Buffer.from(files['trouble-at-the-toll-bridge/2-the-bridge.md']))).toMatch(/Last words\.$/)
})

test('a store that is cleared gets the whole book again, and a newer form is left alone', async () => {
  const editor = await visit({files: threeChapters})
  await editor.saved()
  await editor.page.evaluate(
    () => new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase('musterbook'), {onsuccess}))
  )
  await editor.append('x')
  await editor.saved()
  await editor.page.reload()
  await eventually(editor.pages).toMatch(/Ash.*Birch.*Cedar/)

  await editor.page.evaluate(
    () => new Promise((onsuccess) => Object.assign(indexedDB.open('musterbook', 99), {onsuccess}))
  )
  await editor.append('y')
  await eventually(() => editor.read('#banners')).toContain('newer editor')
})

test('a folder follows the book and the book follows its folder, and a clash keeps both', async () => {
  // No test can work the system's own dialog. The folder that stands in for its answer has real handles.
  const prepare = () => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('karn', {create: true})
  }
  const editor = await visit({address: (await serveEditor()).address, files: {'own.md': 'Own.'}, prepare})
  const writeToDisk = (name, text) =>
    editor.page.evaluate(
      async (file, content) => {
        const stream = await (await (await showDirectoryPicker()).getFileHandle(file, {create: true})).createWritable()
        await stream.write(content)
        await stream.close()
      },
      name,
      text
    )
  const disk = () =>
    editor.page
      .evaluate(async () => {
        const files = {}
        for await (const entry of (await showDirectoryPicker()).values())
          files[entry.name] = await (await entry.getFile()).text()
        return files
      })
      .catch(() => 'A file changed as it was read.')
  await writeToDisk('1.md', '# Ash\n')
  await writeToDisk('notes.docx', 'Not ours')
  await editor.click('Books')
  await editor.click('Open a folder…')
  await eventually(editor.text).toBe('# Ash\n')
  await editor.append('Typed.')
  await editor.press('Control+s')
  await eventually(disk).toEqual({'1.md': '# Ash\nTyped.', 'notes.docx': 'Not ours'})
  await eventually(() => editor.read('.status')).toBe('Saved to the folder “karn”')

  await writeToDisk('2.md', '# Birch\n')
  await editor.press('Control+s')
  await eventually(editor.chapters).toEqual(['Ash', 'Birch'])

  const other = await editor.secondTab()
  for (const tab of [other, editor]) {
    await tab.append('!')
    await Promise.all([other, editor].map((each) => each.press('Control+s')))
    await eventually(other.text).toBe(await tab.text())
    await eventually(editor.text).toBe(await tab.text())
  }
  await other.page.close()

  // Both change while the browser's permission has lapsed, as it does between visits.
  await editor.page.evaluate(() => {
    FileSystemHandle.prototype.queryPermission = async () => (window.isAllowed ? 'granted' : 'prompt')
  })
  await editor.press('Control+s')
  await eventually(() => editor.read('#banners')).toContain('needs your permission')
  await editor.append(' Here.')
  await writeToDisk('1.md', '# Ash\nThere.')
  await choose(editor, 'Birch', 'Delete')
  await editor.page.evaluate('isAllowed = true')
  await editor.press('Control+s')
  await eventually(disk).toEqual({
    '1.md': '# Ash\nTyped.!! Here.',
    '_1 (from disk).md': '# Ash\nThere.',
    'notes.docx': 'Not ours'
  })
})

test('a book of the first stored form has its history, and a name is replaced in all of it, which can be undone', async () => {
  const editor = await visit({files: {'1.md': '# Karn\r\n\r\nTo Karn.\r\n', '2.md': '# Far\n\nFrom karn.\n'}})
  await editor.click('History')
  await eventually(() => editor.read('dialog pre')).toBe('# Older words')
  await editor.click('Close')

  await editor.press('Control+Shift+F')
  await editor.page.keyboard.type('Karn')
  await editor.press('Tab')
  await editor.page.keyboard.type('Orm')
  await editor.click('Replace 3 places')
  await eventually(editor.pages).toMatch(/To Orm.*From Orm/s)
  await editor.page.click('.toast button')
  await eventually(editor.pages).toMatch(/To Karn.*From karn/s)
})
