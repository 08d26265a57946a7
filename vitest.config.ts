import {defineConfig} from 'vitest/config'

// Many tests start a real browser, which is slow on a busy CI machine. They often wait for it, so no core is kept free.
export default defineConfig({
  test: {include: ['test/**/*.test.ts'], maxWorkers: '100%', testTimeout: 120_000, hookTimeout: 120_000}
})
