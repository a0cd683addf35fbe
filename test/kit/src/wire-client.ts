import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

export interface WireResponse {
  /** As it arrived. */
  line: string
  result?: Record<string, unknown>
  error?: { code: number; message: string; data?: unknown }
}

const GONE: WireResponse = { line: '', error: { code: 0, message: 'The server exited.' } }

/** A 2025 stdio client without an SDK: it shows exactly what is on the wire, and adds next to no time. */
export class WireClient {
  readonly child: ChildProcessWithoutNullStreams
  readonly exited: Promise<number | null>
  readonly notifications: { method: string; params?: Record<string, unknown> }[] = []
  /** Lines of stdout that are not JSON. */
  readonly junk: string[] = []
  stderr = ''
  #nextId = 0
  #gone = false
  readonly #pending = new Map<unknown, (response: WireResponse) => void>()

  constructor(command: string, args: string[], options: { env: Record<string, string>; cwd: string }) {
    this.child = spawn(command, args, options)
    this.exited = once(this.child, 'exit').then(([code]) => code)
    this.child.stdin.on('error', () => {})
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr += text
    })
    createInterface({ input: this.child.stdout })
      .on('line', (line) => this.#receive(line))
      .on('close', () => {
        this.#gone = true
        for (const answer of this.#pending.values()) answer(GONE)
      })
  }

  async initialize(capabilities: object = {}, name = 'wire-client'): Promise<WireResponse> {
    const clientInfo = { name, version: '1.0.0' }
    const response = await this.request('initialize', { protocolVersion: '2025-11-25', capabilities, clientInfo })
    this.notify('notifications/initialized')
    return response
  }

  /** Params may be given as JSON text. */
  request(method: string, params: object | string = {}, id: number | string = this.#nextId++): Promise<WireResponse> {
    if (this.#gone) return Promise.resolve(GONE)
    const json = typeof params === 'string' ? params : JSON.stringify(params)
    this.child.stdin.write(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"method":"${method}","params":${json}}\n`)
    return new Promise((resolve) => this.#pending.set(id, resolve))
  }

  call(name: string, args: unknown = {}): Promise<WireResponse> {
    return this.request('tools/call', { name, arguments: args })
  }

  notify(method: string, params?: object): void {
    this.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', method, params })}\n`)
  }

  async close(): Promise<void> {
    this.child.stdin.end()
    const impatient = setTimeout(() => this.child.kill('SIGKILL'), 15_000)
    await this.exited
    clearTimeout(impatient)
  }

  #receive(line: string): void {
    try {
      const { id, method, params, result, error } = JSON.parse(line)
      if (method) this.notifications.push({ method, params })
      else this.#pending.get(id)?.({ line, result, error })
      if (!method) this.#pending.delete(id)
    } catch {
      this.junk.push(line)
    }
  }
}

/** The text blocks of a tool's result, joined. Takes the result or the response that holds it. */
export function textOf(answer: object): string {
  const { content = [] } = ('result' in answer ? (answer.result ?? {}) : answer) as { content?: { text?: string }[] }
  return content.flatMap(({ text }) => text ?? []).join('\n')
}
