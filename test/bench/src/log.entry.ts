// Usage: node log.js [volume]. What the log of calls costs, and whether it holds under many writers and many lines.
import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { bins, createSandbox, type Sandbox, stubServer, WireClient, wrapped } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { z } from 'zod'
import { inTurn, printTable, timed } from './measure.js'

const GATEWAYS = 20
const CALLS_EACH = 5000
const IN_FLIGHT = 50
const TIMED_CALLS = 1000
const ROUNDS = 9
const IDLE_MS = 2000
/** Prints the process's largest RSS, in KiB, as its last line of stderr. */
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'

const statsSchema = z.object({ servers: z.array(z.object({ calls: z.number() })) })
const statusSchema = z.object({ gateways: z.array(z.object({ memoryBytes: z.number().default(Number.NaN) })) })

const sandboxes: Sandbox[] = []

function newHome(log: 'calls' | 'off'): Sandbox {
  const sandbox = createSandbox()
  sandbox.write('home/.claude/.mcp.json', { sluice: { log } })
  sandboxes.push(sandbox)
  return sandbox
}

async function startWrapped(sandbox: Sandbox, name: string): Promise<WireClient> {
  const { command, args } = wrapped(stubServer(sandbox, name).entry, ['--name', name])
  const client = new WireClient(command, args, { env: sandbox.env, cwd: sandbox.project })
  await client.initialize()
  await client.request('tools/list')
  return client
}

async function callOften(client: WireClient, calls: number, bytes = 100): Promise<void> {
  for (let call = 0; call < calls; call++) await client.call('large', { bytes })
}

async function sluice({ env, project }: Sandbox, command: string): Promise<{ json: unknown; notes: string[] }> {
  const args = ['--import', PRINT_PEAK, bins.cli, command, '--json']
  const { stdout, stderr } = await execa(process.execPath, args, { env, extendEnv: false, cwd: project })
  return { json: JSON.parse(stdout), notes: stderr.split('\n') }
}

async function manyWriters(): Promise<Sandbox> {
  const sandbox = newHome('calls')
  const clients = await Promise.all(Array.from({ length: GATEWAYS }, (_, at) => startWrapped(sandbox, `s${at}`)))
  await Promise.all(
    clients.map(async (client) => {
      await Promise.all(Array.from({ length: IN_FLIGHT }, () => callOften(client, CALLS_EACH / IN_FLIGHT)))
      await client.close()
    }),
  )
  const { json, notes } = await sluice(sandbox, 'stats')
  const logged = statsSchema.parse(json).servers.map(({ calls }) => calls)
  const warnings = notes.slice(0, -1).join(' ')
  printTable(`${GATEWAYS} gateways at once`, [
    { Calls: GATEWAYS * CALLS_EACH, Logged: logged.reduce((sum, calls) => sum + calls), Warnings: warnings || 'none' },
  ])
  if (warnings || logged.length !== GATEWAYS || logged.some((calls) => calls !== CALLS_EACH)) process.exitCode = 1
  return sandbox
}

/** The lines that the gateways wrote, and then ten times as many. */
async function manyLines(sandbox: Sandbox): Promise<void> {
  async function measureStats(): Promise<Record<string, number>> {
    const start = performance.now()
    const { json, notes } = await sluice(sandbox, 'stats')
    const Lines = statsSchema.parse(json).servers.reduce((sum, { calls }) => sum + calls, 0)
    return { Lines, Seconds: (performance.now() - start) / 1000, 'Peak RSS, MB': Number(notes.at(-1)) / 1000 }
  }
  const before = await measureStats()
  const paths = readdirSync(sandbox.home, { recursive: true, encoding: 'utf8' }).map((path) => join(sandbox.home, path))
  for (const path of paths.filter((path) => path.endsWith('.jsonl'))) {
    const lines = readFileSync(path)
    while (statSync(path).size < 10 * lines.length) appendFileSync(path, lines)
  }
  printTable('sluice stats', [before, await measureStats()])
}

async function costOfLogging(): Promise<void> {
  const homes = { calls: newHome('calls'), off: newHome('off') }
  // The second start has a stored listing, as every start but the first does.
  for (const home of Object.values(homes)) await (await startWrapped(home, 'a')).close()
  const clients = { calls: await startWrapped(homes.calls, 'a'), off: await startWrapped(homes.off, 'a') }
  const row = (Measure: string, { calls, off }: Record<'calls' | 'off', number>): Record<string, string | number> => ({
    Measure,
    Logging: calls,
    'Log off': off,
    Ratio: calls / off,
  })

  async function idleMemory(measure: string): Promise<Record<string, string | number>> {
    await sleep(IDLE_MS)
    const megabytes = async (home: Sandbox): Promise<number> =>
      (statusSchema.parse((await sluice(home, 'status')).json).gateways[0]?.memoryBytes ?? Number.NaN) / 1e6
    return row(measure, { calls: await megabytes(homes.calls), off: await megabytes(homes.off) })
  }

  const rows = [await idleMemory('Idle, MB')]
  for (const client of Object.values(clients)) await callOften(client, 1)
  rows.push(await idleMemory('Idle after a call, MB'))
  for (const bytes of [100, 4000, 20_000]) {
    const perCall = (client: WireClient) => async (): Promise<number> =>
      (await timed(() => callOften(client, TIMED_CALLS, bytes))) / TIMED_CALLS
    const times = await inTurn(ROUNDS, { calls: perCall(clients.calls), off: perCall(clients.off) })
    rows.push(row(`A call with ${bytes.toLocaleString('en')} bytes, ms`, times))
  }
  await Promise.all(Object.values(clients).map((client) => client.close()))
  printTable('A wrapped server', rows)
}

try {
  if (process.argv[2] !== 'volume') await costOfLogging()
  await manyLines(await manyWriters())
} finally {
  for (const sandbox of sandboxes) sandbox.remove()
}
