/** The `error` of a JSON-RPC response. */
export interface RpcError {
  code: number
  message: string
  data?: unknown
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
