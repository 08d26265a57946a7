#!/usr/bin/env node
// Runs the bundled command from the bytecode that the build kept. Compiling it again would take a fifth of a short build.
import {existsSync, readFileSync} from 'node:fs'
import path from 'node:path'
import {Script} from 'node:vm'

const bundle = path.join(__dirname, 'main.js')
/** Bytecode suits only the Node that made it. */
export const bytecodeFile = path.join(__dirname, `${process.version}-${process.platform}-${process.arch}.bytecode`)

const cachedData = existsSync(bytecodeFile) ? readFileSync(bytecodeFile) : undefined
const source = `(function (require, __dirname) {${readFileSync(bundle, 'latin1')}\n})`
export const script = new Script(source, {filename: bundle, cachedData})
script.runInThisContext()(require, __dirname)
