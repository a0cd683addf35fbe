import { readConfig } from '@sluice-mcp/catalog'
import { openGateway } from '@sluice-mcp/gateway-mcp'

/** Throws what each wrapped server would fail with, since they all read this file's `sluice` key. */
export async function checkUserConfig(path: string): Promise<void> {
  const config = { ...readConfig(path), servers: {}, unreadable: new Map() }
  await openGateway(config, { inPlace: { clientInfo: {} }, scope: { proMode: true } }).close()
}
