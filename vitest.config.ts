import {defineConfig} from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Loading the modules afresh for each file would take a quarter of the run. So no test may use `vi.mock`.
    isolate: false,
    // What is compiled already goes straight to Node.
    server: {deps: {external: [/\/dist\/lib\//]}},
    unstubEnvs: true,
    unstubGlobals: true,
    // Many tests start a real browser, which is slow on a busy CI machine. They often wait for it, so no core is kept free.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000
  }
})
