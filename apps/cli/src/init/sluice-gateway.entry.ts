import { runGateway } from '@sluice-mcp/gateway-mcp'

await runGateway()
