import type { Caller } from '@sluice-mcp/gateway-mcp'
import { CliError } from '../error.js'
import type { Output } from '../shell/output.js'

export const refreshFlag = { type: 'boolean', help: 'ask the servers anew, and wait for all of them' } as const

/**
 * Makes sure that the servers' lists are known. A server that fails or hangs costs a warning, unless it is the one that
 * was asked for or there is no other.
 */
export async function discover(
  caller: Caller,
  out: Output,
  { server, refresh }: { server?: string; refresh?: boolean } = {},
): Promise<void> {
  const { catalog, scope } = caller.view
  const wanted = (name: string): boolean => scope.reaches(name) && (server === undefined || name === server)
  if (server !== undefined) caller.requireServer(server)
  const named = server === undefined ? undefined : catalog.upstream(server)
  const upstreams = [...catalog.upstreams.values()].filter(({ name }) => wanted(name))
  if (refresh || upstreams.some(({ stored }) => !stored)) out.progress('Listing the servers …')
  if (refresh || (named && !named.stored)) await catalog.discover({ servers: wanted, refresh: true })
  else await caller.discover({ servers: wanted })

  const problems = caller.view.missing
    .filter((missing) => wanted(missing.server))
    .map(
      ({ server, error }) => error ?? `Server ${server} is still starting. To wait for it: sluice list-tools ${server}`,
    )
  const failed = refresh ? upstreams.filter(({ listing, error }) => listing && error) : []
  problems.push(...failed.map(({ error }) => `${named ? '' : 'A stored listing is used. '}${error?.message}`))
  if (problems.length > 0 && (named || upstreams.every(({ listing }) => !listing))) {
    throw new CliError('UNREACHABLE', problems.join('\n'))
  }
  for (const problem of problems) out.warn(problem.replace(/ Its stderr.*/s, ' For its stderr: sluice doctor'))
}
