import { spawn } from 'node:child_process'
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import type { StubEvent, StubSpec } from './spec.js'
import { STUB_TOOLS, stubDefinition, text } from './tools.js'

interface Params {
  name?: string
  uri?: string
  cursor?: string
  arguments?: Record<string, unknown>
  _meta?: { progressToken?: unknown }
}

const [specFile = '', logFile] = process.argv.slice(2)
const changedFile = `${specFile}.changed`
const spec: StubSpec = JSON.parse(readFileSync(existsSync(changedFile) ? changedFile : specFile, 'utf8'))
const tools = (spec.tools ?? Object.keys(STUB_TOOLS)).map((tool) =>
  typeof tool === 'string' ? stubDefinition(tool) : tool,
)
const questions = new Map<string, (response: unknown) => void>()

const log = (event: StubEvent): unknown => logFile && appendFileSync(logFile, `${JSON.stringify(event)}\n`)
const write = (json: string): unknown =>
  process.stdout.write(`${spec.junk ? 'working...\n{"level":"info"}\nstill... ' : ''}${json}\n`)
const send = (message: object): unknown => write(JSON.stringify({ jsonrpc: '2.0', ...message }))
const notify = (method: string, params: object): unknown => send({ method, params })

function page(name: string, items: unknown[] = [], { cursor }: Params): object {
  const start = Number(cursor ?? 0)
  const end = start + (spec.pageSize ?? items.length)
  return { [name]: items.slice(start, end), nextCursor: end < items.length ? String(end) : undefined }
}

function callTool({ name = '', arguments: args = {}, _meta }: Params, line: string): unknown {
  const progressToken = _meta?.progressToken
  return (STUB_TOOLS[name]?.run ?? (() => text({ name, args })))({
    args,
    line,
    notify,
    progress: (progress) =>
      progressToken !== undefined && notify('notifications/progress', { progressToken, progress, total: 2 }),
    ask: (method, params) =>
      new Promise((resolve) => {
        const id = `question-${questions.size}`
        questions.set(id, resolve)
        send({ id, method, params })
      }),
    addTool(added) {
      tools.push(stubDefinition(added))
      notify('notifications/tools/list_changed', {})
    },
  })
}

const answers: Record<string, (params: Params, line: string) => unknown> = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    serverInfo: { name: 'stub', version: '1.0.0' },
    instructions: spec.instructions,
    capabilities: {
      tools: { listChanged: true },
      logging: {},
      prompts: spec.prompts && {},
      resources: spec.resources && { subscribe: true },
    },
  }),
  'tools/list': (params) => page('tools', tools, params),
  'tools/call': callTool,
  'prompts/list': (params) => page('prompts', spec.prompts, params),
  'prompts/get': (params) => ({
    messages: [{ role: 'user', content: { type: 'text', text: JSON.stringify(params) } }],
  }),
  'resources/list': (params) => page('resources', spec.resources, params),
  'resources/templates/list': (params) => page('resourceTemplates', spec.resourceTemplates, params),
  'resources/read': ({ uri }) => ({ contents: [{ uri, text: specFile }] }),
  ...Object.fromEntries(
    ['ping', 'logging/setLevel', 'resources/subscribe', 'resources/unsubscribe'].map((method) => [method, () => ({})]),
  ),
}

async function receive(line: string): Promise<void> {
  const { id, method, params = {}, result, error } = JSON.parse(line)
  log({ event: 'message', pid: process.pid, method, params, line })
  if (method === undefined) return questions.get(id)?.(result ?? { error })
  if (id === undefined || spec.hang) return
  try {
    const answer = await (answers[method]?.(params, line) ??
      Promise.reject({ code: -32601, message: 'Method not found' }))
    if (typeof answer === 'string') write(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${answer}}`)
    else send({ id, result: answer })
  } catch (failure) {
    send({ id, error: failure })
  }
}

log({ event: 'start', pid: process.pid })
if (spec.dieWith) {
  console.error(spec.dieWith.replace(/\$(\w+)/g, (_, name) => process.env[name] ?? ''))
  process.exit(1)
}
if (spec.stubborn) {
  process.on('SIGTERM', () => {})
  setInterval(() => {}, 60_000)
}
if (spec.grandchild) {
  const options = { detached: spec.grandchild === 'detached', stdio: 'ignore' } as const
  const grandchild = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 300_000)'], options)
  grandchild.unref()
  log({ event: 'grandchild', pid: grandchild.pid ?? 0 })
}
await sleep(spec.startDelayMs ?? 0)
process.stdout.on('error', () => {})
createInterface({ input: process.stdin })
  .on('line', receive)
  .on('close', async () => {
    if (spec.saveMs) {
      await sleep(spec.saveMs)
      log({ event: 'saved', pid: process.pid })
    }
    if (!spec.stubborn) process.exit(0)
  })
