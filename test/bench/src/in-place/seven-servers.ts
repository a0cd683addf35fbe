import { readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { installPeers, processTree, type Sandbox } from '@sluice-mcp/test-kit'
import { inTurn, printTable, timed } from '../measure.js'
import type { Client, Servers, ToolCall } from './clients.js'
import { tokensInContext } from './definitions.js'
import { User } from './user.js'

const ROUNDS = 3
/** Long enough for Node to have collected its start-up garbage. */
const IDLE_MS = 12_000

type Side = 'alone' | 'inPlace'

interface RealServer {
  package: string
  version: string
  args?: string[]
  /** A call that needs no network. */
  call: [tool: string, args: ToolCall['args']]
}

const thought = { thought: 'One.', nextThoughtNeeded: false, thoughtNumber: 1, totalThoughts: 1 }
const reference = (name: string, call: RealServer['call'], ...args: string[]): RealServer => ({
  package: `@modelcontextprotocol/server-${name}`,
  version: '2026.8.31',
  args,
  call,
})

const SERVERS: Record<string, RealServer> = {
  memory: reference('memory', ['read_graph', {}]),
  filesystem: reference('filesystem', ['list_allowed_directories', {}], '.'),
  everything: reference('everything', ['echo', { message: 'hi' }]),
  thinking: reference('sequential-thinking', ['sequentialthinking', thought]),
  playwright: { package: '@playwright/mcp', version: '0.0.88', args: ['--headless'], call: ['browser_close', {}] },
  database: {
    package: '@bytebase/dbhub',
    version: '2.1.0',
    args: ['--demo'],
    call: ['execute_sql', { sql: 'select 1' }],
  },
  git: { package: '@cyanheads/git-mcp-server', version: '2.15.3', call: ['git_status', {}] },
}

/** `npx` finds the packages in the project, so it asks no registry. A user's would, which makes the client alone slower. */
function npxEntries(sandbox: Sandbox, installed: string): Servers {
  symlinkSync(join(installed, 'node_modules'), join(sandbox.project, 'node_modules'))
  sandbox.write('project/package.json', readFileSync(join(installed, 'package.json'), 'utf8'))
  const command = join(dirname(process.execPath), 'npx')
  const env = { npm_config_offline: 'true', npm_config_update_notifier: 'false' }
  return Object.fromEntries(
    Object.entries(SERVERS).map(([name, server]) => [
      name,
      { command, args: ['-y', server.package, ...(server.args ?? [])], env },
    ]),
  )
}

/** The proportional set size, which counts a shared page once. Linux alone reports it. */
const pssMb = (pid: number): number =>
  Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]) / 1024

/** Of the client's descendants that are started for the servers. A client may run as two processes itself. */
function serversMemory(clientPid: number): { mb: number; processes: number } {
  const isForServers = (pid: number): boolean =>
    /npm exec|sluice-gateway/.test(readFileSync(`/proc/${pid}/cmdline`, 'utf8'))
  const roots = processTree(clientPid).filter(({ pid }) => isForServers(pid))
  const pids = new Set(roots.flatMap((root) => processTree(root.pid).map(({ pid }) => pid)))
  return { mb: [...pids].reduce((sum, pid) => sum + pssMb(pid), 0), processes: pids.size }
}

async function useEveryServer(user: User): Promise<Record<string, number>> {
  const conversation = await user.converse()
  await sleep(IDLE_MS)
  const idle = serversMemory(conversation.pid)
  const waits = []
  for (const [server, { call }] of Object.entries(SERVERS)) {
    waits.push(await timed(() => conversation.call({ server, tool: call[0], args: call[1] })))
  }
  await sleep(IDLE_MS)
  const inUse = serversMemory(conversation.pid)
  await conversation.end()
  return {
    'First request, tokens': await tokensInContext(conversation.firstRequest),
    'Idle, MB of PSS': idle.mb,
    'Idle, processes': idle.processes,
    'Every server in use, MB of PSS': inUse.mb,
    'Every server in use, processes': inUse.processes,
    "A server's first call, mean ms": waits.reduce((sum, ms) => sum + ms) / waits.length,
  }
}

async function firstAnswerMs(user: User, withEveryServer: boolean): Promise<number> {
  const conversation = await user.converse({ withEveryServer })
  await conversation.end()
  return conversation.firstAnswerMs
}

/** Seven real servers that are started by `npx`, in one client alone and after `sluice init`. */
export async function measureSevenServers(client: Client): Promise<void> {
  const versions = Object.values(SERVERS).map((server) => [server.package, server.version])
  const installed = await installPeers('in-place', Object.fromEntries(versions))
  const userWith = (sluice: boolean): Promise<User> =>
    User.create(client, (sandbox) => npxEntries(sandbox, installed), sluice)
  const [alone, inPlace] = [await userWith(false), await userWith(true)]
  const timeStarts = (rounds: number, withEveryServer: boolean): Promise<Record<Side, number>> =>
    inTurn(rounds, {
      alone: () => firstAnswerMs(alone, withEveryServer),
      inPlace: () => firstAnswerMs(inPlace, withEveryServer),
    })

  const first = await timeStarts(1, true)
  const later = await timeStarts(ROUNDS, true)
  const byDefault = await timeStarts(ROUNDS, false)
  const figuresOf = async (user: User, side: Side): Promise<Record<string, number>> => ({
    'First answer, by default, ms': byDefault[side],
    "First answer with every server's tools, ms": later[side],
    'The same in the very first session, ms': first[side],
    ...(await useEveryServer(user)),
  })
  const [before, after] = [await figuresOf(alone, 'alone'), await figuresOf(inPlace, 'inPlace')]
  const rows = Object.entries(before).map(([figure, value]) => {
    const ours = after[figure] as number
    return { figure, alone: value, 'after sluice init': ours, 'alone / Sluice': value / ours }
  })
  printTable(`${client.title} with seven npx servers`, rows)
  await Promise.all([alone.remove(), inPlace.remove()])
}
