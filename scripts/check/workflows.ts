// Lints the starter's workflow and those of the docs with actionlint, which micromamba fetches from conda-forge.
import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import path from 'node:path'
import {examplesIn} from '../examples.js'
import {folderWith, run} from './scratch.js'

const workflows = [
  {place: 'starter', code: readFileSync('starter/workflow.yml', 'utf8')},
  ...examplesIn('yaml').filter(({code}) => /^jobs:/m.test(code))
]
assert(workflows.length > 1, 'The docs have no workflows.')

// As a local action, ours has its inputs and outputs checked too.
const repository = folderWith('repository', {
  'action.yml': readFileSync('action.yml', 'utf8'),
  ...Object.fromEntries(
    workflows.map(({place, code}) => [
      `.github/workflows/${place.replace(/\W/g, '-')}.yml`,
      code.replace(/OWNER\/musterbook@\S+/g, './')
    ])
  )
})
run(repository, 'git', 'init', '--quiet')
run(repository, process.env.ACTIONLINT || installActionlint())
console.log(`${workflows.length} workflows are sound.`)

function installActionlint(): string {
  const prefix = path.join(folderWith('tools'), 'conda')
  run(
    repository,
    'micromamba',
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--channel',
    'conda-forge',
    'actionlint'
  )
  return path.join(prefix, 'bin', 'actionlint')
}
