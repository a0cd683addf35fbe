// The time that a preview takes, against the time to parse the result: its message, and the JSON in it if there is any.
// usage: node test/bench/dist/previews.js
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { traitsOf } from '@sluice-mcp/clients'
import { createFileStore, shapeResult } from '@sluice-mcp/results'
import type { ToolResult } from '@sluice-mcp/wire'
import { printTable, timed } from './measure.js'

const RUNS = 2
const tool = { id: 'db/query', server: 'db', definition: { name: 'query', inputSchema: {} } }

const row = (id: number): object => ({ id, state: ['open', 'closed'][id % 2], note: 'lorem ipsum '.repeat(5) })
const section = (at: number): string => `## Section ${at}\n\n${'The quick brown fox jumps over the dog. '.repeat(20)}\n`

/** Repeats a piece until the text has the length that is asked for. */
function repeated(length: number, piece: (at: number) => string, separator = '\n'): string {
  const count = Math.ceil(length / (piece(50_000).length + separator.length))
  return Array.from({ length: count }, (_, at) => piece(at)).join(separator)
}

const KINDS: Record<string, (length: number) => string> = {
  log: (length) =>
    repeated(length, (at) => `2026-03-04T10:00:00Z INFO [http] GET /orders/${at} took ${at % 90}ms for "ann"`),
  page: (length) => repeated(length, section),
  diff: (length) =>
    repeated(
      length,
      (at) =>
        `diff --git a/${at}.ts b/${at}.ts\n@@ -1,20 +1,20 @@\n${'-const a = f("old", 1)\n+const a = f("new", 2)\n'.repeat(20)}`,
      '',
    ),
  snapshot: (length) =>
    repeated(length, (at) => `      - row "Order ${at}" [ref=e${at}]:\n        - cell "open" [ref=f${at}]`),
  CSV: (length) => `id,state,note\n${repeated(length, (at) => Object.values(row(at)).join())}`,
  'JSON rows': (length) => `{"items":[${repeated(length, (at) => JSON.stringify(row(at)), ',')}]}`,
  'JSON Lines': (length) => repeated(length, (at) => JSON.stringify(row(at))),
  'a page in JSON': (length) => JSON.stringify({ markdown: repeated(length, section) }),
  'Python rows': (length) => `[${repeated(length, (at) => JSON.stringify(row(at)).replaceAll('"', "'"), ', ')}]`,
}

/** The best of a few runs. Storing is part of the preview. */
async function measure(text: string): Promise<{ parse: number; preview: number }> {
  const message = Buffer.from(JSON.stringify({ content: [{ type: 'text', text }] }))
  const best = { parse: Number.POSITIVE_INFINITY, preview: Number.POSITIVE_INFINITY }
  for (let run = 0; run < RUNS; run++) {
    const folder = mkdtempSync(join(tmpdir(), 'sluice-bench-previews-'))
    const store = createFileStore({ folder })
    const settings = { store, owner: 'bench', stripMarkdown: true, client: traitsOf('claude-code') }
    let result: ToolResult = {}
    const parse = await timed(async () => {
      result = JSON.parse(message.toString())
      if (text.startsWith('{')) for (const line of text.split('\n')) JSON.parse(line)
    })
    const preview = await timed(async () => {
      const { shapeSteps } = await shapeResult(result, tool, settings)
      if (!shapeSteps.includes('previewed')) throw new Error(`Not previewed: ${shapeSteps}`)
    })
    rmSync(folder, { recursive: true })
    best.parse = Math.min(best.parse, parse)
    best.preview = Math.min(best.preview, preview)
  }
  return best
}

const rows: Record<string, string | number>[] = []
for (const [kind, make] of Object.entries(KINDS)) {
  const small = await measure(make(10e6))
  const large = await measure(make(100e6))
  rows.push({
    kind,
    '10 MB, ms': small.preview,
    '÷ parsing it': small.preview / small.parse,
    '100 MB ÷ 10 MB': large.preview / small.preview,
  })
}
printTable('Previews, with the time to store the result', rows)
