// npm run bench -- [--only peers,typing,…] [--chapters 1,14,56] [--rounds 5] [--seed N] [--generator SCRIPT]
import {execFileSync} from 'node:child_process'
import {cpus} from 'node:os'
import {commands} from './parts/commands.js'
import {peers} from './parts/peers.js'
import {photographs, scale} from './parts/scale.js'
import {startUp} from './parts/start-up.js'
import {typing} from './parts/typing.js'
import {browser, options} from './setting.js'

const parts = new Map(Object.entries({peers, commands, typing, 'start-up': startUp, scale, photographs}))
const version = String(execFileSync(browser, ['--version'])).trim()
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${version}`)

for (const name of options.only?.split(',') ?? parts.keys()) {
  const part = parts.get(name)
  if (!part) throw new Error(`There is no part \`${name}\`. The parts are ${[...parts.keys()].join(', ')}.`)
  await part()
}
