import {spawn} from 'node:child_process'
import path from 'node:path'
import {vi} from 'vitest'
import {runCommand} from '../../src/cli/program.js'

export const command = path.resolve('dist/lib/command/musterbook.js')

/** Starts the built command. `finished` resolves to what it printed and its exit code. */
export function start(words, {cwd, env, nodeFlags = []} = {}) {
  const child = spawn(process.execPath, [...nodeFlags, command, ...words], {cwd, env: {...process.env, ...env}})
  const result = {stdout: '', stderr: '', code: undefined}
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (chunk) => {
      result[stream] += chunk
    })
  }
  const finished = new Promise((resolve) => child.on('close', (code) => resolve({...result, code})))
  return {child, result, finished}
}

export function musterbook(words, options) {
  return start(words, options).finished
}

/** The same in this process, which is many times quicker. Only one can run at a time. */
export async function call(words, {cwd = '.'} = {}) {
  const result = {stdout: '', stderr: ''}
  const spies = Object.keys(result).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((chunk) => {
      result[stream] += chunk
      return true
    })
  )
  const home = process.cwd()
  try {
    process.chdir(cwd)
    await runCommand(words)
    return {...result, code: process.exitCode}
  } finally {
    process.exitCode = undefined
    process.chdir(home)
    for (const spy of spies) spy.mockRestore()
  }
}
