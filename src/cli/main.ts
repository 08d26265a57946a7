import {say} from './diagnostics.js'
import {exitCodes, sayFailure} from './failure.js'
import {runCommand} from './program.js'

// Leaving through `process.exit` runs the hooks that end the browser and remove its files.
for (const [signal, code] of [
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129]
] as const) {
  process.once(signal, () => {
    say('\nInterrupted. No file was left half written.')
    process.exit(code)
  })
}
// A reader such as `head` may stop early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') sayFailure(error)
  process.exit(error.code === 'EPIPE' ? exitCodes.done : exitCodes.cannotRun)
})

if (process.env.MUSTERBOOK_DEBUG) {
  process.once('exit', () => {
    const marks = performance.getEntriesByType('mark').map(({name, startTime}) => [name, Math.round(startTime) / 1000])
    say(`Stages: ${JSON.stringify(Object.fromEntries(marks))}`)
  })
}

runCommand(process.argv.slice(2))
