import type { Request } from '../messages.js'
import type { GuestJson } from './guest-json.js'
import type { GuestPromises } from './guest-promises.js'

/** What the sandbox can ask of its thread. */
export interface Outside {
  /** A request is ready to be taken. */
  queued(): void
  print(line: string): void
  returned(): void
  threw(message: string, stack: string): void
}

/** What the thread can ask of the sandbox. */
export interface Inside {
  run(script: (watch: GuestPromises['watch']) => Promise<unknown>): void
  /** Makes `call` and `search` global. */
  offerTools(): void
  define(name: string, json: string): void
  take(id: number): Request
  resolve(id: number, json: string): void
  reject(id: number, message: string): void
  /** The messages of the failed calls whose errors the script has not looked at. */
  unreadErrors(): string[]
  /** The errors of rejected promises that the script has neither awaited nor caught. */
  unhandledErrors(): { message: string; stack: string }[]
}

/** Runs inside QuickJS, from its source text, so it can use nothing outside itself. Defines the script's globals. */
export function guestApi(outside: Outside, json: GuestJson, promises: GuestPromises): Inside {
  interface Waiting {
    request: Request
    /** Made when the script asks, so that it holds the script's line. */
    error: Error
    resolve(value: unknown): void
    reject(error: Error): void
  }
  const waiting = new Map<number, Waiting>()
  const unread = new Map<number, string>()
  let count = 0

  const ask = (request: Request): Promise<unknown> =>
    promises.watch(
      new Promise((resolve, reject) => {
        waiting.set(count++, { request, error: new Error(), resolve, reject })
        outside.queued()
      }),
    )

  function finish(id: number): Waiting {
    const entry = waiting.get(id) as Waiting
    waiting.delete(id)
    return entry
  }

  function call(tool: unknown, args?: unknown): Promise<unknown> {
    const encoded = json.encode(args ?? {})
    if (typeof tool !== 'string' || !encoded?.startsWith('{')) {
      throw new TypeError('Use call("server/tool", {name: value}).')
    }
    return ask({ type: 'call', tool, args: encoded })
  }

  function search(query: unknown): Promise<unknown> {
    if (typeof query !== 'string') throw new TypeError('Use search("words").')
    return ask({ type: 'search', query })
  }

  const log = (...values: unknown[]): void => outside.print(values.map(json.show).join(' '))
  Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log } })

  return {
    run: (script) =>
      void script(promises.watch)
        .then((value) => {
          if (value !== undefined) log(value)
          outside.returned()
        })
        .catch((error) => outside.threw(json.show(error), String(error?.stack)))
        .catch((cause) => outside.threw(`It threw a value that cannot be shown. ${cause}`, '')),
    offerTools: () => void Object.assign(globalThis, { call, search }),
    define: (name, text) => void Object.assign(globalThis, { [name]: json.revive(text) }),
    take: (id) => (waiting.get(id) as Waiting).request,
    resolve: (id, text) => finish(id).resolve(json.revive(text)),
    reject(id, reason) {
      const { request, error, reject } = finish(id)
      let message = `${request.type === 'call' ? request.tool : 'search'}: ${reason}`
      unread.set(id, message)
      const get = (): string => {
        unread.delete(id)
        return message
      }
      reject(Object.defineProperty(error, 'message', { get, set: (text: string) => (message = text) }))
    },
    unreadErrors: () => [...unread.values()],
    unhandledErrors: () =>
      promises
        .unhandledErrors()
        .map((error) => ({ message: json.show(error), stack: String((error as Error)?.stack) })),
  }
}
