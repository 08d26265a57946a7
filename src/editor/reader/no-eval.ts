import * as z from 'zod'

// The page's policy forbids `eval`, and Firefox reports even Zod's test for it. This must run before any schema is made.
z.config({jitless: true})
