import {bringIn, bringInText, openLinkedFolder} from '../actions/bring-in.js'
import {byId} from '../interface/dom.js'
import type {Workbench} from '../workbench.js'

declare global {
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle | FileSystemFileHandle | null>
  }
}

// The "```metadata" that opens Homebrewery's source, or its `\page` or GM Binder's `\pagebreak`
const brewSign = /^(?:```metadata\b|\\page)/m

/** Takes files that are dropped anywhere, and pictures and whole books that are pasted into the text. */
export function mountDropZone(bench: Workbench): void {
  const {desk, source} = bench
  // It covers the page, since the frame with the book would swallow a drop.
  const zone = byId('drop-zone')
  addEventListener('dragenter', ({dataTransfer}) => {
    if (dataTransfer?.types.includes('Files')) zone.hidden = false
  })
  zone.ondragover = (event) => event.preventDefault()
  zone.ondragleave = zone.onclick = () => {
    zone.hidden = true
  }
  zone.ondrop = (event) => {
    event.preventDefault()
    zone.hidden = true
    return takeDrop(bench, event)
  }

  function takePaste(event: ClipboardEvent): void {
    const files = [...(event.clipboardData?.files ?? [])]
    const text = event.clipboardData?.getData('text/plain') ?? ''
    // A word processor puts a picture of the copied text beside the text itself.
    const isFiles =
      files.length > 0 && (!text || files.some(({name}) => text.includes(name)) || /^https?:\S+$/.test(text))
    const {doc, selection} = source.view.state
    const kept = doc.sliceString(0, selection.main.from) + doc.sliceString(selection.main.to)
    // A whole brew would change how the rest of the chapter is read.
    const isBrew = brewSign.test(text) && kept.trim() !== '' && !brewSign.test(kept)
    if (!isFiles && !isBrew) return
    event.preventDefault()
    event.stopPropagation()
    void (isFiles ? bringIn(desk, source, files) : bringInText(desk, 'pasted brew.md', text))
  }
  source.view.contentDOM.addEventListener('paste', takePaste, {capture: true})
}

async function takeDrop({desk, source}: Workbench, {dataTransfer, clientX, clientY}: DragEvent): Promise<void> {
  const [item] = dataTransfer?.items ?? []
  if (item?.webkitGetAsEntry()?.isDirectory) {
    const handle = await item.getAsFileSystemHandle?.()
    if (handle?.kind !== 'directory')
      throw new Error('To open a folder in this browser, choose Books, then Open a folder.')
    return openLinkedFolder(desk, handle)
  }
  const {view} = source
  const isOnText = view.dom.contains(document.elementFromPoint(clientX, clientY))
  if (isOnText) view.dispatch({selection: {anchor: view.posAtCoords({x: clientX, y: clientY}, false)}})
  await bringIn(desk, source, [...(dataTransfer?.files ?? [])])
}
