import {defineConfig} from 'vitest/config'

// Many tests start a real browser, which is slow on a busy CI machine.
export default defineConfig({test: {include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000}})
