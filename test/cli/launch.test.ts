import {execFileSync} from 'node:child_process'
import {expect, test} from 'vitest'
import {command} from '../support/command.js'

test.each([
  ['starts from the bytecode that the build kept', [], 'false'],
  ['runs all the same where V8 refuses that bytecode', ['--no-opt'], 'true']
])('the command %s', (_, flags, isRefused) => {
  const program = `const {script} = require(process.argv[1]); process.on('exit', () => console.log(script.cachedDataRejected))`
  const printed = execFileSync(process.execPath, [...flags, '-e', program, command, 'unit', 'guard'], {
    encoding: 'utf8'
  })
  expect(printed).toMatch(new RegExp(`Armor Class.*\\n${isRefused}\\n$`, 's'))
})
