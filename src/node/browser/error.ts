/** No browser could be started, or it stopped working. The message says what to do. */
export class BrowserError extends Error {}
