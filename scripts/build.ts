import {execFileSync} from 'node:child_process'

execFileSync('npx', ['tsx', 'scripts/catalogue/generate.ts'], {stdio: 'inherit'})
execFileSync('npx', ['tsc'], {stdio: 'inherit'})
