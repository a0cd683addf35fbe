import { type CallerOptions, Gateway, type ScopedCatalog } from '@sluice-mcp/gateway-mcp'

/**
 * Offers its servers nothing of a client's, whatever a request declares. A delegate's root is its private folder, which
 * would replace the folders that a server was given, and nobody is there to answer a question.
 */
export class TaskGateway extends Gateway {
  override view(options: CallerOptions): ScopedCatalog {
    return super.view({ ...options, capabilities: {} })
  }
}
