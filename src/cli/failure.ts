import {ProblemError} from '../diagnostics/problem.js'
import {BrowserError} from '../node/browser/error.js'
import {say} from './diagnostics.js'

export const exitCodes = {done: 0, bookHasErrors: 1, cannotRun: 2} as const

/** The command was called wrongly. The message says how to call it. */
export class UsageError extends Error {}

const systemReasons = new Map([
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk quota is used up'],
  ['EFBIG', 'the file would be larger than this system allows'],
  ['EROFS', 'the folder is read-only'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied, or another program has the file open'],
  ['EBUSY', 'another program has the file open'],
  ['EISDIR', 'it is a folder'],
  ['ENOTDIR', 'a part of that path is a file, not a folder'],
  ['EEXIST', 'a file stands where a folder is needed'],
  ['ENOENT', 'it does not exist']
])

export function sayFailure(error: unknown): void {
  say(`musterbook: ${explain(error)}`)
}

/** Any failure as one message, with no stack trace. */
export function explain(error: unknown): string {
  if (error instanceof UsageError || error instanceof BrowserError || error instanceof ProblemError)
    return error.message
  const {code = '', path, message, stack} = error as NodeJS.ErrnoException
  const reason = systemReasons.get(code)
  if (reason)
    return `Cannot use ${path ? `\`${path}\`` : 'the output'}: ${reason} (${code}). Earlier output is untouched.`
  if (process.env.MUSTERBOOK_DEBUG) return String(stack)
  return `Something went wrong inside Musterbook: ${message}. Set MUSTERBOOK_DEBUG=1 to see where.`
}
