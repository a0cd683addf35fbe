import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { bins, installPeers, type Sandbox, type ServerEntry } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { SLOP_PACKAGE, slopCommand } from '../slop-mcp.js'
import { type BenchClient, bare2026 } from './clients.js'

export type Servers = Record<string, ServerEntry>
export type Call = [name: string, args: object]

export interface Contender {
  name: string
  /** Writes its config. One that is no gateway gets the first server. */
  launch(sandbox: Sandbox, servers: Servers, settings?: object): ServerEntry
  /** For the `sluice` key of that config. */
  settings?: object
  /** By default a bare 2025-era one. */
  client?: BenchClient
  call(server: string, tool: string, args: object): Call
  /** The calls that put the signature of a tool in the model's hands. */
  lookUp?(query: string, server: string, tool: string): Call[]
  /** A daemon that outlives the gateway's process. */
  daemon?: { pid(sandbox: Sandbox): Promise<number>; stop(sandbox: Sandbox): Promise<unknown> }
}

export const peersFolder: string = await installPeers('gateways', {
  ...SLOP_PACKAGE,
  '@kimuson/modular-mcp': '0.0.5',
  '@playwright/mcp': '0.0.88',
  mcporter: '0.12.3',
})

const node = (...args: string[]): ServerEntry => ({ command: process.execPath, args })
const peerScript = (path: string): string => join(peersFolder, 'node_modules', path)
const firstOf = (servers: Servers): ServerEntry => Object.values(servers)[0] as ServerEntry
const withEach = (servers: Servers, more: object): object =>
  Object.fromEntries(Object.entries(servers).map(([name, entry]) => [name, { ...entry, ...more }]))
const prefixed: Contender['call'] = (server, tool, args) => [`${server}__${tool}`, args]

export const noGateway: Contender = {
  name: 'No gateway',
  launch: (_, servers) => firstOf(servers),
  call: (_, tool, args) => [tool, args],
}

export const bareRelay: Contender = {
  ...noGateway,
  name: 'A bare relay',
  launch(_, servers) {
    const { command, args } = firstOf(servers)
    return node(fileURLToPath(new URL('./bare-relay.js', import.meta.url)), command, ...args)
  },
}

const sluiceLaunch =
  (...flags: string[]): Contender['launch'] =>
  (sandbox, mcpServers, sluice) =>
    node(bins.gateway, '--config', sandbox.write('config.json', { mcpServers, sluice }), ...flags)

export const sluice: Contender = {
  name: 'Sluice',
  launch: sluiceLaunch(),
  call: (server, tool, args) => ['call_tool', { tool: `${server}/${tool}`, args }],
  lookUp: (query) => [['search_tools', { query }]],
}

export const sluice2026: Contender = { ...sluice, name: 'Sluice, 2026 client', client: bare2026 }

export const sluiceDirect: Contender = {
  name: 'Sluice, listed directly',
  launch: sluiceLaunch('--pro-mode'),
  call: prefixed,
}

const mcporter = (sandbox: Sandbox, ...args: string[]): string[] => [
  peerScript('mcporter/dist/cli.js'),
  '--config',
  join(sandbox.root, 'config.json'),
  ...args,
]
const mcporterDaemon = async (sandbox: Sandbox, verb: string): Promise<string> =>
  (
    await execa(process.execPath, mcporter(sandbox, 'daemon', verb), {
      env: sandbox.env,
      extendEnv: false,
      cwd: sandbox.project,
      reject: false,
    })
  ).stdout

export const peers: Contender[] = [
  {
    name: 'slop-mcp (Go)',
    launch: (sandbox, servers) => slopCommand(peersFolder, sandbox, servers),
    call: (mcp_name, tool_name, parameters) => ['execute_tool', { mcp_name, tool_name, parameters }],
    lookUp: (query, mcp_name, tool_name) => [
      ['search_tools', { query }],
      ['get_metadata', { mcp_name, tool_name }],
    ],
  },
  {
    name: 'modular-mcp',
    launch: (sandbox, servers) =>
      node(
        peerScript('@kimuson/modular-mcp/dist/index.js'),
        sandbox.write('config.json', { mcpServers: withEach(servers, { description: 'Tools' }) }),
      ),
    call: (group, name, args) => ['call-modular-tool', { group, name, args }],
    lookUp: (_, group) => [['get-modular-tools', { group }]],
  },
  {
    name: 'mcporter serve',
    launch(sandbox, servers) {
      sandbox.write('config.json', { imports: [], mcpServers: withEach(servers, { lifecycle: 'keep-alive' }) })
      return node(...mcporter(sandbox, 'serve', '--stdio'))
    },
    call: prefixed,
    lookUp: () => [],
    daemon: {
      pid: async (sandbox) => Number(/pid (\d+)/.exec(await mcporterDaemon(sandbox, 'status'))?.[1]),
      stop: (sandbox) => mcporterDaemon(sandbox, 'stop'),
    },
  },
]
