import {appendFileSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync} from 'node:fs'
import path from 'node:path'

export interface Output {
  file: string
  /** Text may come in pieces. */
  content: string | Uint8Array | Iterable<string>
}

/**
 * Writes every file whole or none of them: each is written beside its place, and only then are they renamed.
 * It is synchronous so that Ctrl-C cannot come between the steps.
 */
export function writeWhole(outputs: Output[]): void {
  const staged: [temporary: string, file: string][] = []
  try {
    for (const {file, content} of outputs) {
      mkdirSync(path.dirname(file), {recursive: true})
      const temporary = path.join(path.dirname(file), `.musterbook-${process.pid}-${staged.length}.tmp`)
      staged.push([temporary, file])
      blaming(file, () => stage(temporary, {file, content}))
    }
    for (const [temporary, file] of staged) blaming(file, () => renameSync(temporary, file))
  } catch (error) {
    for (const [temporary] of staged) if (statSync(temporary, {throwIfNoEntry: false})) rmSync(temporary)
    throw error
  }
}

function stage(temporary: string, {file, content}: Output): void {
  if (statSync(file, {throwIfNoEntry: false})?.isDirectory()) {
    throw Object.assign(new Error(`${file} is a folder`), {code: 'EISDIR'})
  }
  const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content
  writeFileSync(temporary, '')
  for (const piece of pieces) appendFileSync(temporary, piece)
}

// The system's error would name the temporary file, or none.
function blaming(file: string, step: () => void): void {
  try {
    step()
  } catch (error) {
    throw Object.assign(error as Error, {path: file})
  }
}
