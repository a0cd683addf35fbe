import type { CatalogError } from '@sluice-mcp/catalog'
import type { Caller } from '@sluice-mcp/gateway-mcp'
import type { ListName } from '@sluice-mcp/wire'
import { CliError } from '../error.js'
import type { Output } from '../shell/output.js'

export const catalogFlag = { type: 'string', value: 'FILE', help: 'work offline, from a tools.json' } as const
export const refreshFlag = { type: 'boolean', help: 'ask the servers anew, and wait for all of them' } as const

/**
 * Makes sure that the servers' lists are known. A server that fails or hangs costs a warning, unless it is the one that
 * was asked for or there is no other.
 */
export async function discover(
  caller: Caller,
  out: Output,
  { server, refresh, lists = ['tools'] }: { server?: string; refresh?: boolean; lists?: ListName[] } = {},
): Promise<void> {
  const { catalog, scope } = caller.view
  const wanted = (name: string): boolean => scope.reaches(name) && (server === undefined || name === server)
  if (server !== undefined) caller.requireServer(server)
  if (server !== undefined && catalog.leftOut.has(server)) throw catalog.unavailable(server)
  const listed = [...catalog.listed.values()].filter(({ name }) => wanted(name))
  const anyUnlisted = listed.some(({ stored }) => !stored)
  if (refresh || anyUnlisted) out.progress('Listing the servers …')
  if (refresh || (server !== undefined && anyUnlisted)) await catalog.discover({ servers: wanted, refresh: true })
  else await caller.discover({ servers: wanted, lists })

  const missing = caller.view.missing.filter((missing) => wanted(missing.server))
  const notRenewed = refresh ? listed.filter(({ listing, error }) => listing && error) : []
  if (server !== undefined || listed.every(({ listing }) => !listing)) {
    const problems = [
      ...missing.map(({ server, error }) => error?.message ?? stillStarting(server)),
      ...notRenewed.map(({ error }) => error?.message),
    ]
    if (problems.length > 0) throw new CliError('UNREACHABLE', problems.join('\n'))
  }
  for (const { server, error } of missing) out.warn(error ? withoutStderr(error) : stillStarting(server))
  for (const { error } of notRenewed) if (error) out.warn(`A stored listing is used. ${withoutStderr(error)}`)
  const withholding = [...catalog.upstreams.values()].filter(
    ({ name, withheld }) => wanted(name) && withheld.length > 0,
  )
  for (const { name } of withholding)
    out.warn(`New or changed tools of ${name} are withheld. See sluice changes ${name}`)
}

const stillStarting = (server: string): string =>
  `Server ${server} is still starting. To wait for it: sluice list-tools ${server}`

const withoutStderr = ({ summary, stderr }: CatalogError): string =>
  stderr ? `${summary} For its stderr: sluice doctor` : summary
