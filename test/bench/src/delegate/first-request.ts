import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { countTokens } from '@sluice-mcp/catalog'
import { stubServer } from '@sluice-mcp/test-kit'
import { median, printTable } from '../measure.js'
import { DELEGATES, startContender } from './contenders.js'

const TASKS = 8

const tokensOf = async (request: Promise<unknown>): Promise<number> => countTokens(JSON.stringify(await request))

/** The whole body of each CLI's first request, on DATA/real-catalog.json, for evenly spread queries as tasks. */
export async function firstRequest(data: string): Promise<void> {
  const read = (path: string): string => readFileSync(join(data, path), 'utf8')
  const servers: { server: string; tools: object[] }[] = JSON.parse(read('real-catalog.json'))
  const queries = read('search/real-catalog/queries.jsonl').trim().split('\n')
  const tasks = queries
    .filter((_, at) => at % Math.ceil(queries.length / TASKS) === 0)
    .map((line): string => JSON.parse(line).query)

  const rows: Record<string, string | number>[] = []
  for (const via of DELEGATES) {
    const contender = await startContender(via, (sandbox) =>
      Object.fromEntries(
        servers.map(({ server, tools }, at) => [server, stubServer(sandbox, `s${at}`, { tools }).entry]),
      ),
    )
    try {
      const ours: number[] = []
      for (const task of tasks) ours.push(await tokensOf(contender.throughSluice(task)))
      const alone = await tokensOf(contender.alone(tasks[0] ?? ''))
      rows.push({ Delegate: via, Alone: alone, 'sluice run, median': median(ours), Largest: Math.max(...ours) })
    } finally {
      await contender.close()
    }
  }
  const count = servers.flatMap(({ tools }) => tools).length
  printTable(`The first request in tokens, with ${count} tools, for ${tasks.length} tasks`, rows)
}
