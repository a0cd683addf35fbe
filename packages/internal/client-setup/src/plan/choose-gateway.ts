import { basename, join } from 'node:path'
import * as z from 'zod'
import { names, type ServerList } from '../client.js'
import type { Draft } from './draft.js'
import { gatewayConfigIn, type Move, sameJson } from './plan.js'
import type { MoveRequest } from './request.js'

export const gatewayEntrySchema = z.looseObject({ command: z.string(), args: names, env: z.looseObject({}).optional() })

function firstFree(name: string, isTaken: (name: string) => boolean): string {
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? name : `${name}-${count}`
    if (!isTaken(candidate)) return candidate
  }
}

/** The gateway that an earlier run gave this site, or a name and a config file that nothing else uses. */
export function chooseGateway(site: ServerList, request: MoveRequest, draft: Draft): Move['gateway'] {
  const { client, setup, earlier, configFolder, freeUserConfig } = request
  const last = earlier.findLast(({ file, path }) => file === site.file && sameJson(path, site.path))?.gateway
  if (last && (isInPlace(site, last) || wasCutShort(site, last, draft))) return last

  const name = firstFree(site.scope === 'user' ? 'sluice' : `sluice-${site.scope}`, (name) =>
    setup.sites.some((other) => Object.hasOwn(other.servers, name) && (other === site || other.scope !== site.scope)),
  )
  if (site.scope === 'user' && freeUserConfig) return { name, config: freeUserConfig }
  const path = (stem: string): string => join(configFolder, 'clients', `${stem}.json`)
  const stem = [client.id, ...(site.project ? [basename(site.project).replace(/[^\w.-]/g, '_')] : [])].join('-')
  return { name, config: path(firstFree(stem, (stem) => draft.text(path(stem)) !== undefined)) }
}

const isInPlace = ({ servers }: ServerList, { name, config }: Move['gateway']): boolean =>
  gatewayEntrySchema.safeParse(servers[name]).data?.args.includes(config) ?? false

/** The config was written, and the client's file was not. */
function wasCutShort({ servers }: ServerList, { name, config }: Move['gateway'], draft: Draft): boolean {
  const behind = Object.keys(gatewayConfigIn(config, draft.text(config)).mcpServers)
  return !Object.hasOwn(servers, name) && behind.every((server) => Object.hasOwn(servers, server))
}
