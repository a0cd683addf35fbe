/** The `error` of a JSON-RPC response. */
export interface RpcError {
  code: number
  message: string
  data?: unknown
}

/** The codes of JSON-RPC's errors, and of MCP's. */
export const RPC_CODES = {
  parseError: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internalError: -32603,
  transportError: -32000,
  sessionNotFound: -32001,
  resourceNotFound: -32002,
  missingCapability: -32021,
  unsupportedVersion: -32022,
  urlElicitationRequired: -32042,
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
