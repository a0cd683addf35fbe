import { readFileSync } from 'node:fs'
import { fixture } from '../bins.js'
import type { ServerEntry } from '../reference-servers.js'
import type { Sandbox } from '../sandbox.js'

/** How the stub server behaves. It is written without an SDK, so that it can misbehave in any way. */
export interface StubSpec {
  /** Whole definitions, or names. By default the tools of `tools.ts`. A tool that is not one of those echoes its call. */
  tools?: unknown[]
  prompts?: object[]
  resources?: object[]
  resourceTemplates?: object[]
  pageSize?: number
  instructions?: string
  /** Never answers. */
  hang?: boolean
  startDelayMs?: number
  /** Prints this to stderr and exits. `$NAME` is a variable of its environment. */
  dieWith?: string
  /** Prints a banner, and text between messages. */
  junk?: boolean
  /** Outlives the end of its input, and SIGTERM. */
  stubborn?: boolean
  /** Takes this long after the end of its input, and then logs `saved`. */
  saveMs?: number
  /** Starts a grandchild in its own group, or in a session apart. */
  grandchild?: 'attached' | 'detached'
}

export interface StubEvent {
  event: 'start' | 'grandchild' | 'message' | 'saved'
  pid: number
  /** As it arrived. */
  line?: string
  method?: string
  params?: Record<string, unknown>
}

export interface Stub {
  entry: ServerEntry
  /** What has happened so far, over all its starts. Takes an event or a method. */
  log(kind: string): StubEvent[]
  /** Takes effect at its next start. No file that its command names is touched, as after an update by npx. */
  change(spec: StubSpec): void
}

export function stubServer(sandbox: Sandbox, name: string, spec: StubSpec = {}): Stub {
  const specFile = sandbox.write(`stubs/${name}.json`, spec)
  const logFile = sandbox.write(`stubs/${name}.log`, '')
  return {
    entry: { command: process.execPath, args: [fixture('stub-server'), specFile, logFile] },
    log: (kind) =>
      readFileSync(logFile, 'utf8')
        .split('\n')
        .slice(0, -1)
        .map((line): StubEvent => JSON.parse(line))
        .filter(({ event, method }) => event === kind || method === kind),
    change: (next) => void sandbox.write(`stubs/${name}.json.changed`, next),
  }
}
