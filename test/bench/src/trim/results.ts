import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { countTokens } from '@sluice-mcp/catalog'
import { createFileStore, readResult, type ShapeSettings, shapeResult, trimText } from '@sluice-mcp/results'
import type { ToolResult } from '@sluice-mcp/wire'
import { timed } from '../measure.js'
import type { Corpus } from './corpus.js'

type Row = Record<string, string | number>

const tool = { id: 'db/query', server: 'db', definition: { name: 'query', inputSchema: {} } }

export function jsonRows({ json }: Corpus): Promise<Row[]> {
  return Promise.all(
    json.map(async ({ name, text }) => {
      const [before, after] = [await countTokens(text), await countTokens(await trimText(text, { json: true }))]
      return { reply: name, before, after, 'saved %': 100 - (100 * after) / before }
    }),
  )
}

export async function pagingRows(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'sluice-bench-results-'))
  const settings = { stripMarkdown: true, maxResultTokens: 10_000, owner: 'bench', store: createFileStore({ folder }) }
  try {
    await pagingRow(1, settings)
    return [await pagingRow(1, settings), await pagingRow(10, settings), await pagingRow(100, settings)]
  } finally {
    rmSync(folder, { recursive: true })
  }
}

async function pagingRow(megabytes: number, settings: ShapeSettings): Promise<Row> {
  const items = Array.from({ length: megabytes * 10_000 }, (_, id) => ({
    id,
    note: 'lorem ipsum '.repeat(6),
    ok: true,
  }))
  const text = JSON.stringify({ items })
  let first: ToolResult = {}
  const storing = await timed(async () => {
    first = (await shapeResult({ content: [{ type: 'text', text }] }, tool, settings)).shown
  })
  const id = /"id":"(\w+)"/.exec(first.content?.at(-1)?.text ?? '')?.[1] ?? ''
  const reading = (request: object): Promise<number> =>
    timed(async () => {
      const { isError, content } = await readResult({ id, ...request }, settings)
      if (isError) throw new Error(content?.[0]?.text)
    })
  return {
    'JSON, MB': text.length / 1e6,
    'store, outline and first page': storing,
    'a page in the middle': await reading({ offset: text.length >> 1 }),
    'grep for the last item': await reading({ grep: `"id":${items.length - 1},` }),
    'path to the last item': await reading({ path: `items[${items.length - 1}]` }),
  }
}
