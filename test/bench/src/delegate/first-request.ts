import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { countTokens } from '@sluice-mcp/catalog'
import { bins, createSandbox, prepareGemini, startGeminiMock, stubServer } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { median, printTable } from '../measure.js'

const TASKS = 8

/** The whole body of Gemini's first request, on DATA/real-catalog.json, for evenly spread queries as tasks. */
export async function firstRequest(data: string): Promise<void> {
  const read = (path: string): string => readFileSync(join(data, path), 'utf8')
  const servers: { server: string; tools: object[] }[] = JSON.parse(read('real-catalog.json'))
  const queries = read('search/real-catalog/queries.jsonl').trim().split('\n')
  const tasks = queries
    .filter((_, at) => at % Math.ceil(queries.length / TASKS) === 0)
    .map((line): string => JSON.parse(line).query)

  const sandbox = createSandbox()
  const mock = await startGeminiMock([{ text: 'Done.' }])
  const mcpServers = Object.fromEntries(
    servers.map(({ server, tools }, at) => [server, stubServer(sandbox, `s${at}`, { tools }).entry]),
  )
  const config = sandbox.write('project/.gemini/settings.json', { mcpServers })
  const env = { ...prepareGemini(sandbox, mock), SLUICE_CONFIG: config, GEMINI_CLI_TRUST_WORKSPACE: 'true' }
  const node = (args: string[], input = ''): Promise<unknown> =>
    execa(process.execPath, args, { cwd: sandbox.project, env, extendEnv: false, input, reject: false })
  async function tokensOf(args: string[], task: string | undefined): Promise<number> {
    await node(args, task)
    const [request] = mock.requests.splice(0)
    if (!request) throw new Error(`No request came from ${args.join(' ')}`)
    return countTokens(JSON.stringify(request.body))
  }

  try {
    await node([bins.cli, 'list-tools', '--refresh', '--no-daemon'])
    const ours: number[] = []
    for (const task of tasks) ours.push(await tokensOf([bins.cli, 'run', '--via', 'gemini', '-'], task))
    printTable(`Gemini's first request, with ${servers.flatMap(({ tools }) => tools).length} tools`, [
      { Way: 'gemini -y with the same servers', Tokens: await tokensOf([bins.gemini, '-y', '-m', 'flash'], tasks[0]) },
      { Way: `sluice run, the median of ${ours.length} tasks`, Tokens: median(ours) },
      { Way: 'sluice run, the largest', Tokens: Math.max(...ours) },
    ])
  } finally {
    await mock.close()
    sandbox.remove()
  }
}
