import { type LiveGateway, listLiveGateways } from '@sluice-mcp/live-gateways'
import { sluiceFolders } from '@sluice-mcp/user-files'
import { oneLine } from '@sluice-mcp/wire'
import { defineCommand } from '../command.js'
import { clientTitle, localTime, plural, shortPath } from '../monitoring/words.js'
import { prose, styled, type Text } from '../shell/output.js'

const STDERR_LINES = 3

const STYLES = { idle: 'dim', starting: 'yellow', running: 'green', failed: 'red', unavailable: 'yellow' } as const

const WAYS: Record<string, string> = {
  wrap: 'in place',
  stdio: 'one entry',
  http: 'one entry over HTTP',
  cli: 'the sluice command',
  delegate: 'a delegate',
}

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  details: "Nothing is started or asked. A server's memory includes the processes that it started.",
  flags: {},
  examples: ['sluice status'],
  async run({ flags, out }): Promise<void> {
    const gateways = await listLiveGateways(sluiceFolders().state)
    if (flags.json) return out.json({ gateways })
    if (gateways.length === 0) return out.print('No gateway is running.')
    const parts = gateways.flatMap((gateway) => [gateway, ...gateway.servers])
    const bytes = parts.reduce((sum, { memoryBytes = 0 }) => sum + memoryBytes, 0)
    out.lines(gateways.flatMap(gatewayLines))
    out.print(`${plural(gateways.length, 'gateway')}${bytes > 0 ? `, ${megabytes(bytes)} with the servers` : ''}.`)
  },
})

const megabytes = (bytes: number | undefined): string => (bytes === undefined ? '' : `${Math.round(bytes / 1e6)} MB`)

function gatewayLines({ pid, via, clients, project, startedAt, memoryBytes, servers }: LiveGateway): Text[] {
  const way = WAYS[via] ?? via
  const title = clients.length > 0 ? `${clients.map(clientTitle).join(', ')}, ${way},` : way
  const facts = [`pid ${pid}`, megabytes(memoryBytes), `since ${localTime(startedAt)}`].filter(Boolean).join(', ')
  const width = Math.max(...servers.map(({ name }) => name.length))
  return [
    prose([styled('bold', oneLine(`${title} in ${shortPath(project)}`)), styled('dim', `  ${facts}`)]),
    ...servers.flatMap((server) => serverLines(server, width)),
    ...(servers.length === 0 ? [styled('dim', '  no servers: it serves stored results')] : []),
    '',
  ]
}

function serverLines(server: LiveGateway['servers'][number], width: number): Text[] {
  const { name, state, pid, memoryBytes, problem, stderr } = server
  const facts = [pid && `pid ${pid}`, megabytes(memoryBytes), problem].filter(Boolean).join(', ')
  const printed = stderr?.split(/\r?\n/).slice(-STDERR_LINES) ?? []
  return [
    prose([styled(STYLES[state], state), facts && `  ${facts}`], `  ${oneLine(name).padEnd(width)}  `),
    ...printed.map((line) => styled('dim', `    | ${line}`)),
  ]
}
