import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Span } from '@sluice-mcp/wire'

const THREAD = `
const { parentPort, workerData: pattern } = process.getBuiltinModule('worker_threads')
let text = ''
parentPort.on('message', (request) => {
  text = request.text ?? text
  pattern.lastIndex = request.from
  const match = pattern.exec(text)
  parentPort.postMessage(match && { start: match.index, end: pattern.lastIndex })
})`

/** Runs a pattern in a thread of its own: one that backtracks for ever stalls nothing, and can be stopped. */
export class Searcher {
  readonly #thread: Worker
  readonly #deadline: AbortSignal
  #text: string | undefined

  constructor(pattern: RegExp, timeoutMs: number) {
    this.#thread = new Worker(THREAD, { eval: true, workerData: pattern, execArgv: [] })
    this.#deadline = AbortSignal.timeout(timeoutMs)
  }

  /** The text that `next` searches from now on. */
  load(text: string): void {
    this.#text = text
  }

  /** The first match from a position on. `stopped` once time, or the pattern's stack, has run out. */
  async next(from: number): Promise<Span | null | 'stopped'> {
    this.#thread.postMessage({ text: this.#text, from })
    this.#text = undefined
    const [match] = await once(this.#thread, 'message', { signal: this.#deadline }).catch(() => ['stopped'])
    return match
  }

  async close(): Promise<void> {
    await this.#thread.on('error', () => {}).terminate()
  }
}
