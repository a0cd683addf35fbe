import { existsSync } from 'node:fs'
import { type Config, type Environment, readConfig, type ServerEntry } from '@sluice-mcp/catalog'
import { createFileStore } from '@sluice-mcp/results'
import { readSwitch } from '@sluice-mcp/scoping'
import { userConfigPaths } from '@sluice-mcp/user-files'
import type { JsonObject } from '@sluice-mcp/wire'
import { type Gateway, openGateway } from '../gateway.js'
import type { RecordOptions } from '../record/recording.js'
import { watchConfig } from '../watch-config.js'

export interface InPlaceSetup {
  servers: Record<string, ServerEntry>
  env: Environment
  /** The folder of stored results, which `wrap` writes and `results` reads. */
  store: string | undefined
  /** A config that must be there. SLUICE_CONFIG beats it, and it beats `userConfigs`. */
  config: string | undefined
  /** Where the user's config may be, in the order of looking. A server's environment may point elsewhere. */
  userConfigs: string[] | undefined
  record: RecordOptions
}

/** A gateway for these servers alone, under the `sluice` key of the user's own config. */
export function openInPlace(setup: InPlaceSetup, clientInfo: JsonObject): Gateway {
  const { servers, env, store, record, userConfigs = userConfigPaths() } = setup
  const named = env.SLUICE_CONFIG || setup.config
  const paths = named === undefined ? userConfigs : [named]

  function read(): Config {
    // A config that was named and is not there is an error: it may hold the user's `deny`.
    const path = named ?? paths.find((path) => existsSync(path))
    const own = readConfig(path ?? { mcpServers: {} })
    return { ...own, servers, unreadable: new Map(), isDisabled: () => false }
  }

  // Variables without the prefix, such as GROUPS, are the server's own.
  const gateway = openGateway(read(), {
    env,
    inPlace: { clientInfo },
    record,
    scope: { proMode: true, readOnly: readSwitch('SLUICE_READ_ONLY', env.SLUICE_READ_ONLY) },
    stripMarkdown: readSwitch('SLUICE_STRIP_MARKDOWN', env.SLUICE_STRIP_MARKDOWN),
    store: createFileStore({ folder: store, diskOnly: true }),
  })
  for (const path of paths) watchConfig(gateway, path, read)
  return gateway
}
