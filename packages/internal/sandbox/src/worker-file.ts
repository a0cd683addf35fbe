/** The built form of `worker/script-worker.entry.ts`. */
export const workerFile: URL = new URL('./script-worker.js', import.meta.url)
