import {setFlagsFromString} from 'node:v8'

/**
 * For a process that builds a book and ends. Node 20 would optimise code that is about to finish, on the core that the
 * browser needs, and would go through the book's trees many times while its heap grows. Later versions have other flags.
 */
export function tuneEngine(): void {
  if (!process.versions.node.startsWith('20.')) return
  setFlagsFromString('--interrupt-budget=300000')
  setFlagsFromString('--semi-space-growth-factor=16')
  setFlagsFromString('--heap-growing-percent=500')
}
