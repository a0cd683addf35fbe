import { Catalog, type Config, readConfig, type Upstream } from '@sluice-mcp/catalog'
import { type CallerOptions, Gateway, ScopedCatalog } from '@sluice-mcp/gateway-mcp'
import { catalogTools, parseCatalog } from './catalog-file.js'

const NO_SERVERS = { mcpServers: {} }

/** A gateway that knows the tools of a saved catalog, and can start nothing. The config lends its groups and `deny`. */
export function offlineGateway(text: string, path: string, config: Config = readConfig(NO_SERVERS)): Gateway {
  const catalog = new Catalog(readConfig(NO_SERVERS))
  for (const { server, tools, instructions } of parseCatalog(text, path)) {
    const known = { name: server, tools: catalogTools({ server, tools }), listing: { instructions }, stored: true }
    catalog.upstreams.set(server, known as Upstream)
  }
  // A saved catalog cannot be listed anew.
  catalog.discover = async (): Promise<void> => {}
  const names = [...Object.keys(config.servers), ...catalog.upstreams.keys()]
  const servers = Object.fromEntries(
    names.map((name) => [name, { prefix: config.servers[name]?.prefix, disabled: true }]),
  )

  class OfflineGateway extends Gateway {
    override view(options: CallerOptions): ScopedCatalog {
      return new ScopedCatalog(catalog, super.view(options).scope, this.config)
    }
  }
  return new OfflineGateway({ ...config, servers }, {})
}
