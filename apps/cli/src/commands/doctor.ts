import { misnamedEntries, setUpClients, thisMachine } from '@sluice-mcp/client-setup'
import { listChanges } from '@sluice-mcp/definitions'
import type { ScopedView } from '@sluice-mcp/gateway-mcp'
import { sluiceFolders } from '@sluice-mcp/user-files'
import { messageOf } from '@sluice-mcp/wire'
import pLimit from 'p-limit'
import { defineCommand } from '../command.js'
import { EXIT } from '../error.js'
import { GatewayCopy } from '../init/gateway-copy.js'
import { plural } from '../monitoring/words.js'
import { prose, styled, type Text } from '../shell/output.js'

const AT_ONCE = 8

type Check = { server: string } & (
  | { status: 'ok'; ms: number; tools: number; malformed: string[] }
  | { status: 'failed'; ms: number; error: string }
  | { status: 'disabled' }
)

export const command = defineCommand({
  usage: '[SERVER]',
  arity: [0, 1],
  details: 'Each server is started anew, apart from the daemon, and stopped again.',
  flags: {},
  takes: 'scope',
  examples: ['sluice doctor'],
  async run({ args: [only], flags, shell, out, session }): Promise<number> {
    const gateway = await session.gateway()
    const caller = gateway.caller({ scope: session.scope })
    const { path, servers: entries } = gateway.config
    const { folder } = session.project
    if (only !== undefined) caller.requireServer(only)
    if (!flags.json) out.print(`Config  ${path ?? 'the clients that sluice init has set up'}\nFolder  ${folder}\n`)

    const names = only === undefined ? Object.keys(entries).filter(caller.view.scope.reaches) : [only]
    const width = Math.max(...names.map((name) => name.length))
    const waiting = new Set(names)
    const showWaiting = (): void => void (waiting.size > 0 && out.progress(`Starting ${[...waiting].join(', ')} …`))
    showWaiting()
    // Each is shown as it ends, so that one that hangs holds up no other.
    const servers = await pLimit(AT_ONCE).map(names, async (server): Promise<Check> => {
      const done = gateway.config.isDisabled(server)
        ? { server, status: 'disabled' as const }
        : await check(caller.view, server, shell.signal)
      if (!flags.json) out.print(checkLine(done, width))
      waiting.delete(server)
      showWaiting()
      return done
    })
    const warnings =
      only === undefined
        ? [...new Set([...(await gateway.caller().verifyScope()), ...(await session.scopeWarnings(caller))])]
        : []
    if (setUpClients(sluiceFolders().state).length > 0 && new GatewayCopy().isStale) {
      warnings.push('The gateway that your clients start is missing, or of another version. Run sluice init')
    }
    for (const { file, server, runsAs } of misnamedEntries(thisMachine(shell), sluiceFolders().state)) {
      warnings.push(`${server} in ${file} runs as ${runsAs}, so Sluice's rules for ${server} miss it. Run sluice init`)
    }
    for (const warning of warnings) out.warn(warning)
    const { changes } = listChanges(sluiceFolders().state, (server) => names.includes(server))
    if (changes.length > 0) out.note(`${plural(changes.length, 'change')} to accept. See sluice changes`)
    if (flags.json) out.json({ config: path, folder, servers, warnings })
    return servers.some(({ status }) => status === 'failed') ? EXIT.unreachable : EXIT.ok
  },
})

async function check({ catalog }: ScopedView, server: string, signal: AbortSignal): Promise<Check> {
  const start = performance.now()
  const elapsed = (): number => Math.round(performance.now() - start)
  try {
    signal.throwIfAborted()
    const upstream = catalog.upstream(server)
    return await upstream.whileUp({ signal }, async () => {
      const ms = elapsed()
      await upstream.refresh()
      return { server, status: 'ok', ms, tools: upstream.tools.length, malformed: upstream.listing?.skipped ?? [] }
    })
  } catch (error) {
    signal.throwIfAborted()
    return { server, status: 'failed', ms: elapsed(), error: messageOf(error) }
  }
}

function checkLine(check: Check, width: number): Text {
  const start = (style: 'green' | 'red' | 'dim'): Text => [
    styled(style, check.status.padEnd(9)),
    styled('bold', check.server.padEnd(width)),
  ]
  if (check.status === 'disabled') return start('dim')
  const time = `  ${`${check.ms}`.padStart(5)} ms`
  if (check.status === 'failed') return [start('red'), time, '\n', prose(check.error.replace(/^/gm, ' '.repeat(9)))]
  const malformed = check.malformed.length > 0 ? `; malformed and left out: ${check.malformed.join(', ')}` : ''
  return [start('green'), time, `  ${plural(check.tools, 'tool')}${malformed}`]
}
