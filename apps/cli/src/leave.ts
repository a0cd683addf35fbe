const SETTLE_MS = 20

/**
 * Ends the process by itself if it can. `process.exit` right after heavy work can hang for good: it waits for a
 * compiler thread that waits for the main thread to collect garbage (nodejs/node#54918).
 */
export function leave(code: number): void {
  process.exitCode = code
  setTimeout(() => process.exit(), SETTLE_MS).unref()
}
