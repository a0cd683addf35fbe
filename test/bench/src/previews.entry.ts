// The time that a preview takes, against the time to parse the result: its message, and the JSON in it if there is any.
// usage: node test/bench/dist/previews.js [KIND...]
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { traitsOf } from '@sluice-mcp/clients'
import { createFileStore, type ResultStore, shapeResult } from '@sluice-mcp/results'
import type { ToolResult } from '@sluice-mcp/wire'
import { choose } from './choose.js'
import { median, printTable } from './measure.js'

const SMALL_RUNS = 7
const LARGE_RUNS = 3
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

/** Milliseconds of CPU time, in all threads, that `work` takes. Other programs on the machine do not add to it. */
async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

interface Times {
  parsing: number
  preview: number
  storing: number
}

async function runOnce(text: string, message: Buffer): Promise<Times> {
  const folder = mkdtempSync(join(tmpdir(), 'sluice-bench-previews-'))
  const files = createFileStore({ folder })
  let storing = 0
  const store: ResultStore = {
    slice: (...args) => files.slice(...args),
    async put(...args) {
      storing += await cpuTime(() => files.put(...args))
    },
  }
  const settings = { store, owner: 'bench', stripMarkdown: true, client: traitsOf('claude-code') }
  let result: ToolResult = {}
  const parsing = await cpuTime(() => {
    result = JSON.parse(message.toString())
    if (text.startsWith('{')) for (const line of text.split('\n')) JSON.parse(line)
  })
  const shaping = await cpuTime(async () => {
    const { shapeSteps } = await shapeResult(result, tool, settings)
    if (!shapeSteps.includes('previewed')) throw new Error(`Not previewed: ${shapeSteps}`)
  })
  rmSync(folder, { recursive: true })
  return { parsing, preview: shaping - storing, storing }
}

/** The median of each time. */
async function measure(text: string, runCount: number): Promise<Times> {
  const message = Buffer.from(JSON.stringify({ content: [{ type: 'text', text }] }))
  const runs: Times[] = []
  while (runs.length < runCount) runs.push(await runOnce(text, message))
  const middle = (part: keyof Times): number => median(runs.map((run) => run[part]))
  return { parsing: middle('parsing'), preview: middle('preview'), storing: middle('storing') }
}

const rows: Record<string, string | number>[] = []
for (const [kind, make] of choose('kind', KINDS, process.argv.slice(2))) {
  const { parsing, preview, storing } = await measure(make(10e6), SMALL_RUNS)
  const large = await measure(make(100e6), LARGE_RUNS)
  rows.push({
    Kind: kind,
    'Parsing, ms': parsing,
    'Preview ÷ parsing': preview / parsing,
    'Storing ÷ parsing': storing / parsing,
    'Both ÷ parsing': (preview + storing) / parsing,
    'Both, 100 MB ÷ 10 MB': (large.preview + large.storing) / (preview + storing),
  })
}
printTable('Previews of 10 MB, in CPU time', rows)
