import { type JsonObject, parseJson, stringifyJson, type ToolResult } from '@sluice-mcp/wire'
import type { ScriptHost } from '../src/run-script.js'

export const builtWorker = { workerFile: new URL('../dist/script-worker.js', import.meta.url) }

const text = (value: string): ToolResult => ({ content: [{ type: 'text', text: value }] })

export const textOf = (result: ToolResult): string => (result.content ?? []).map((block) => block.text).join('\n')

export interface FakeHost extends ScriptHost {
  sent: { tool: string; args: string; signal: AbortSignal }[]
}

/** Stands in for the gateway: each tool is one way in which a call can end. */
export function fakeHost(more: Record<string, (args: JsonObject) => Promise<ToolResult>> = {}): FakeHost {
  const tools: typeof more = {
    text: async (args) => text(String(args.text)),
    echo: async (args) => ({ ...text('not this'), structuredContent: args }),
    structured: async (args) => ({ structuredContent: parseJson(String(args.json)) }),
    fail: async () => ({ ...text('no such entity'), isError: true }),
    crash: () => Promise.reject(new Error('the server stopped')),
    denied: () => Promise.reject(Object.assign(new Error('not in scope'), { ran: false })),
    hang: () => new Promise(() => {}),
    ...more,
  }
  const sent: FakeHost['sent'] = []
  return {
    sent,
    search: async (query) => [{ id: `found/${query}`, signature: '()', description: 'A hit.' }],
    call(tool, args, signal) {
      sent.push({ tool, args: stringifyJson(args), signal })
      return tools[tool](args)
    },
  }
}
