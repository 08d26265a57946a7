import path from 'node:path'
import {toPublication} from '../book/export.js'
import {readBook} from '../book/read.js'
import {type ExportFormat, exporters} from '../formats/export.js'
import {moduleId, packPath, writeManifest} from '../formats/foundry/write.js'
import type {ExportFile, Publication} from '../formats/publication.js'
import {writeFoundryPack} from '../node/foundry-pack.js'
import {nodeHost} from '../node/host.js'
import {checkArguments} from './arguments.js'
import {fails, plain, printDiagnostics, say} from './diagnostics.js'
import {exitCodes, UsageError} from './failure.js'
import {writeOutputs} from './output.js'

interface ExportOptions {
  format: ExportFormat
  out?: string
  root?: string
}

export default async function exportBook(bookPath: string, options: ExportOptions): Promise<number> {
  checkArguments([bookPath], options)
  const manuscript = await readBook(nodeHost(), bookPath, {...options, everyCreature: true})
  const {name, reporter, folder} = manuscript
  const publication = toPublication(manuscript, options.format)
  printDiagnostics(reporter.diagnostics)
  if (fails(reporter.diagnostics)) return exitCodes.bookHasErrors

  const {write, ending} = exporters[options.format]
  const content = write(publication)
  if (publication.items.length === 0) say(`${plain(bookPath)} has no creatures or units.`)
  let {out} = options
  if (typeof content !== 'string') {
    out ??= path.join('dist', moduleId(name + ending))
    await writeModule(content, publication, out, folder.files)
  } else if (out) writeOutputs([{file: out, content}], folder.files)
  else process.stdout.write(content)
  if (out) say(`Wrote ${plain(out)}`)
  return exitCodes.done
}

async function writeModule(files: ExportFile[], publication: Publication, out: string, sources: Set<string>) {
  const save = (some: ExportFile[]) => {
    const outputs = some.map(({name, content}) => ({file: path.join(out, name), content}))
    writeOutputs(outputs, sources)
  }
  save(files)
  const actors = files.filter(({name}) => name.startsWith('actors/')).map(({content}) => content)
  const pack = path.join(out, packPath)
  const isPacked = await writeFoundryPack(actors, pack).catch((error) => {
    // The library goes on with a database that it could not lock, and fails at its first use.
    if (!/^LEVEL_\w+_NOT_OPEN$/.test(error.code)) throw error
    throw new UsageError(`Cannot write \`${pack}\`: another program has it open. Close Foundry, and export again.`)
  })
  if (!isPacked) {
    throw new UsageError(
      `Wrote each actor to \`${out}\`, but a module needs Foundry’s own library for its compendium. Run \`npm install @foundryvtt/foundryvtt-cli\`, and export again.`
    )
  }
  const folderName = path.basename(path.resolve(out))
  const id = moduleId(folderName)
  save([writeManifest(publication, id)])
  if (id !== folderName) say(`Foundry will load this module only from a folder named ${id}.`)
}
