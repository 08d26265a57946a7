import {expect} from 'vitest'

/** Expects something of a value that is read again until it holds, with time enough for a busy machine. */
export const eventually = (read) => expect.poll(read, {timeout: 60_000, interval: 25})
