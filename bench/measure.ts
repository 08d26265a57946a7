import {spawn} from 'node:child_process'
import {readdirSync, readFileSync} from 'node:fs'
import path from 'node:path'

/** The arguments of one Node process. */
export type Job = string[]

export interface Timing {
  seconds: number
  /** When each of our stages ended, in seconds from the start of the process. */
  marks: Record<string, number>
}

export const command = path.resolve('dist/lib/command/musterbook.js')

/** Runs the jobs in turn, round after round, so that a noisy machine treats them alike. Gives each one's median run. */
export async function compare(jobs: Record<string, Job>, rounds: number): Promise<Record<string, Timing>> {
  const runs = Object.entries(jobs).map(([name, job]) => ({name, job, timings: [] as Timing[]}))
  for (let round = 0; round < rounds; round++) for (const {job, timings} of runs) timings.push(await time(job))
  return Object.fromEntries(runs.map(({name, timings}) => [name, median(timings, ({seconds}) => seconds)]))
}

export function median<Item>(items: Item[], measure: (item: Item) => number): Item {
  return items.toSorted((left, right) => measure(left) - measure(right))[Math.floor(items.length / 2)] as Item
}

/** The most memory that a job and its children held at once, in MB. It has a run of its own, as watching costs time. */
export async function peakMemory(job: Job): Promise<number> {
  let peak = 0
  let timer: NodeJS.Timeout | undefined
  await time(job, (root) => {
    timer = setInterval(() => {
      peak = Math.max(peak, memoryOf(root))
    }, 100)
  })
  clearInterval(timer)
  return Math.round(peak / 1024)
}

function time(job: Job, onStart?: (id: number) => void): Promise<Timing> {
  const start = performance.now()
  const child = spawn(process.execPath, job, {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: {...process.env, MUSTERBOOK_DEBUG: '1'}
  })
  if (child.pid) onStart?.(child.pid)
  let errors = ''
  child.stderr.on('data', (chunk) => {
    errors += chunk
  })
  return new Promise((resolve, reject) => {
    child.on('close', (code) => {
      const marks = JSON.parse(/^Stages: (.*)$/m.exec(errors)?.[1] ?? '{}')
      if (code === 0) resolve({seconds: (performance.now() - start) / 1000, marks})
      else reject(new Error(`${job.join(' ')} failed:\n${errors}`))
    })
  })
}

// Proportional set size counts a page that several processes share once. Only Linux has it.
function memoryOf(id: number | string): number {
  try {
    const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))?.[1] ?? 0)
    const children = readdirSync(`/proc/${id}/task`).flatMap(
      (task) => readFileSync(`/proc/${id}/task/${task}/children`, 'utf8').match(/\d+/g) ?? []
    )
    return children.reduce((sum, child) => sum + memoryOf(child), own)
  } catch {
    // It ended while it was being read.
    return 0
  }
}
