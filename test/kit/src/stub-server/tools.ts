import { setTimeout as sleep } from 'node:timers/promises'

export interface StubCall {
  args: Record<string, unknown>
  /** The request as it arrived. */
  line: string
  notify(method: string, params: object): void
  progress(progress: number): void
  ask(method: string, params: unknown): Promise<unknown>
  addTool(name: string): void
}

interface StubTool {
  properties?: object
  required?: string[]
  readOnly?: boolean
  /** A string is the result's JSON text. */
  run(call: StubCall): object | string | Promise<object>
}

export const text = (value: unknown): object => ({
  content: [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }],
})

let counter = 0
const postponed: (() => void)[] = []

export const STUB_TOOLS: Record<string, StubTool> = {
  echo: {
    properties: { message: { type: 'string' } },
    required: ['message'],
    readOnly: true,
    run: ({ args }) => text(args.message),
  },
  /** Answers with `json` as it is written. */
  verbatim: { properties: { json: { type: 'string' } }, run: ({ args }) => String(args.json) },
  request_line: { run: ({ line }) => text(line) },
  count: {
    run() {
      for (const send of postponed.splice(0)) send()
      return text(++counter)
    },
  },
  whereabouts: {
    readOnly: true,
    run: () => text({ pid: process.pid, cwd: process.cwd(), env: process.env, argv: process.argv.slice(4) }),
  },
  large: {
    properties: { bytes: { type: 'integer' } },
    run: ({ args }) => text('0123456789 word\n'.repeat(Number(args.bytes) / 16)),
  },
  slow: {
    properties: { ms: { type: 'integer' } },
    async run({ args, progress }) {
      progress(1)
      await sleep(Number(args.ms))
      progress(2)
      return text('done')
    },
  },
  crash: {
    run() {
      console.error(`fatal: out of luck ${process.env.STUB_TOKEN ?? ''}`)
      process.exit(3)
    },
  },
  flood_stderr: {
    async run() {
      await new Promise((resolve) => process.stderr.write('noise\n'.repeat(2_000_000), resolve))
      return text('flooded')
    },
  },
  refuse: { run: () => Promise.reject({ code: -32050, message: 'Refused on purpose', data: { why: 'test' } }) },
  add_tool: {
    properties: { name: { type: 'string' } },
    run({ args, addTool }) {
      addTool(String(args.name))
      return text('added')
    },
  },
  /** Sends the client any request, and answers with the response. */
  ask: { run: async ({ args, ask }) => text(await ask(String(args.method), args.params)) },
  /** Sends the client any notification. With `onNextCount`, only during the next `count`, as a background job may. */
  notify: {
    run({ args, notify }) {
      const send = (): void => notify(String(args.method), args.params as object)
      if (args.onNextCount) postponed.push(send)
      else send()
      return text('sent')
    },
  },
}

export function stubDefinition(name: string): object {
  const { properties = {}, required, readOnly } = STUB_TOOLS[name] ?? {}
  return {
    name,
    description: `Runs ${name}.`,
    inputSchema: { type: 'object', properties, required },
    annotations: { readOnlyHint: readOnly === true },
  }
}
