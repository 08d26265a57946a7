import {existsSync, readFileSync, statSync} from 'node:fs'
import path from 'node:path'
import {download} from '../book/assets/download.js'
import {fetchImages, relink, type SavedImage} from '../book/assets/remote-images.js'
import {assembleBook} from '../book/load.js'
import {type Manuscript, readBook} from '../book/read.js'
import {isFolder} from '../book/source/find-files.js'
import {tryQuietly} from '../book/source/reporter.js'
import {decodeBytes} from '../book/source/text.js'
import {diskFiles} from '../node/disk-files.js'
import {nodeHost} from '../node/host.js'
import {checkArguments} from './arguments.js'
import {fails, plain, printDiagnostics, say} from './diagnostics.js'
import {exitCodes, UsageError} from './failure.js'
import {writeOutputs} from './output.js'

interface ImportOptions {
  out: string
  force?: boolean
  fetchImages?: boolean
}

export default async function importBook(bookPath: string, options: ImportOptions): Promise<number> {
  checkArguments([bookPath], {})
  const manuscript = await readBook(nodeHost(), bookPath)
  const {chapters, folder, reporter} = manuscript
  // Assembling it finds every file that the book names.
  await assembleBook(manuscript)
  const copied = filesBeside(manuscript)
  const isSound = !fails(reporter.diagnostics)
  const images =
    isSound && options.fetchImages ? await fetchImages(chapters, copied, download) : new Map<string, SavedImage>()
  printDiagnostics(reporter.diagnostics.filter(({rule}) => rule !== 'asset-remote' || !options.fetchImages))
  if (!isSound) {
    say(`Nothing was written for ${plain(bookPath)}.`)
    return exitCodes.bookHasErrors
  }

  const sources = chapters.map(({file, translation}) => {
    const name = isFolder(diskFiles, bookPath) ? path.relative(folder.home, file) : `${manuscript.name}.md`
    return {
      file: path.join(options.out, name),
      content: relink(translation?.() ?? decodeBytes(readFileSync(file)), name, images)
    }
  })
  const inPlace = diskFiles.realPath(options.out) === folder.home
  const beside = [
    ...(inPlace ? [] : copied).map((name) => ({name, bytes: readFileSync(path.join(folder.home, name))})),
    ...images.values()
  ].map(({name, bytes}) => ({file: path.join(options.out, name), content: bytes}))
  const outputs = [...sources, ...beside.filter((output) => !isAlreadyThere(output))]

  const clash = options.force ? undefined : outputs.find(({file}) => existsSync(file))
  if (clash)
    throw new UsageError(
      `\`${clash.file}\` is already there. Choose another \`--out\`, or replace it with \`--force\`.`
    )
  writeOutputs(outputs, folder.files)
  for (const {file} of outputs) say(`Wrote ${plain(file)}`)
  return exitCodes.done
}

/** The images, settings, stylesheets and bestiaries that the book reads, by their names from its folder. */
function filesBeside({folder, chapters}: Manuscript): string[] {
  const written = new Set(chapters.map(({file}) => file))
  return [...folder.files]
    .map((file) => path.relative(folder.home, file))
    .filter((name) => {
      // What is missing or refused has been reported already.
      const file = tryQuietly(() => folder.resolve(name))
      return file !== undefined && !written.has(file) && statSync(file).isFile()
    })
}

// Two books may share their art.
function isAlreadyThere({file, content}: {file: string; content: Uint8Array}): boolean {
  return statSync(file, {throwIfNoEntry: false})?.isFile() === true && readFileSync(file).equals(content)
}
