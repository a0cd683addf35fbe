import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Sandbox, stubServer } from '@sluice-mcp/test-kit'
import { inTurn, printTable } from '../measure.js'
import { node, sluice, timing, useServers } from './commands.js'

/** The medians of some commands, after one run each that is not counted. */
async function medians(sandbox: Sandbox, lines: Record<string, string>): Promise<Record<string, number>> {
  const contenders = Object.entries(lines).map(([title, line]) => [title, timing(sandbox, sluice(line))] as const)
  const all = { 'node -e 0': timing(sandbox, ['-e', '0']), ...Object.fromEntries(contenders) }
  await inTurn(1, all)
  return inTurn(5, all)
}

export async function largeCatalogs(sandbox: Sandbox, data: string): Promise<void> {
  const catalog: { server: string; tools: unknown[] }[] = JSON.parse(
    readFileSync(join(data, 'real-catalog.json'), 'utf8'),
  )
  const rows = []
  for (const copies of [1, 10]) {
    const servers = Array.from({ length: copies }, (_, copy) =>
      catalog.map(({ server, tools }) => ({ name: `${server}${copy}`, tools })),
    ).flat()
    useServers(
      sandbox,
      Object.fromEntries(servers.map(({ name, tools }) => [name, stubServer(sandbox, name, { tools }).entry])),
    )
    node(sandbox, sluice('list-tools --refresh --out tools.json'))
    const lines = [
      'list-tools',
      'list-tools --json',
      'list-tools --no-daemon',
      'search screenshot',
      'search screenshot --catalog tools.json',
      'report',
    ]
    const ms = await medians(sandbox, Object.fromEntries(lines.map((line) => [line, line])))
    rows.push({ Tools: servers.flatMap(({ tools }) => tools).length, Servers: servers.length, ...ms })
  }
  printTable('Real tool definitions behind stub servers, ms', rows)
}

export async function largeResults(sandbox: Sandbox): Promise<void> {
  useServers(sandbox, { a: stubServer(sandbox, 'a').entry })
  const rows = []
  for (const megabytes of [10, 100]) {
    const call = `call-tool a large bytes=${megabytes * 1e6}`
    const [, id] = /"id": ?"([^"]+)"/.exec(`${node(sandbox, sluice(`${call} --trim`))}`) ?? []
    const ms = await medians(sandbox, {
      'call-tool': call,
      'call-tool --no-daemon': `${call} --no-daemon`,
      'read-result': `read-result ${id}`,
      'read-result --grep': `read-result ${id} --grep absent`,
    })
    rows.push({ 'Result, MB': megabytes, ...ms })
  }
  printTable('Large results, ms', rows)
}
